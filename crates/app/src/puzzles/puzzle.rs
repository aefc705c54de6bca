//! A proved puzzle, and the file that holds a game's set. That has a line of JSON that says how
//! many there are, and then one for each.

use std::fmt;

use parlour_engine::game::Notation;
use serde::{Deserialize, Serialize};

use super::{
    diagram::{BadId, Diagram},
    theme::Theme,
};

/// A position in which Green wins, with all that was proved of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Its [`Diagram::id`].
    pub id: String,
    /// How hard it is, on the scale of the ladder.
    pub rating: i32,
    /// Whether Green could waste a move and still win, though more slowly. Such a puzzle is set less.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_wait: bool,
    /// What its solution shows, the most telling first. Never empty.
    pub themes: Vec<Theme>,
    /// Every way to win as fast as can be.
    pub solution: Solution,
}

impl Puzzle {
    /// Its position.
    pub fn diagram(&self) -> Result<Diagram, BadId> {
        Diagram::read(&self.id)
    }
}

/// Lines of one length, each its moves joined by spaces, the main line first.
///
/// Each of Green's moves has one answer, the most stubborn. At each of Green's turns but the last,
/// the lines have every move that wins in time. At the last, the board itself can tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution(Vec<String>);

impl Solution {
    /// From its lines.
    pub fn new(lines: &[Vec<Notation>]) -> Self {
        Self(lines.iter().map(|line| line.join(" ")).collect())
    }

    /// Its lines.
    pub fn lines(&self) -> impl Iterator<Item = Vec<Notation>> {
        self.0.iter().map(|line| line.split(' ').map(Notation::from).collect())
    }

    /// The first line.
    pub fn main_line(&self) -> Vec<Notation> {
        self.lines().next().unwrap_or_default()
    }

    /// The moves of both sides in a line.
    pub fn plies(&self) -> usize {
        self.0.first().map_or(0, |line| line.split(' ').count())
    }

    /// Green's moves in a line.
    pub fn length(&self) -> usize {
        self.plies().div_ceil(2)
    }

    /// The rest of the first line that begins with `played`.
    pub fn rest(&self, played: &[Notation]) -> Option<Vec<Notation>> {
        Some(self.lines().find(|line| line.starts_with(played))?.split_off(played.len()))
    }

    /// Each move that the lines have after `played`, once, the main one first.
    pub fn after(&self, played: &[Notation]) -> Vec<Notation> {
        let mut moves = Vec::new();
        for line in self.lines().filter(|line| line.starts_with(played)) {
            moves.extend(line.get(played.len()).filter(|next| !moves.contains(*next)).cloned());
        }
        moves
    }
}

/// A set's first line. Without it, a file that is cut at a line's end would pass for whole.
#[derive(Serialize, Deserialize)]
struct Head {
    puzzles: usize,
}

/// Why a set cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSet {
    /// This line, counted from 1, is not what it should be.
    Damaged(usize),
    /// It has another number of puzzles than its first line states.
    Miscounted {
        /// By its first line.
        stated: usize,
        /// In the rest.
        found: usize,
    },
}

impl fmt::Display for BadSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(line) => write!(f, "Line {line} of the set of puzzles is damaged."),
            Self::Miscounted { stated, found } => {
                write!(f, "The set of puzzles should have {stated}, but has {found}.")
            }
        }
    }
}

impl std::error::Error for BadSet {}

/// Reads a set's file.
pub fn read_set(text: &str) -> Result<Vec<Puzzle>, BadSet> {
    let mut lines = text.trim_end().lines();
    let head = lines.next().and_then(|line| serde_json::from_str(line).ok());
    let Head { puzzles: stated } = head.ok_or(BadSet::Damaged(1))?;
    let is_whole = |puzzle: &Puzzle| !puzzle.themes.is_empty() && puzzle.solution.plies() % 2 == 1;
    let read = |(number, line)| {
        serde_json::from_str(line).ok().filter(is_whole).ok_or(BadSet::Damaged(number))
    };
    let set: Vec<_> = (2..).zip(lines).map(read).collect::<Result<_, _>>()?;
    if set.len() == stated { Ok(set) } else { Err(BadSet::Miscounted { stated, found: set.len() }) }
}

/// Writes a set's file.
pub fn write_set(set: &[Puzzle]) -> String {
    let head = serde_json::to_string(&Head { puzzles: set.len() });
    let lines = [head].into_iter().chain(set.iter().map(serde_json::to_string));
    lines.map(|line| line.expect("plain data") + "\n").collect()
}
