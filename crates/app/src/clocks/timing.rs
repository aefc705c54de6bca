//! Whose clock runs, and what is left on it.

use parlour_engine::{
    game::{Seat, TimeControl},
    record::Termination,
};

use crate::{
    activity::Clocks,
    round::{Round, Stopwatch},
};

/// The computer shares its time among so many moves.
const MOVES_TO_GO: u64 = 30;
/// What it keeps back, in milliseconds, for the delay that each move of a long game has on its way
/// to the worker and back.
const RESERVE: u32 = 3000;
/// The longest that it takes over a move, however much time it has.
const LONGEST_MOVE: u64 = 30_000;

/// The seat whose time it is. Time counts from a person's first move, so nobody loses a game that
/// they have not begun.
pub fn on_the_clock(round: &Round) -> Option<Seat> {
    round.record.options().clock?;
    round.record.turn_at_end().filter(|_| round.progress.played && round.record.length.is_some())
}

/// The same, if a person sits there.
pub fn person_on_the_clock(round: &Round) -> Option<Seat> {
    on_the_clock(round).filter(|&seat| round.record.seats.is_person(seat))
}

/// Times the next move afresh, if it is a person's and the game's end is shown.
pub fn restart(round: &mut Round, now: u64) {
    let is_running = person_on_the_clock(round).is_some() && round.record.tree.is_at_end();
    round.progress.stopwatch = Stopwatch::default();
    round.progress.stopwatch.run(is_running, now);
}

/// The clocks after `ply` moves, with `stopwatch` timing the next.
pub fn read(round: &Round, ply: usize, stopwatch: Stopwatch, now: u64) -> Option<Clocks> {
    let mut left = [round.time_left(Seat::Green, ply)?, round.time_left(Seat::Red, ply)?];
    let timed = on_the_clock(round).filter(|_| Some(ply) == round.record.length);
    if let Some(seat) = timed {
        left[seat.index()] = left[seat.index()].saturating_sub(stopwatch.read(now));
    }
    if let Some(Termination::Time(seat)) = round.record.termination_here() {
        left[seat.index()] = 0;
    }
    Some(Clocks { left, running: timed.filter(|_| stopwatch.since.is_some()) })
}

/// The milliseconds that the computer may think for the side to move, if the game has a clock.
pub fn budget(round: &Round) -> Option<u32> {
    let (record, control) = (&round.record, round.record.options().clock?);
    let left = round.time_left(record.turn()?, record.tree.ply())?.saturating_sub(RESERVE);
    let share = TimeControl::share(left.into(), u64::from(control.increment) * 1000, MOVES_TO_GO);
    Some(share.clamp(1, LONGEST_MOVE) as u32)
}
