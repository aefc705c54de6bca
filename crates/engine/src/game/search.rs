//! A search that can pause and go on.
//!
//! A worker on a static host has no shared memory, so it hears "stop" only when it returns to its
//! event loop. Every search therefore runs in slices, and whoever drives it owns the clock.

use serde::{Deserialize, Serialize};

use super::{
    level::Level,
    position::{Notation, Position},
    trace::Trace,
    value::Value,
};

/// A move, the play expected after it, and its worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Never empty, and never longer than a proven value says.
    pub moves: Vec<Notation>,
    /// To the player who makes the first of them.
    pub value: Value,
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Plies searched in full.
    pub depth: u32,
    /// Positions visited since the start.
    pub nodes: u64,
    /// The choice first, then other moves from better to worse. Empty only if the game is over.
    pub lines: Vec<Line>,
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// One move, as this level would choose it.
    Play(Level),
    /// The best so many moves at full strength, each with its own value, even a forced one.
    Analyse(usize),
}

impl Goal {
    /// The number of the rung that is to play, if one is.
    pub const fn rung(self) -> Option<usize> {
        if let Self::Play(level) = self { level.rung() } else { None }
    }

    /// How many lines its report has, if there are so many moves.
    pub fn lines(self) -> usize {
        match self {
            Self::Play(_) => 1,
            Self::Analyse(lines) => lines.max(1),
        }
    }
}

/// A search to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// What it is for.
    pub goal: Goal,
    /// Chooses among equal moves. Mixed with the position, so one seed serves a whole game.
    pub seed: u64,
    /// Finish after about this many nodes.
    pub nodes: Option<u64>,
    /// Finish after this depth.
    pub depth: Option<u32>,
    /// How long its driver means to let it run. A search may plan by this, but keeps no clock.
    pub millis: Option<u32>,
    /// Whether to record a [`Trace`]. It changes no move.
    pub traced: bool,
    /// How many threads it may use. With more than one, no two searches are quite the same.
    pub threads: u8,
}

impl Task {
    /// A task with no limit but the level's own.
    pub const fn new(goal: Goal, seed: u64) -> Self {
        Self { goal, seed, nodes: None, depth: None, millis: None, traced: false, threads: 1 }
    }
}

/// The driver's answer when a search asks, about once a millisecond, whether to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Keep searching.
    Go,
    /// Return [`Step::Paused`] now.
    Pause,
}

/// Why [`Thinker::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The driver asked. Running again goes on with little work lost.
    Paused,
    /// There is a deeper report to show. Run again for more.
    Deepened,
    /// The report is final.
    Done,
}

/// A game's computer player. It keeps its tables from one search to the next.
pub trait Thinker: Send {
    /// Drops any search in hand and sets up a new one, without searching yet.
    fn start(&mut self, position: &dyn Position, task: Task);

    /// Searches until there is news, or `pace` says to pause.
    fn run(&mut self, pace: &mut dyn FnMut() -> Pace) -> Step;

    /// The best so far. Unless the game is over it has a legal move, even before the first run.
    fn report(&self) -> Report;

    /// How it came to that report, if its task is traced and it can tell.
    fn trace(&self) -> Option<Trace> {
        None
    }

    /// Runs a task to its end. It must have one: a level's own, or a node or depth limit.
    fn think(&mut self, position: &dyn Position, task: Task) -> Report {
        self.start(position, task);
        while self.run(&mut || Pace::Go) != Step::Done {}
        self.report()
    }
}
