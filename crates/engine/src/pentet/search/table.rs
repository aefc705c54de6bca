//! The transposition table. It keeps whole 64-bit keys, because proofs rest on it.

use super::score::{self, Score};
use crate::pentet::Point;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    score: i16,
    /// Zero, which is in the margin, for none.
    choice: u16,
    pub depth: i16,
    pub bound: Bound,
    age: u8,
}

impl Entry {
    /// For a position so many plies from the root.
    pub fn score(self, ply: i32) -> Score {
        score::seen_from(self.score.into(), -ply)
    }

    pub fn choice(self) -> Option<Point> {
        (self.choice != 0).then_some(Point(self.choice))
    }
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// What a search of one position found. Plies in its score count from that position.
pub(super) struct Finding {
    pub score: Score,
    pub bound: Bound,
    pub choice: Option<Point>,
    pub depth: i32,
}

#[derive(Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// Gets ready for a new search. `bytes` is a power of two; what is stored stays if it can.
    pub fn prepare(&mut self, bytes: usize) {
        self.buckets.resize(bytes / size_of::<Bucket>(), Bucket::default());
        self.age = self.age.wrapping_add(1);
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)].0.iter().find(|entry| entry.key == key).copied()
    }

    pub fn put(&mut self, key: u64, Finding { score, bound, choice, depth }: Finding) {
        let (index, age) = (self.index(key), self.age);
        let worth = |entry: &&mut Entry| match entry.key {
            same if same == key => i32::MIN,
            0 => i32::MIN + 1,
            _ => {
                let proof = if score::is_proven(entry.score.into()) { 64 } else { 0 };
                i32::from(entry.depth) + proof - 48 * i32::from(age.wrapping_sub(entry.age))
            }
        };
        let Some(entry) = self.buckets[index].0.iter_mut().min_by_key(worth) else { return };
        let known = if entry.key == key { entry.choice } else { 0 };
        let choice = choice.map_or(known, |point| point.0);
        *entry = Entry { key, score: score as i16, choice, depth: depth as i16, bound, age };
    }
}
