//! Pancet's mind: its counters, its latest lesson, its tree and its results.

use parlour_engine::{
    pancet::{Basis, GameResult},
    table::Table,
};

use super::tree;
use crate::dom::{self, Node};

/// How many of the latest games the chart shows.
const CHARTED: usize = 60;

/// A word for the move list.
pub const fn tag(basis: Basis) -> &'static str {
    match basis {
        Basis::Guess => "guess",
        Basis::Remembered | Basis::OtherPruned => "remembered",
        Basis::Forced => "forced",
        Basis::Hopeless => "hopeless",
    }
}

fn lesson(table: &Table) -> String {
    let (mind, round) = (table.mind(), table.round());
    match mind.newly_pruned(round) {
        _ if mind.is_training() => "Training: watch the tree.".into(),
        _ if !round.has_learner() => "The learner sits this game out.".into(),
        Some(1) => "Lesson learnt: a move pruned.".into(),
        Some(count @ 2..) => format!("Lesson learnt: {count} moves pruned."),
        _ if round.is_resigned() => "It knows that it is lost here.".into(),
        _ => "Beat it, and it will learn.".into(),
    }
}

pub fn render(table: &Table) {
    let (mind, memory) = (table.mind(), table.mind().memory());
    let game = mind.traced(table.round());
    dom::set_text("stored", &memory.stored_moves(&game).to_string());
    dom::set_text("pruned", &memory.pruned().to_string());
    dom::set_text("lesson", &lesson(table));
    dom::set_text("train", if mind.is_training() { "Stop" } else { "Train" });
    tree::render("tree", memory, &game);
    if dom::dialog("enlarged").open() {
        tree::render("big-tree", memory, &game);
    }

    let totals = memory.totals();
    let (won, lost) =
        (totals.played.won + totals.trained.won, totals.played.lost + totals.trained.lost);
    dom::set_text("totals", &format!("It has won {won} and lost {lost}."));
    let results = memory.results();
    let latest = &results[results.len().saturating_sub(CHARTED)..];
    let bar = |(index, result): (usize, &GameResult)| {
        let class = match (result.won, result.started) {
            (true, true) => "computer",
            (true, false) => "computer estimate",
            (false, true) => "you",
            (false, false) => "you estimate",
        };
        let bar = Node::new("rect", class).number("x", index as i32 * 5).number("width", 4);
        bar.number("y", if result.won { 0 } else { 13 }).number("height", 11)
    };
    dom::fill("results", latest.iter().enumerate().map(bar).collect());
}
