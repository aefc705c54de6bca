//! The learner's results in every browser that its memory has been in.
//!
//! Serial numbers order the games of one browser only. So each browser adds to a log of its own,
//! and the logs that come in files are kept beside it. Copies of one log merge, and different logs
//! add up.

use super::results::{LISTED, LearnerResult, MAX_COUNT, ResultLog, Totals};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Logs {
    /// The games played in this browser.
    pub own: ResultLog,
    /// The rest, in the order in which they are shown, each after a number that fixes that order.
    /// No two logs share a name.
    pub others: Vec<(u32, ResultLog)>,
}

impl Logs {
    fn all(&self) -> impl DoubleEndedIterator<Item = &ResultLog> {
        self.others.iter().map(|(_, log)| log).chain([&self.own])
    }

    /// Adds a game, unless its id is listed.
    pub fn add(&mut self, id: u64, result: LearnerResult) {
        if !self.all().any(|log| log.lists(id)) {
            self.own.add(id, result);
        }
    }

    /// The latest games, the last first.
    pub fn latest(&self) -> impl Iterator<Item = LearnerResult> {
        self.all().flat_map(|log| &log.listed).rev().take(LISTED).map(|&(_, result)| result)
    }

    pub fn totals(&self) -> Totals {
        self.all().map(ResultLog::totals).fold(Totals::default(), Totals::plus)
    }

    /// Takes in a copy from another tab of this browser.
    pub fn merge(&mut self, other: &Self) {
        self.own.merge(&other.own);
        for (order, log) in [std::mem::take(&mut self.others), other.others.clone()].concat() {
            self.include(order, log);
        }
    }

    /// Merges a log with every copy of it that is here.
    pub fn include(&mut self, mut order: u32, mut log: ResultLog) {
        let is_copy = |one: &ResultLog, other: &ResultLog| !one.names.is_disjoint(&other.names);
        while let Some(index) = self.others.iter().position(|(_, other)| is_copy(other, &log)) {
            let (its_order, copy) = self.others.remove(index);
            order = order.max(its_order);
            log.merge(&copy);
        }
        if is_copy(&self.own, &log) {
            self.own.merge(&log);
            // Its new names may be those of other logs.
            for (order, log) in std::mem::take(&mut self.others) {
                self.include(order, log);
            }
        } else if !log.names.is_empty() {
            self.others.push((order, log));
            self.others.sort_by(|a, b| (a.0, &a.1.names).cmp(&(b.0, &b.1.names)));
        }
    }

    /// Takes in the logs of a file, which may come from any browser.
    pub fn absorb(&mut self, file: Self) {
        let last = file.others.last().map_or(0, |(order, _)| MAX_COUNT.min(order + 1));
        for (order, mut log) in file.others.into_iter().chain([(last, file.own)]) {
            for known in self.all() {
                if overlap(known, &log) {
                    log.names.extend(&known.names);
                }
            }
            self.include(order, log);
        }
        // The memory stays small, however many browsers it has been in.
        let mut room = LISTED;
        for (_, log) in self.others.iter_mut().rev() {
            log.shorten(room);
            room -= log.listed.len();
        }
    }
}

/// Whether two logs are shown to be one by their games. Version 1 of the format had no names, so
/// two of its copies may have been given different ones.
fn overlap(one: &ResultLog, other: &ResultLog) -> bool {
    let names = |a: &ResultLog, b: &ResultLog| a.names.iter().any(|&name| b.lists(name));
    names(one, other) || names(other, one) || one.listed.iter().any(|it| other.listed.contains(it))
}
