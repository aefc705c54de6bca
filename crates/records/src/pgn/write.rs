//! Saving a game as pente.org does, with any variations in brackets and comments in braces.

use parlour_engine::{
    pentet::Pick,
    record::Headers,
    tree::{GameTree, Glyph, Node, NodeId},
};

use super::commands;
use crate::{comment, header, summary::Summary};

const COLUMNS: usize = 80;

/// A game as text, ending in a blank line.
pub fn write(game: &Summary<'_>, headers: &Headers) -> String {
    let mut text = String::new();
    for (name, value) in headers {
        text.extend(["[", name, " \""]);
        header::escape(value, &mut text);
        text += "\"]\r\n";
    }
    // Any other result is someone's text, and stays in its header.
    let standard = ["1-0", "0-1", "1/2-1/2", "0-0", "Resign", "Forfeit"];
    let result = game.written_result().filter(|result| standard.contains(result));
    let words = moves(game) + result.unwrap_or("?");

    let mut column = COLUMNS;
    for word in words.split(' ') {
        let length = word.chars().count();
        let fits = column + 1 + length <= COLUMNS;
        text.extend([if fits { " " } else { "\r\n" }, word]);
        column = length + if fits { column + 1 } else { 0 };
    }
    text + "\r\n\r\n"
}

/// What is still to be written. With a node comes the count of numbered moves so far.
enum PendingPgn {
    /// The moves after this node: the main one, each other in brackets, and so on from the main one.
    After(NodeId, usize),
    /// The variation that starts with this move.
    Variation(NodeId, usize),
    Close,
}

/// Every move, number and comment, each with a space after it.
fn moves(game: &Summary<'_>) -> String {
    let tree = &game.record.tree;
    let (mut text, mut waiting) = (String::new(), vec![PendingPgn::After(GameTree::ROOT, 0)]);
    add_comment(&mut text, tree.node(GameTree::ROOT));
    let add = |text: &mut String, id: NodeId, ply: usize| {
        let is_pick = Pick::read(&tree.node(id).notation).is_some();
        // pente.org has no word for a pick, and a header tells those of the main line. It cannot
        // read a game with annotations or times anyway.
        if !is_pick || game.is_annotated || game.has_times {
            add_move(text, tree.node(id), ply);
        }
        PendingPgn::After(id, ply + usize::from(!is_pick))
    };
    while let Some(next) = waiting.pop() {
        match next {
            PendingPgn::After(id, ply) => {
                let Some((&main, others)) = tree.node(id).children.split_first() else { continue };
                waiting.push(add(&mut text, main, ply));
                waiting.extend(others.iter().rev().map(|&id| PendingPgn::Variation(id, ply)));
            }
            PendingPgn::Variation(id, ply) => {
                text.push('(');
                waiting.extend([PendingPgn::Close, add(&mut text, id, ply)]);
            }
            PendingPgn::Close => text.insert(text.len() - 1, ')'),
        }
    }
    text
}

fn add_move(text: &mut String, node: &Node, ply: usize) {
    if Pick::read(&node.notation).is_some() && !text.ends_with('(') {
        // It has a number only where that marks a variation.
    } else if ply.is_multiple_of(2) {
        text.extend([&(ply / 2 + 1).to_string(), ". "]);
    } else if ["(", ") ", "} "].iter().any(|end| text.ends_with(end)) {
        text.extend([&(ply / 2 + 1).to_string(), "... "]);
    }
    text.extend([node.notation.as_str(), node.glyph.map_or("", Glyph::sign), " "]);
    add_comment(text, node);
}

/// Only a single space between two words survives wrapping, and a `[` could pass for a header.
fn add_comment(text: &mut String, node: &Node) {
    let (comment, commands) = (&node.comment, commands::write(node));
    let is_special = |at: usize, c: char| match c {
        ' ' => at == 0 || at + 1 == comment.len() || comment[..at].ends_with(' '),
        _ => c.is_whitespace() || matches!(c, '}' | '['),
    };
    if !comment.is_empty() || !commands.is_empty() {
        text.extend(["{", if comment.is_empty() { commands.trim_end() } else { &commands }]);
        comment::escape(comment, text, is_special);
        *text += "} ";
    }
}
