//! A proved puzzle, and the file that holds a game's set: one puzzle a line, as JSON.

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

    /// Each move that the lines have after `played`, once, the main one first.
    pub fn after(&self, played: &[Notation]) -> Vec<Notation> {
        let mut moves = Vec::new();
        for line in self.lines().filter(|line| line.starts_with(played)) {
            moves.extend(line.get(played.len()).filter(|next| !moves.contains(*next)).cloned());
        }
        moves
    }
}

/// A line of a set that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSet {
    /// From 1.
    pub line: usize,
}

impl fmt::Display for BadSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {} of the set of puzzles is damaged.", self.line)
    }
}

impl std::error::Error for BadSet {}

/// Reads a set's file, which has at least one puzzle.
pub fn read_set(text: &str) -> Result<Vec<Puzzle>, BadSet> {
    let is_whole = |puzzle: &Puzzle| !puzzle.themes.is_empty() && puzzle.solution.plies() % 2 == 1;
    let read = |(index, line)| {
        serde_json::from_str(line).ok().filter(is_whole).ok_or(BadSet { line: index + 1 })
    };
    text.trim_end().split('\n').enumerate().map(read).collect()
}

/// Writes a set's file.
pub fn write_set(set: &[Puzzle]) -> String {
    set.iter().map(|puzzle| serde_json::to_string(puzzle).expect("plain data") + "\n").collect()
}
