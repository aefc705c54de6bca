//! Answers about the game, from the facts alone. Controls are named, and never placed, because the
//! page lays them out differently on each screen.

mod controls;
mod moves;
mod results;
mod rules;
mod table;

use super::{
    line::Token,
    questions::{Candidate, State, Topic},
    situation::Situation,
};

const NO_BOARD: [&str; 3] = [
    "There is no board here, only talk. Ask me that on Parlour's page, with a game between us.",
    "No game is being played here: we have a conversation and no board.",
    "I'd tell you if I could, but there is no board in front of us.",
];

pub(super) struct Answer {
    pub text: String,
    /// Whether it gives away a forced win.
    pub is_help: bool,
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, is_help: false }
    }
}

/// A question that has been placed.
pub(super) struct Question<'a> {
    pub words: &'a [Token],
    pub now: &'a Situation,
    /// The number of earlier questions, by which the wording varies.
    pub asked: usize,
}

impl Question<'_> {
    fn either(&self, wordings: [&'static str; 2]) -> &'static str {
        wordings[self.asked % 2]
    }
}

pub(super) fn no_board(asked: usize) -> String {
    NO_BOARD[asked % NO_BOARD.len()].into()
}

pub(super) fn unplaced(nearest: &[Candidate]) -> String {
    let questions: Vec<_> =
        nearest.iter().map(|candidate| format!("“{}”", candidate.question)).collect();
    format!(
        "That sounds like a question about the game, but I can't place it. You could ask {} instead.",
        listed(&questions, "or")
    )
}

pub(super) fn answer(topic: Topic, question: &Question) -> Answer {
    let now = question.now;
    let state = match topic {
        Topic::Rule(rule) => return rules::answer(rule, question).into(),
        Topic::Control(control) => return controls::answer(control, question).into(),
        Topic::State(state) => state,
    };
    match state {
        State::Turn => table::turn(question).into(),
        State::Starter => table::starter(now).into(),
        State::Side => table::sides(now).into(),
        State::Level => table::level(now).into(),
        State::Game => table::game(now).into(),
        State::Opponent => table::opponent(now).into(),
        State::Learning => table::learning(now).into(),
        State::Standing => results::standing(question),
        State::Result => results::result(question).into(),
        State::Score => results::score(now).into(),
        State::Rating => results::rating(now).into(),
        State::Captures => results::captures(now).into(),
        State::MoveCount => moves::count(now).into(),
        State::LastMove => moves::last(question).into(),
        State::WhyMove => moves::purpose(now),
        State::Refusal => moves::refusal(question).into(),
        State::Vanished => moves::vanished(question).into(),
        State::Legal => moves::legal(question).into(),
    }
}

/// "a", "a or b", "a, b or c".
fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<_> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
