//! The messages between the page and a worker.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Goal, Notation, Report, Setup, trace::Trace},
    play::Round,
};

/// What a search is to find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// The move of the level with this id.
    Move(String),
    /// The best so many moves, each with its value.
    Lines(usize),
}

/// A search of one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// The game's start.
    pub setup: Setup,
    /// Legal moves, which do not end it.
    pub moves: Vec<Notation>,
    /// What for.
    pub wanted: Wanted,
    /// Chooses among equal moves.
    pub seed: u32,
    /// Finish after this long.
    pub millis: Option<u32>,
    /// Finish after about this many nodes.
    pub nodes: Option<u32>,
}

impl Search {
    /// What is wanted, in a thinker's terms.
    ///
    /// # Panics
    /// If the level is not one of the game's.
    pub fn goal(&self) -> Goal {
        match &self.wanted {
            Wanted::Move(id) => Goal::Play(self.setup.game.level(id).expect("the game's level")),
            Wanted::Lines(count) => Goal::Analyse(*count),
        }
    }

    /// A search of the position after `place` moves of a game's line, for at most `millis`.
    pub fn at(round: &Round, place: usize, wanted: Wanted, millis: u32) -> Self {
        Self {
            setup: *round.setup(),
            moves: round.tree.moves_to(round.tree.line()[place]),
            wanted,
            seed: round.seed_at(place),
            // A solver is never cut short: its answers are exact or nothing.
            millis: (!round.game().solved).then_some(millis),
            nodes: None,
        }
    }
}

/// How the computer chose a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thought {
    /// What it was asked.
    pub search: Search,
    /// What it answered.
    pub report: Report,
    /// What it looked at on the way.
    pub trace: Trace,
}

/// A message to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Drop any search in hand, and make this one under this id.
    Start(u32, Search),
    /// Answer this search now, with the best so far.
    Finish(u32),
    /// Drop any search in hand.
    Cancel,
}

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// It is listening. An order posted before this would be lost.
    Ready,
    /// It is still searching. The page starts another worker if this one falls silent.
    Busy,
    /// The search with this id has gone deeper.
    Progress(u32, Report),
    /// The search with this id, for a move, is about to be reported done, and this is its
    /// [`Thought`] as JSON. The page only keeps it, so the first screen needs no code to read it.
    Traced(u32, String),
    /// The search with this id needs weights that could not be downloaded.
    Unfetched(u32),
    /// The search with this id is finished.
    Done(u32, Report),
}
