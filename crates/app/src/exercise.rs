//! The board while a lesson, a puzzle or a demonstration has borrowed it. Nothing that is played
//! on it is stored or counted.

use std::collections::VecDeque;

use parlour_engine::{
    game::{Controller, Notation, Position, Refusal, Seat, Seats, Setup},
    record::Record,
    tree::GameTree,
};

use crate::{
    activity::{Screen, Status, Wait},
    event::Happening,
    games::{self, switching},
    host::Standing,
    round::{Origin, Round},
    session::Session,
};

/// A position that has been posed, and the moves made from it. The person is Green.
pub struct Exercise {
    record: Record,
    /// The ply of the position that was posed.
    posed_ply: usize,
    /// Legal moves that are to be played, one after each pause.
    queue: VecDeque<Notation>,
    /// Counts changes, so that each one starts a pause afresh.
    changes: usize,
}

impl Exercise {
    /// Poses the position after `moves`, which must be legal.
    pub fn pose(setup: Setup, moves: &[Notation], session: &mut Session) -> Self {
        let (tree, fault) = GameTree::replay(setup, moves);
        assert!(fault.is_none(), "an exercise is posed from legal moves");
        let seats = Seats([Controller::Person, Controller::Computer(setup.game.strongest())]);
        session.tell(Happening::Changed);
        Self {
            posed_ply: tree.ply(),
            record: Record { seats, ..Record::new(tree) },
            queue: VecDeque::new(),
            // Another exercise may be posed in this one's place during a pause.
            changes: session.rng.bits() as u16 as usize,
        }
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The position shown.
    pub fn position(&self) -> &dyn Position {
        self.record.tree.position()
    }

    /// The moves on the board since the position was posed.
    pub fn played(&self) -> Vec<Notation> {
        self.record.tree.played().split_off(self.posed_ply)
    }

    /// Plays and shows a move for whoever's turn it is, and returns it as the game writes it.
    pub fn play(&mut self, text: &str, session: &mut Session) -> Result<Notation, Refusal> {
        let tree = &mut self.record.tree;
        let played = tree.play(text)?;
        tree.promote(tree.cursor());
        let notation = played.notation.clone();
        session.output.refusal = None;
        session.show_move(&self.record, played);
        self.changes += 1;
        Ok(notation)
    }

    /// Takes back all but the first `kept` of the moves [played](Self::played), and empties the
    /// queue. They stay in the record as a variation.
    pub fn take_back(&mut self, kept: usize) {
        self.record.tree.seek(self.posed_ply + kept);
        self.record.tree.end_at_cursor();
        self.queue([]);
    }

    /// Queues legal moves, in the place of any that were waiting.
    pub fn queue(&mut self, moves: impl IntoIterator<Item = Notation>) {
        self.queue = moves.into_iter().collect();
        self.changes += 1;
    }

    /// Whether a queued move is yet to be played.
    pub fn has_queued(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Plays the first move of the queue, and returns it.
    pub fn play_queued(&mut self, session: &mut Session) -> Option<Notation> {
        let next = self.queue.pop_front()?;
        Some(self.play(&next, session).expect("a queued move is legal"))
    }

    /// A pause that starts again whenever the board or the queue changes.
    pub const fn pause(&self, millis: u32) -> Wait {
        Wait { millis, occasion: self.changes }
    }

    /// Opens the position that was posed on the analysis board, with every move tried from it. Its
    /// steps follow the `solution`.
    pub fn analyse(&self, solution: &[Notation], session: &mut Session) {
        let mut tree = self.record.tree.clone();
        let posed = tree.line()[self.posed_ply];
        let end = tree.add_line(posed, solution).pop().unwrap_or(posed);
        tree.promote(end);
        tree.follow(end, self.posed_ply);
        let round = switching::new_round(tree, Origin::Exercise, session).for_analysis();
        // New Game is then the person's own kind of game, and not the exercise's.
        switching::replace(Round { pending: session.round.pending, ..round }, session);
    }

    /// What a host page is told. A wrong move will be taken back, so the game that is played out
    /// to refute it is not lost, and it is not the person's turn until then.
    pub fn standing(&self, takes_move: bool) -> Standing {
        let standing = Standing::of(&self.record);
        let is_won = self.record.finish().is_some_and(|finish| finish.winner == Some(Seat::Green));
        if takes_move || is_won {
            return standing;
        }
        Standing { turn: Some("computer"), result: None, ..standing }
    }

    /// What every exercise shows, with `status` in the turn indicator.
    pub fn screen(&self, status: impl Into<String>) -> Screen {
        let status = Status { text: status.into(), seat: self.record.turn(), ..Status::default() };
        Screen { status, way_out: Some(games::view::way_out()), ..Screen::default() }
    }
}
