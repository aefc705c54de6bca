//! Timing a move by one timestamp, so that it is right however long the page has slept.

use serde::{Deserialize, Serialize};

/// The time spent on the move that is awaited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stopwatch {
    /// Milliseconds up to its last stop.
    spent: u32,
    /// When it was last started, in milliseconds since 1970, unless it has stopped since.
    pub since: Option<u64>,
}

impl Stopwatch {
    /// The milliseconds spent by `now`.
    pub fn read(self, now: u64) -> u32 {
        let running = self.since.map_or(0, |since| now.saturating_sub(since));
        self.spent.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    /// Has it run from `now` on, or stand still.
    pub fn run(&mut self, is_running: bool, now: u64) {
        *self = Self { spent: self.read(now), since: is_running.then_some(now) };
    }
}
