//! Games won, lost and drawn against each level.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Level, Seat},
    games::Game,
    stored::{Format, Unreadable},
};

const FORMAT: Format = Format { name: "parlour-score", version: 1 };

/// The games that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column {
    /// What was played.
    pub game: Game,
    /// Against whom.
    pub level: Level,
    /// Whether with undo, hints or other help.
    pub helped: bool,
}

/// Your results in one column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Games that you won.
    pub won: u32,
    /// Games that you lost.
    pub lost: u32,
    /// Games drawn.
    pub drawn: u32,
}

/// Every tally.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score(Vec<(Column, Tally)>);

impl Score {
    /// The results in `column`.
    pub fn tally(&self, column: Column) -> Tally {
        self.0.iter().find(|(own, _)| *own == column).map_or_else(Tally::default, |entry| entry.1)
    }

    fn entry(&mut self, column: Column) -> &mut Tally {
        let index = self.0.iter().position(|(own, _)| *own == column).unwrap_or_else(|| {
            self.0.push((column, Tally::default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    pub(super) fn count(&mut self, column: Column, winner: Option<Seat>) {
        let tally = self.entry(column);
        let count = match winner {
            Some(Seat::You) => &mut tally.won,
            Some(Seat::Computer) => &mut tally.lost,
            None => &mut tally.drawn,
        };
        *count = count.saturating_add(1);
    }

    /// Takes in what another tab has counted. Counts only grow, so the larger is the later.
    pub(super) fn catch_up(&mut self, other: &Self) {
        for &(column, theirs) in &other.0 {
            let ours = self.entry(column);
            ours.won = ours.won.max(theirs.won);
            ours.lost = ours.lost.max(theirs.lost);
            ours.drawn = ours.drawn.max(theirs.drawn);
        }
    }

    pub(super) fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.read(text)
    }

    pub(super) fn write(&self) -> String {
        FORMAT.write(self)
    }
}
