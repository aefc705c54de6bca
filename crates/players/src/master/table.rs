//! The transposition table. It keeps whole 64-bit keys, because proofs rest on it.
//!
//! Threads share it without a lock: a key is stored mixed with its entry, so half of one write and
//! half of another match no position.
//!
//! Leaves go in it too: a small table of their own gains nothing (−7 ± 27 Elo).

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use parlour_engine::pentet::Point;

use super::{
    forcing::Proof,
    query::{PLY, Query},
    score::{self, Score, WON},
    simd, tuning,
};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

/// In place of the network's value, which is never so low.
const NO_VALUE: i16 = i16::MIN;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    score: i16,
    value: i16,
    /// Zero, which is in the margin, for none.
    choice: u16,
    depth: i16,
    bound: Bound,
    age: u8,
}

impl Entry {
    /// Its score, for a position so many plies from the root.
    pub fn score(self, ply: i32) -> Score {
        score::seen_from(self.score.into(), -ply)
    }

    /// The score, if it answers `query` about a position so many plies from the root.
    pub fn answer(self, query: Query, ply: i32) -> Option<Score> {
        let (score, lack) = (self.score(ply), query.depth - i32::from(self.depth));
        if score::is_proven(score) || self.bound == Bound::Exact && lack <= 0 {
            return Some(score);
        }
        // A shallower search will do for a scout, if it clears the window by a margin.
        let margin = match lack {
            ..=0 => 0,
            _ if self.depth == 0 || !query.is_scout() => return None,
            _ => tuning::SHALLOW_MARGIN + lack * tuning::SHALLOW_MARGIN_PER_PLY / PLY,
        };
        if self.bound != Bound::AtMost && score - margin >= query.beta {
            Some(score - margin)
        } else {
            (self.bound != Bound::AtLeast && score + margin <= query.alpha)
                .then_some(score + margin)
        }
    }

    /// The network's `value` for the position, or this score where a search has shown better.
    pub fn correct(self, value: Score) -> Score {
        let score = Score::from(self.score);
        match self.bound {
            _ if self.depth == 0 => value,
            Bound::Exact => score,
            Bound::AtLeast => value.max(score),
            Bound::AtMost => value.min(score),
        }
    }

    /// The win that it records, if any.
    pub fn proof(self) -> Option<Proof> {
        let score = Some(Score::from(self.score)).filter(|&score| score::is_win(score))?;
        Some(Proof { first: self.choice()?, plies: WON - score })
    }

    /// The network's value for the position, if that was worked out. Keeping it changes no search,
    /// and the same nodes take 0.82 of the time (150 searches to depth 15).
    pub fn value(self) -> Option<Score> {
        (self.value != NO_VALUE).then_some(self.value.into())
    }

    pub fn choice(self) -> Option<Point> {
        (self.choice != 0).then_some(Point(self.choice))
    }
}

#[derive(Default)]
struct Slot {
    mixed_key: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    /// The key, which is zero if the slot is unused, and the entry.
    #[inline(always)]
    fn read(&self) -> (u64, Entry) {
        let bits = self.entry.load(Relaxed);
        let entry = Entry {
            score: bits as i16,
            value: (bits >> 16) as i16,
            choice: (bits >> 32) as u16 & 0x3ff,
            depth: (bits >> 42) as i16 & 0xfff,
            bound: match bits >> 54 & 3 {
                0 => Bound::AtMost,
                1 => Bound::AtLeast,
                _ => Bound::Exact,
            },
            age: (bits >> 56) as u8,
        };
        (self.mixed_key.load(Relaxed) ^ bits, entry)
    }

    fn write(&self, key: u64, Entry { score, value, choice, depth, bound, age }: Entry) {
        let bits = u64::from(score as u16)
            | u64::from(value as u16) << 16
            | u64::from(choice) << 32
            | u64::from(depth as u16) << 42
            | (bound as u64) << 54
            | u64::from(age) << 56;
        self.mixed_key.store(key ^ bits, Relaxed);
        self.entry.store(bits, Relaxed);
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// What a search of one position found.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub score: Score,
    pub bound: Bound,
    pub choice: Option<Point>,
    /// Not below zero.
    pub depth: i32,
    /// The network's. It holds at every depth, so the next iteration need not work it out again.
    pub value: Option<Score>,
}

/// A clone shares the entries.
#[derive(Clone)]
pub(super) struct Table {
    buckets: Arc<[Bucket]>,
    age: u8,
}

impl Table {
    /// `bytes` is a power of two.
    pub fn new(bytes: usize) -> Self {
        let buckets = (0..bytes / size_of::<Bucket>()).map(|_| Bucket::default());
        Self { buckets: buckets.collect(), age: 0 }
    }

    /// The table for a new search. What earlier ones stored stays, but is the first to be replaced.
    pub fn for_next_search(&mut self) -> Self {
        self.age = self.age.wrapping_add(1);
        self.clone()
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[key as usize & (self.buckets.len() - 1)].0
    }

    /// Says that a key will soon be looked up.
    pub fn prefetch(&self, key: u64) {
        simd::prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().map(Slot::read).find(|slot| slot.0 == key).map(|slot| slot.1)
    }

    /// Stores a finding about a position so many plies from the root.
    pub fn put(&self, key: u64, Finding { score, bound, choice, depth, value }: Finding, ply: i32) {
        let (score, age) = (score::seen_from(score, ply), self.age);
        let worth = |slot: &&Slot| match slot.read() {
            (same, _) if same == key => i32::MIN,
            (0, _) => i32::MIN + 1,
            (_, entry) => {
                let proof = if score::is_proven(entry.score.into()) { 4 * PLY } else { 0 };
                i32::from(entry.depth) + proof - 3 * PLY * i32::from(age.wrapping_sub(entry.age))
            }
        };
        let Some(slot) = self.bucket(key).iter().min_by_key(worth) else { return };
        let (old_key, old) = slot.read();
        if old_key == key && i32::from(old.depth) > depth + 3 * PLY && !score::is_proven(score) {
            return;
        }
        let choice = choice.map_or(if old_key == key { old.choice } else { 0 }, |point| point.0);
        let (score, depth) = (score as i16, depth as i16);
        let value = value.map_or(NO_VALUE, |value| value as i16);
        slot.write(key, Entry { score, value, choice, depth, bound, age });
    }
}
