//! Turns: making moves, ending games and starting the next.

use super::{Column, Effect, Round, Sight, Table};
use crate::{
    game::{Refusal, Seat},
    talk::{Finish, Happening},
};

/// Seconds from the end of one game to the start of the next.
const COUNTDOWN: u8 = 6;

impl Table {
    /// Seconds until the next game starts by itself.
    pub const fn countdown(&self) -> Option<u8> {
        self.sight.countdown
    }

    /// Whether the next move is the computer's to choose, and it is choosing.
    pub fn is_computers_move(&self) -> bool {
        let round = self.round();
        let its_turn = |seat| self.sight.asked || !round.options.is_person(seat);
        round.history.is_latest() && round.turn().is_some_and(its_turn) && !self.mind.is_training()
    }

    /// Whether a person may move now.
    pub fn is_persons_move(&self) -> bool {
        self.may_move().is_ok()
    }

    fn may_move(&self) -> Result<(), &'static str> {
        let round = self.round();
        match round.turn() {
            _ if self.mind.is_training() => Err("Pancet is training. Stop it to play."),
            None => Err("The game is over. Press New Game for another."),
            Some(_) if self.is_computers_move() => Err("Wait a moment: it is the computer's turn."),
            Some(seat) if !round.options.is_person(seat) => {
                Err("It is the computer's turn here. Step to a turn of yours, or let it move.")
            }
            Some(_) => Ok(()),
        }
    }

    pub(super) fn person_moves(&mut self, text: &str) -> Result<(), String> {
        self.may_move()?;
        self.play(text).map_err(|refusal| refusal.0)?;
        self.round_mut().marks.played = true;
        Ok(())
    }

    pub(super) fn ask_computer(&mut self) {
        if self.round().turn().is_some() && !self.is_computers_move() {
            self.mind.stop_training();
            let round = self.round_mut();
            if !round.history.is_latest() {
                round.history.cut();
                round.moves_changed();
            }
            (round.marks.played, round.marks.helped) = (true, true);
            self.position_changed();
            self.sight.asked = true;
        }
    }

    /// Plays a move for whoever's turn it is.
    pub(super) fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let round = self.round_mut();
        let (seat, branches) = (round.seat_at(round.history.place()), !round.history.is_latest());
        let played = round.history.play(text)?;
        round.marks.helped |= branches;
        round.moves_changed();
        self.position_changed();
        self.effects.push(Effect::Announce(self.move_words(seat, &played)));
        self.effects.extend(self.thought().map(Effect::Announce));
        let captured = self.pairs().is_some() && !played.taken.is_empty();
        self.effects.push(Effect::Moved(played));
        match self.round().finish() {
            Some(finish) => self.conclude(&finish),
            None if captured => self.remark(Happening::Capture(seat)),
            None => {}
        }
        Ok(())
    }

    /// Counts a game that has just ended, unless it had ended before, and lets Pancet learn.
    pub(super) fn conclude(&mut self, finish: &Finish) {
        let game = self.game();
        let round = self.round_mut();
        let counts = !round.marks.counted && !round.options.two_players;
        round.marks.counted = true;
        round.marks.loser = finish.winner.map(Seat::other);
        let column = Column { game, level: round.options.level, helped: round.marks.helped };
        if counts {
            self.change_score(|score| score.count(column, finish.winner));
        }
        let learnt = self.round().has_learner() && self.learn(counts);
        self.remark(self.ending_happening(finish, learnt));
        // Someone who is studying the game would not thank us for clearing it away.
        self.sight.countdown = (!self.analysing).then_some(COUNTDOWN);
    }

    pub(super) fn new_game(&mut self) {
        let sitting = self.sitting_mut();
        sitting.round = sitting.round.next(sitting.pending);
        sitting.shelf.retain(Round::is_worth_keeping);
        self.analysing = false;
        self.round_changed();
        self.effects.push(Effect::Announce("New game.".into()));
    }

    /// The automatic next game keeps the options last applied.
    pub(super) fn next_game(&mut self) {
        let round = self.round_mut();
        let origin = round.marks.origin;
        *round = round.next(round.options);
        round.marks.origin = origin;
        self.note = None;
        self.round_changed();
        self.effects.push(Effect::Announce("New game.".into()));
    }

    /// Forgets all that was known of the last position, and so disowns any search of it.
    pub(super) fn position_changed(&mut self) {
        self.sight = Sight::default();
        self.schedule.move_on();
    }

    /// Forgets all that was known of the last game on the board.
    pub(super) fn round_changed(&mut self) {
        self.review = None;
        self.mind.leave_game();
        self.position_changed();
    }
}
