//! Changing a game's title and its players' names. Each key is stored as a move is.

use parlour_records::{
    library::GameKey,
    round::{Field, Round, SavedRound},
};

use crate::{session::Session, store::Writer};

pub struct Renaming {
    pub key: GameKey,
    /// What each [`Field`] holds.
    pub typed: [String; 3],
    /// The game and its writer, unless it is the one on the board.
    aside: Option<(Round, Writer)>,
    id: u64,
}

impl Renaming {
    pub fn begin(key: GameKey, saved: &SavedRound, session: &mut Session) -> Self {
        let mut round = saved.restore().expect("the library has replayed it");
        let (id, typed) = (round.id, Field::ALL.map(|field| field.get(&round)));
        session.previous.take_if(|previous| previous.id == id);
        let shown = &mut session.round;
        // A file of the game on the board may have joined it, and added nothing.
        let is_same = |it: &Round| {
            it.record.tree == round.record.tree && Field::ALL.map(|field| field.get(it)) == typed
        };
        if shown.id == id && is_same(shown) {
            shown.clock.join(&round.clock);
        }
        let is_on_board = session.round.id == id && session.round.clock.covers(&round.clock);
        let own = session.boards.own(&mut session.profile.storage, saved.game);
        round.is_borrowed = own.is_none_or(|own| own.stamp.id != id);
        let writer = session.boards.writer(&round);
        Self { key, typed, aside: (!is_on_board).then_some((round, writer)), id }
    }

    pub fn change(&mut self, field: Field, text: &str, session: &mut Session) {
        self.typed[field as usize] = text.into();
        match &mut self.aside {
            Some((round, writer)) => {
                field.set(round, text);
                writer.save(&mut session.profile.storage, round, session.now);
                session.boards.is_due = true;
            }
            None if session.round.id == self.id => field.set(&mut session.round, text),
            None => {}
        }
    }
}
