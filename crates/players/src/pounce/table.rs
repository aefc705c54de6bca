//! What has been proved about positions. Entries hold whole keys, so they are never wrong.

use super::{
    score::{Bounds, Score},
    state::State,
};

/// A transposition table of `2^BITS` buckets of 16 bytes. It takes no memory until first used.
#[derive(Default)]
pub struct BoundsTable<const BITS: u32> {
    /// In a bucket, the first entry has the most empty squares, and the second is the latest.
    /// An entry is the key, then a byte for each bound. No position has the key 0.
    buckets: Vec<[u64; 2]>,
}

impl<const BITS: u32> BoundsTable<BITS> {
    const fn index(key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BITS)) as usize
    }

    #[inline(always)]
    pub fn get(&self, state: State) -> Bounds {
        let key = state.key();
        match self.buckets.get(Self::index(key)) {
            Some(&([entry, _] | [_, entry])) if entry >> 16 == key => {
                Bounds { lower: (entry >> 8) as Score, upper: entry as Score }
            }
            _ => Bounds::UNKNOWN,
        }
    }

    #[inline(always)]
    pub fn set(&mut self, state: State, bounds: Bounds) {
        if self.buckets.is_empty() {
            self.buckets = vec![[0; 2]; 1 << BITS];
        }
        let key = state.key();
        let entry = key << 16 | u64::from(bounds.lower as u8) << 8 | u64::from(bounds.upper as u8);
        let bucket = &mut self.buckets[Self::index(key)];
        if bucket[0] >> 16 == key {
            bucket[0] = entry;
        } else if state.empty.len() >= (bucket[0] >> 26).count_ones() as usize {
            *bucket = [entry, bucket[0]];
        } else {
            bucket[1] = entry;
        }
    }
}
