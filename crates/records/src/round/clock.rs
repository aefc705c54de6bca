//! Which changes a copy of a game has had: a version vector.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// For each writer, how many changes it has made. A writer is one stay of a game on one tab's board,
/// so each makes its changes in order, and never has to know of another's.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Clock(BTreeMap<String, u64>);

impl Clock {
    /// That of a copy whose history is not known, such as a file's. The same text gives the same.
    pub fn of_text(text: &str) -> Self {
        Self::at(&format!("{:x}", xxh3_64(text.as_bytes())), 1)
    }

    /// That of a copy which one writer has changed so often.
    pub fn at(writer: &str, changes: u64) -> Self {
        Self([(writer.into(), changes)].into())
    }

    fn changes_by(&self, writer: &str) -> u64 {
        self.0.get(writer).copied().unwrap_or(0)
    }

    /// Counts one more change by `writer`.
    pub fn tick(&mut self, writer: &str) {
        *self.0.entry(writer.into()).or_default() += 1;
    }

    /// Whether it has had every change that `other` has, so that its copy can take that one's place.
    pub fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|(writer, &changes)| self.changes_by(writer) >= changes)
    }

    /// Whether it has had those changes, and more.
    pub fn is_later_than(&self, other: &Self) -> bool {
        self != other && self.covers(other)
    }

    /// Takes in the changes of `other`.
    pub fn join(&mut self, other: &Self) {
        for (writer, &changes) in &other.0 {
            let ours = self.0.entry(writer.clone()).or_default();
            *ours = changes.max(*ours);
        }
    }
}
