//! Whose move is awaited, and how the game moves on: by a move, an undo or a resignation.

use parlour_engine::{
    game::{Level, Notation, Refusal, SWAP, Seat},
    record::Termination,
};

use super::{ending, learner};
use crate::{
    clocks::timing,
    effect::Effect,
    event::Happening,
    limits,
    notice::Refused,
    round::{Round, Stopwatch},
    session::Session,
    words,
};

/// Seconds from the end of one game to the start of the next.
const COUNTDOWN: u8 = 6;

/// The computer's progress with the move in the position shown.
#[derive(Default)]
pub struct ComputerMove {
    /// Whether it was asked to make a move that is a person's.
    pub is_asked: bool,
    /// How deep it has looked.
    pub depth: Option<u32>,
    /// Its move, held until the person has had time to see the last one.
    pub answer: Option<Notation>,
    /// Whether that time has passed.
    pub is_due: bool,
    /// The time that it has thought for, in a timed game.
    pub stopwatch: Stopwatch,
}

/// The activity of playing the person's own game.
#[derive(Default)]
pub struct Play {
    pub(super) computer: ComputerMove,
    /// Seconds of the countdown that have passed.
    pub(super) counted_down: u8,
}

impl Play {
    /// The level at which the computer is to choose the next move, if it is.
    pub(super) fn computer_to_move(&self, round: &Round) -> Option<Level> {
        let record = &round.record;
        let seat = record.turn().filter(|_| record.tree.is_at_end())?;
        limits::check_next_move(record).ok()?;
        let stand_in = || record.seats.level(seat.other()).unwrap_or(record.options().level());
        record.seats.level(seat).or_else(|| self.computer.is_asked.then(stand_in))
    }

    /// Whether the move that the computer is to choose is the learner's. Where it has no seat of its
    /// own, it stands in for Red.
    pub(super) fn is_learners_move(&self, round: &Round) -> bool {
        self.computer_to_move(round).is_some_and(|level| level.learns)
            && round.record.setup().layout.is_none()
            && round.record.turn() == round.learner_seat().or(Some(Seat::Red))
    }

    /// The seat for which a person may move now.
    pub(super) fn person_to_move(&self, round: &Round) -> Result<Seat, Refused> {
        if let Some(limit) = limit_reached(round) {
            return Err(Refused::Limit(limit));
        }
        match round.record.turn() {
            None => Err(Refused::Over),
            Some(_) if self.computer_to_move(round).is_some() => Err(Refused::Thinking),
            Some(seat) if !round.record.seats.is_person(seat) => Err(Refused::ComputersTurn),
            Some(seat)
                if round.correspondence.as_ref().is_some_and(|own| {
                    own.seat != seat || round.record.tree.ply() < own.settled
                }) =>
            {
                Err(Refused::FriendsTurn)
            }
            Some(seat) => Ok(seat),
        }
    }

    /// Seconds until the next game starts by itself.
    pub(super) fn countdown(&self, round: &Round) -> Option<u8> {
        round.progress.counting_down.then_some(COUNTDOWN.saturating_sub(self.counted_down))
    }

    /// Drops all that was about the position before.
    fn move_on(&mut self, session: &mut Session) {
        *self = Self::default();
        session.round.stay();
        timing::restart(&mut session.round, session.now.millis);
        self.time_the_computer(session);
    }

    /// Plays a move for whoever's turn it is. It becomes the game, and any moves that were undone
    /// stay in the tree as a variation.
    pub(super) fn make_move(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        let took = self.time_taken(session);
        let round = &mut session.round;
        let (branches, names) = (!round.record.tree.is_at_end(), round.names());
        let played = round.record.tree.play(text)?;
        round.record.adopt_line();
        let id = round.record.tree.cursor();
        if took.is_some() {
            round.record.tree.set_millis(id, took);
        }
        if played.notation == SWAP || branches {
            round.set_names(&names);
        }
        round.progress.link_seat.take_if(|seat| *seat != round.record.mover(id));
        if let Some(own) = &mut round.correspondence {
            (own.is_unsent, own.draw) = (true, None);
        }
        round.progress.helped |= branches;
        round.moves_changed();
        self.move_on(session);
        session.announce(words::play::played(&session.round.record, &played));
        if let Some(reason) = learner::reason(session) {
            session.announce(reason);
        }
        session.emit(Effect::Moved(played));
        match session.round.record.finish() {
            Some(finish) => ending::conclude(finish, session),
            None => session.tell(Happening::Moved),
        }
        Ok(())
    }

    /// Plays the computer's move, if it has been chosen and is due.
    pub(super) fn make_due_move(&mut self, session: &mut Session) {
        let is_due = self.computer.is_due;
        if let Some(notation) = self.computer.answer.take_if(|_| is_due) {
            self.make_move(&notation, session).expect("the computer chooses a legal move");
        }
    }

    /// Has the computer choose the next move, whichever seat's it is.
    pub(super) fn ask_computer(&mut self, round: &mut Round) {
        if round.record.turn().is_none()
            || self.computer_to_move(round).is_some()
            || round.correspondence.is_some()
        {
            return;
        }
        if !round.record.tree.is_at_end() {
            round.record.tree.end_at_cursor();
            round.record.adopt_line();
            round.moves_changed();
        }
        (round.progress.played, round.progress.helped) = (true, true);
        self.computer = ComputerMove { is_asked: true, ..ComputerMove::default() };
    }

    /// Shows the position after `ply` moves of the game.
    pub(super) fn seek(&mut self, ply: usize, session: &mut Session) {
        let from = session.round.record.tree.ply();
        session.round.record.tree.seek(ply);
        if session.round.record.tree.ply() != from {
            self.move_on(session);
            session.announce(words::play::ply(&session.round.record.tree));
            session.tell(Happening::Changed);
        }
    }

    /// Ends a game that the board has not decided.
    pub(super) fn terminate(&mut self, termination: Termination, session: &mut Session) {
        *self = Self::default();
        ending::terminate(termination, session);
    }

    /// Turns the computer's resignation down.
    pub(super) fn play_out(&mut self, session: &mut Session) {
        if can_play_out(&session.round) {
            (session.round.record.termination, session.round.progress.played_out) = (None, true);
            self.move_on(session);
            session.tell(Happening::Changed);
        }
    }
}

/// What stops a game that has not ended from going on.
pub fn limit_reached(round: &Round) -> Option<limits::Limit> {
    let record = &round.record;
    record.turn().filter(|_| record.tree.is_at_end())?;
    limits::check_next_move(record).err()
}

/// Who would give up if Resign were pressed: the person at this page, or of two the one to move.
/// There must be a game to give up.
pub fn resigner(round: &Round) -> Option<Seat> {
    let record = &round.record;
    let turn = record.turn().filter(|_| record.tree.is_at_end() && round.progress.played)?;
    let own = round.correspondence.as_ref().map(|own| own.seat).or(round.progress.link_seat);
    own.or_else(|| [turn, turn.other()].into_iter().find(|&seat| record.seats.is_person(seat)))
}

/// Whether the computer has resigned in the position shown, and could be asked to play on.
pub fn can_play_out(round: &Round) -> bool {
    matches!(round.record.termination_here(), Some(Termination::Resignation(seat)) if !round.record.seats.is_person(seat))
}
