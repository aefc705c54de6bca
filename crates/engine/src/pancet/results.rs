//! The learner's results in one browser: the latest games one by one, and a count of those before.
//!
//! Two copies merge without counting a game twice. The listed games are a set, by id. The count of
//! earlier games is tied to the game at which the list begins, so the later of two counts is taken,
//! and any listed game from before that one is dropped as already counted.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::game::Seat;

/// How many games are listed.
pub(super) const LISTED: usize = 400;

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
    pub(super) fn plus(self, other: Self) -> Self {
        let sum = |one: WinsAndLosses, other: WinsAndLosses| WinsAndLosses {
            won: MAX_COUNT.min(one.won + other.won),
            lost: MAX_COUNT.min(one.lost + other.lost),
        };
        Self { played: sum(self.played, other.played), trained: sum(self.trained, other.trained) }
    }

    pub(super) const fn games(self) -> u32 {
        self.played.won + self.played.lost + self.trained.won + self.trained.lost
    }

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
    /// What tells its copies from other browsers' logs: the id of its first game. It has several
    /// if tabs began it at once.
    pub names: BTreeSet<u64>,
    /// The last game that has left the list.
    pub cut: GameNumber,
    /// The games up to and including `cut`.
    pub earlier: Totals,
    /// The games after `cut`, in order, each id once.
    pub listed: Vec<(GameNumber, LearnerResult)>,
}

impl ResultLog {
    fn next_serial(&self) -> u32 {
        MAX_COUNT.min(self.listed.last().map_or(self.cut, |&(number, _)| number).serial + 1)
    }

    pub fn lists(&self, id: u64) -> bool {
        self.listed.iter().any(|(number, _)| number.id == id)
    }

    /// Adds a game that is not listed.
    pub fn add(&mut self, id: u64, result: LearnerResult) {
        if self.names.is_empty() {
            self.names.insert(id);
        }
        self.insert(GameNumber { serial: self.next_serial(), id }, result);
        self.shorten(LISTED);
    }

    /// Leaves at most so many games listed, and counts the rest.
    pub fn shorten(&mut self, most: usize) {
        let excess = self.listed.len().saturating_sub(most);
        for (number, result) in self.listed.drain(..excess) {
            self.cut = number;
            self.earlier.count(result);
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
        self.names.extend(&other.names);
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

    pub fn totals(&self) -> Totals {
        let mut totals = self.earlier;
        self.listed.iter().for_each(|&(_, result)| totals.count(result));
        totals
    }
}
