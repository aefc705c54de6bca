//! The learner's results: the latest games one by one, and a count of those before.
//!
//! Two copies merge without counting a game twice. The listed games are a set, by id. The count of
//! earlier games is tied to the game at which the list begins, so the later of two counts is taken,
//! and any listed game from before that one is dropped as already counted.

use serde::{Deserialize, Serialize};

use crate::game::Seat;

/// How many games are listed.
const LISTED: usize = 400;

/// No count or serial number goes past this, so sums of a few fit a `u32`.
pub(super) const MAX_COUNT: u32 = 100_000_000;

/// How one game went for Pancet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LearnerResult {
    /// Whether Pancet won.
    pub won: bool,
    /// Whether Pancet moved first. The other way round, best play always beats it.
    pub started: bool,
    /// Whether it was a training game.
    pub trained: bool,
}

impl LearnerResult {
    /// Who lost, and so starts the next game.
    pub const fn loser(self) -> Seat {
        if self.won { Seat::Green } else { Seat::Red }
    }
}

/// Pancet's wins and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WinsAndLosses {
    /// Games that Pancet won.
    pub won: u32,
    /// Games that Pancet lost or resigned.
    pub lost: u32,
}

/// Every game since the memory began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Totals {
    /// Against a person.
    pub played: WinsAndLosses,
    /// In training.
    pub trained: WinsAndLosses,
}

impl Totals {
    fn count(&mut self, result: LearnerResult) {
        let tally = if result.trained { &mut self.trained } else { &mut self.played };
        let count = if result.won { &mut tally.won } else { &mut tally.lost };
        *count = MAX_COUNT.min(*count + 1);
    }
}

/// Where a game stands in the order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GameNumber {
    /// One more than that of the latest game known when this one ended.
    pub serial: u32,
    /// Orders games that ended at once in different tabs.
    pub id: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ResultLog {
    /// The last game that has left the list.
    pub cut: GameNumber,
    /// The games up to and including `cut`.
    pub earlier: Totals,
    /// The games after `cut`, in order, each id once.
    pub listed: Vec<(GameNumber, LearnerResult)>,
}

impl ResultLog {
    pub fn next_serial(&self) -> u32 {
        MAX_COUNT.min(self.listed.last().map_or(self.cut, |&(number, _)| number).serial + 1)
    }

    /// Adds a game, unless its id is listed.
    pub fn add(&mut self, id: u64, result: LearnerResult) {
        if self.listed.iter().all(|(number, _)| number.id != id) {
            self.insert(GameNumber { serial: self.next_serial(), id }, result);
            let excess = self.listed.len().saturating_sub(LISTED);
            for (number, result) in self.listed.drain(..excess) {
                self.cut = number;
                self.earlier.count(result);
            }
        }
    }

    fn insert(&mut self, number: GameNumber, result: LearnerResult) {
        if number > self.cut {
            let index = self.listed.partition_point(|&(other, _)| other < number);
            self.listed.insert(index, (number, result));
        }
    }

    /// Leaves the list long: to shorten it here would make the order of merges matter.
    pub fn merge(&mut self, other: &Self) {
        (self.cut, self.earlier) = (self.cut, self.earlier).max((other.cut, other.earlier));
        self.listed.retain(|&(number, _)| number > self.cut);
        for &(number, result) in &other.listed {
            match self.listed.iter().position(|(ours, _)| ours.id == number.id) {
                Some(twin) if self.listed[twin] >= (number, result) => continue,
                Some(twin) => drop(self.listed.remove(twin)),
                None => {}
            }
            self.insert(number, result);
        }
    }

    /// Numbers the games afresh, so that a file's serial numbers cannot use up ours.
    pub fn renumber(&mut self) {
        self.cut = GameNumber::default();
        for (serial, (number, _)) in (1..).zip(&mut self.listed) {
            number.serial = serial;
        }
    }

    pub fn latest(&self) -> Vec<LearnerResult> {
        let excess = self.listed.len().saturating_sub(LISTED);
        self.listed[excess..].iter().map(|&(_, result)| result).collect()
    }

    pub fn totals(&self) -> Totals {
        let mut totals = self.earlier;
        self.listed.iter().for_each(|&(_, result)| totals.count(result));
        totals
    }
}
