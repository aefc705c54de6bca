//! Pancet's mind: its counters, its reason for the last move, its tree and its results.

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

fn thought(table: &Table) -> String {
    let (mind, round) = (table.mind(), table.round());
    if mind.is_training() {
        return "Training: watch the tree.".into();
    }
    if !round.has_learner() {
        return "The learner sits this game out.".into();
    }
    match mind.newly_pruned(round) {
        Some(1) => return "Lesson learnt: it pruned a move.".into(),
        Some(count @ 2..) => return format!("Lesson learnt: it pruned {count} moves."),
        _ if round.is_resigned() => {
            return "It resigns: it knows that every move here loses.".into();
        }
        _ => {}
    }
    let played = round.history().played().iter().zip(mind.bases(round));
    match played.filter_map(|(pit, basis)| Some((pit, basis?))).next_back() {
        Some((pit, Basis::Guess)) => format!("{pit} was a guess."),
        Some((pit, Basis::Remembered)) => format!("{pit} was remembered."),
        Some((pit, Basis::OtherPruned)) => format!("{pit} was remembered: the other move loses."),
        Some((pit, Basis::Forced)) => format!("{pit} was its only move."),
        Some((pit, Basis::Hopeless)) => format!("{pit} was hopeless: it knows that it is lost."),
        None => "It has not moved yet.".into(),
    }
}

pub fn render(table: &Table) {
    let (mind, memory) = (table.mind(), table.mind().memory());
    let game = mind.traced(table.round());
    dom::set_text("stored", &memory.stored_moves(&game).to_string());
    dom::set_text("pruned", &memory.pruned().to_string());
    dom::set_text("thought", &thought(table));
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
