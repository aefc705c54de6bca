//! What the page asks of a worker that searches, and what that answers. Both ends come from one
//! build, so these messages are free to change.

use serde::{Deserialize, Serialize};

use crate::game::{Goal, Notation, Report, Setup, trace::Trace};

/// A search of one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// The game's start.
    pub setup: Setup,
    /// Legal moves, which do not end it.
    pub moves: Vec<Notation>,
    /// What it is to find.
    pub goal: Goal,
    /// Chooses among equal moves.
    pub seed: u32,
    /// Finish after this long.
    pub millis: Option<u32>,
    /// Finish after about this many nodes.
    pub nodes: Option<u32>,
}

impl Search {
    /// A search of the position after `moves`, for at most `millis`. A solver is never cut short:
    /// its answers are exact or nothing.
    pub fn new(setup: Setup, moves: Vec<Notation>, goal: Goal, millis: u32) -> Self {
        let millis = (!setup.game.solved).then_some(millis);
        Self { setup, moves, goal, seed: 0, millis, nodes: None }
    }
}

/// A message to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "one is sent for each search, and none is kept")]
pub enum Request {
    /// Drop any search in hand, and make this one under this id.
    Start(u32, Search),
    /// Answer this search now, with the best so far.
    Finish(u32),
    /// Drop any search in hand.
    Cancel,
}

/// A message from the worker, about the search with an id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// It has gone deeper.
    Progress(u32, Report),
    /// It is finished. A search for a level's move comes with what it looked at, if it can tell.
    Done(u32, Report, Option<Trace>),
    /// It needs weights that could not be downloaded.
    NoWeights(u32),
}
