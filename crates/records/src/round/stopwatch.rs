//! A timed game's clocks. They are worked out from the moves' times and one timestamp, so they
//! are right however long the page has slept.

use parlour_engine::game::Seat;
use serde::{Deserialize, Serialize};

use super::state::Round;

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

impl Round {
    /// The milliseconds that `seat` had after `ply` moves of the game, if that has a clock. A move
    /// that was not timed costs nothing and adds nothing.
    pub fn time_left(&self, seat: Seat, ply: usize) -> Option<u32> {
        let (record, control) = (&self.record, self.record.options().clock?);
        let own =
            record.game_line().into_iter().take(ply + 1).filter(|&id| record.mover(id) == seat);
        let after = |left: u32, spent| {
            left.saturating_sub(spent).saturating_add(u32::from(control.increment) * 1000)
        };
        Some(own.filter_map(|id| record.tree.node(id).millis).fold(control.seconds * 1000, after))
    }
}
