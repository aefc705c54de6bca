//! Play under a clock: timing each move, pausing, and the end of a game whose time has run out.

use parlour_engine::record::Termination;

use super::turns::Play;
use crate::{activity::Clocks, clocks::timing, round::Stopwatch, session::Session};

/// A running clock ticks each second. After so many milliseconds without any event, the page must
/// have been asleep.
const ASLEEP: u64 = 2500;

impl Play {
    /// The stopwatch of whoever is to move.
    fn stopwatch(&self, session: &Session) -> Stopwatch {
        match timing::person_on_the_clock(&session.round) {
            Some(_) => session.round.progress.stopwatch,
            None => self.computer.stopwatch,
        }
    }

    /// The clocks in the position shown.
    pub(super) fn read_clocks(&self, session: &Session) -> Option<Clocks> {
        let (round, now) = (&session.round, session.now.millis);
        timing::read(round, round.record.tree.ply(), self.stopwatch(session), now)
    }

    /// What the move that is about to be made has taken, if it is timed. The first that a person
    /// makes is not, for their stopwatch has never run.
    pub(super) fn time_taken(&self, session: &Session) -> Option<u32> {
        let (round, stopwatch) = (&session.round, self.stopwatch(session));
        let is_persons = timing::person_on_the_clock(round).is_some();
        let is_timed =
            round.record.tree.is_at_end() && !(is_persons && stopwatch == Stopwatch::default());
        timing::on_the_clock(round).filter(|_| is_timed).map(|_| stopwatch.read(session.now.millis))
    }

    /// The computer is charged only while it can think: not while the page sleeps or its worker has
    /// failed, nor while its move is held for the person to follow. So nobody wins by leaving.
    pub(super) fn time_the_computer(&mut self, session: &Session) {
        let (round, now) = (&session.round, session.now.millis);
        let is_thinking = timing::on_the_clock(round).is_some()
            && self.computer_to_move(round).is_some()
            && !self.is_learners_move(round)
            && self.computer.answer.is_none()
            && !session.cannot_search();
        let stopwatch = &mut self.computer.stopwatch;
        stopwatch.since.take_if(|since| now.saturating_sub(*since) > ASLEEP);
        stopwatch.run(is_thinking, now);
    }

    /// Ends the game if the side to move has no time left, and says whether it did.
    pub(super) fn call_time(&mut self, session: &mut Session) -> bool {
        self.time_the_computer(session);
        let seat =
            timing::on_the_clock(&session.round).filter(|_| session.round.record.tree.is_at_end());
        let late = seat
            .filter(|seat| self.read_clocks(session).is_some_and(|it| it.left[seat.index()] == 0));
        late.map(|seat| self.terminate(Termination::Time(seat), session)).is_some()
    }
}

/// Stops a person's clock, or starts it again. Against the computer, a pause is help.
pub fn pause(session: &mut Session) {
    let round = &mut session.round;
    if timing::person_on_the_clock(round).is_some() && round.record.tree.is_at_end() {
        let was_paused = round.progress.stopwatch.since.is_none();
        round.progress.stopwatch.run(was_paused, session.now.millis);
        if !was_paused {
            round.mark_helped();
        }
    }
}
