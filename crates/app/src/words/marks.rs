//! What an author draws on the board, and the tools for it.

use parlour_engine::tree::{BoardMark, GameTree, Glyph};

use super::play;
use crate::analysis::Tool;

pub mod label {
    pub const DRAW: &str = "Draw on the board";
    pub const CLEAR: &str = "Clear";
    pub const CLEAR_MARKS: &str = "Clear the marks";
    pub const VERDICT: &str = "Verdict on the move";
    pub const NO_VERDICT: &str = "! or ?";
}

pub const fn tool(tool: Tool) -> &'static str {
    match tool {
        Tool::Arrow => "Arrow",
        Tool::Ring => "Ring",
        Tool::Letter => "Letter",
    }
}

/// What to do with a tool. `from` is where an arrow has been begun.
pub fn how(tool: Tool, from: Option<&str>) -> String {
    let next = match (tool, from) {
        (Tool::Arrow, Some(from)) => {
            return format!("The arrow starts at {from}. Press where it ends.");
        }
        (Tool::Arrow, None) => "Press where the arrow starts.",
        (Tool::Ring, _) => "Press a place to ring it, or to take its ring off.",
        (Tool::Letter, _) => "Press a place to letter it, or to take its letter off.",
    };
    format!("{next} To move again, press {}.", self::tool(tool))
}

pub fn no_such_place(text: &str) -> String {
    format!("{} is not on the board.", parlour_engine::game::quoted(text))
}

pub fn glyph(glyph: Glyph) -> String {
    let meaning = match glyph {
        Glyph::Good => "good",
        Glyph::Mistake => "a mistake",
        Glyph::Brilliant => "brilliant",
        Glyph::Blunder => "a blunder",
        Glyph::Interesting => "interesting",
        Glyph::Dubious => "doubtful",
    };
    format!("{glyph} {meaning}")
}

/// The marks as a sentence, after a space; or nothing, if there are none.
pub fn described(marks: &[BoardMark]) -> String {
    let one = |mark: &BoardMark| match mark {
        BoardMark::Arrow(from, to) => format!("an arrow from {from} to {to}"),
        BoardMark::Ring(at) => format!("a ring on {at}"),
        BoardMark::Triangle(at) => format!("a triangle on {at}"),
        BoardMark::Square(at) => format!("a square on {at}"),
        BoardMark::Cross(at) => format!("a cross on {at}"),
        BoardMark::Label(at, text) => format!("“{text}” on {at}"),
    };
    let all: Vec<_> = marks.iter().map(one).collect();
    if all.is_empty() { String::new() } else { format!(" Marks: {}.", all.join(", ")) }
}

/// What a screen reader is told after the marks have changed.
pub fn changed(marks: &[BoardMark]) -> String {
    if marks.is_empty() { "No marks.".into() } else { described(marks).trim().into() }
}

/// The move that a step has come to, with all that its author added.
pub fn arrival(tree: &GameTree) -> String {
    let node = tree.node(tree.cursor());
    let verdict = node.glyph.map(|it| format!(" Marked {}.", glyph(it))).unwrap_or_default();
    format!("{}{verdict}{} {}", play::ply(tree), described(&node.marks), node.comment).trim().into()
}
