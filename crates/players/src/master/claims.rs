//! The moves that threads are searching just now, so that another may start on a different one.
//!
//! A claim is only advice. A thread puts a claimed move off, and comes back to it when the table
//! probably has its score (ABDADA). So a claim that is lost in a race costs time and nothing else.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

const SLOTS: usize = 1024;

/// A clone shares the claims. Each is the key of the position that a move leads to.
#[derive(Clone)]
pub(super) struct Claims(Arc<[AtomicU64; SLOTS]>);

impl Default for Claims {
    fn default() -> Self {
        Self(Arc::new([const { AtomicU64::new(0) }; SLOTS]))
    }
}

impl Claims {
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }

    pub fn has(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    pub fn add(&self, key: u64) {
        self.slot(key).store(key, Relaxed);
    }

    pub fn remove(&self, key: u64) {
        if self.has(key) {
            self.slot(key).store(0, Relaxed);
        }
    }
}
