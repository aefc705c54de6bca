//! A game that has been read from a file.

use parlour_engine::record::Record;

use crate::summary::Summary;

/// A game, and what its file says beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileGame {
    /// Which game of its file it is, from 1. Bad games count too.
    pub number: usize,
    /// The game, between two people. Options that are no rules have their defaults.
    pub record: Record,
    /// Whether the file tells the first player's seat, which is otherwise the default.
    pub has_seats: bool,
}

impl FileGame {
    /// Its main line, its players and its result.
    pub fn summary(&self) -> Summary<'_> {
        Summary::of(&self.record)
    }
}
