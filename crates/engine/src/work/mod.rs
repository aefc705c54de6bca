//! What the page asks of its worker, and the loop that answers. Both ends come from one build, so
//! these messages are free to change. They travel as JSON text.

mod runner;

pub use runner::Runner;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Goal, Notation, Report, Seat, Setup},
    games::Game,
    pancet::{Choice, Memory, Sparring},
};

/// An [`Order`] or a [`Reply`] as text, which [`crate::json::read`] reads.
pub fn write(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages have only text keys")
}

/// A position, as the moves that lead to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    /// The game.
    pub game: Game,
    /// Its start.
    pub setup: Setup,
    /// Legal moves, which do not end it.
    pub moves: Vec<Notation>,
}

/// A search of one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// Where.
    pub spot: Spot,
    /// What for.
    pub goal: Goal,
    /// Chooses among equal moves.
    pub seed: u32,
    /// Finish after this long.
    pub millis: Option<u32>,
    /// Finish after about this many nodes.
    pub nodes: Option<u32>,
}

/// A piece of work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Answered by a report.
    Search(Search),
    /// Answered by the learner's choice.
    Learner {
        /// What it knows.
        memory: Memory,
        /// Where it is to move.
        spot: Spot,
        /// Decides its guess.
        seed: u32,
    },
    /// Answered by one training game.
    Train {
        /// What it knows.
        memory: Memory,
        /// Whom it plays.
        sparring: Sparring,
        /// Decides the game.
        seed: u32,
    },
    /// The Pounce solver's benchmark, answered by a report of its nodes.
    SolveOpenings,
}

/// A message to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Drop any job in hand, and take this one under this id.
    Start(u32, Job),
    /// Answer this job now, with the best so far.
    Finish(u32),
    /// Drop any job in hand.
    Cancel,
}

/// A training game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    /// The memory after it.
    pub memory: Memory,
    /// Who moved first.
    pub starter: Seat,
    /// The moves.
    pub moves: Vec<Notation>,
}

/// The result of a job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// What a search found.
    Report(Report),
    /// What the learner chose.
    Choice(Choice),
    /// How a training game went.
    Bout(Bout),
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
    /// The job with this id is finished.
    Done(u32, Answer),
}
