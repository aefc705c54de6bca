//! All that belongs to one game's tab, and the form in which it is stored.

use serde::{Deserialize, Serialize};

use super::{
    History, Options, Round,
    round::{Marks, Origin},
};
use crate::{
    game::Seat,
    games::Game,
    stored::{Format, Unreadable},
};

const FORMAT: Format = Format { name: "parlour-sitting", version: 1 };

const SHELF_ROOM: usize = 8;

pub(super) struct Sitting {
    /// The options on the control panel, waiting for New Game.
    pub pending: Options,
    pub round: Round,
    /// The games that links and records pushed aside, the latest last. The player's own is here
    /// even if it had not begun, for the sake of its options.
    pub shelf: Vec<Round>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Saved {
    pending: Options,
    round: SavedRound,
    shelf: Vec<SavedRound>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SavedRound {
    options: Options,
    starter: Seat,
    moves: Vec<String>,
    place: usize,
    marks: Marks,
}

impl Sitting {
    pub fn new(game: Game, seed: u64) -> Self {
        let options = Options::usual(game);
        Self { pending: options, round: Round::first(game, options, seed), shelf: Vec::new() }
    }

    /// Puts a game on the board, and gives back the one that was there.
    fn lay(&mut self, round: Round) -> Round {
        self.pending = round.options;
        std::mem::replace(&mut self.round, round)
    }

    fn own_on_shelf(&self) -> Option<usize> {
        self.shelf.iter().rposition(|round| round.marks.origin == Origin::Own)
    }

    /// Puts a game from elsewhere on the board, and says whether one that matters was put aside.
    pub fn admit(&mut self, round: Round) -> bool {
        let old = self.lay(round);
        let matters = old.is_worth_keeping();
        if matters || old.marks.origin == Origin::Own {
            if self.shelf.len() >= SHELF_ROOM {
                self.shelf.remove(usize::from(self.own_on_shelf() == Some(0)));
            }
            self.shelf.push(old);
        }
        matters
    }

    /// Brings back the latest game that was put aside. Asked again and again, it goes round them all.
    pub fn resume(&mut self) {
        self.shelf.retain(Round::is_worth_keeping);
        if let Some(old) = self.shelf.pop().map(|round| self.lay(round)) {
            self.shelf.insert(0, old);
        }
    }

    /// Where the player's own game is shelved, if a link's game should give way to it.
    fn home(&self) -> Option<usize> {
        let prevails = |&at: &usize| self.shelf[at].marks.played || !self.round.is_worth_keeping();
        self.own_on_shelf().filter(|_| self.round.marks.origin == Origin::Link).filter(prevails)
    }

    /// The options that are the player's own, and not those of a link that they only looked at.
    pub fn own_options(&self) -> Options {
        let home = self.home().filter(|_| !self.round.marks.played);
        home.map_or(&self.round, |at| &self.shelf[at]).options
    }

    /// For a visit with no link: goes back to the player's own game.
    pub fn go_home(&mut self) {
        if let Some(own) = self.home().map(|at| self.shelf.remove(at)) {
            self.admit(own);
        }
    }

    pub fn saved(&self) -> Saved {
        let save = |round: &Round| SavedRound {
            options: round.options,
            starter: round.history.setup().starter,
            moves: round.history.moves().to_vec(),
            place: round.history.place(),
            marks: round.marks.clone(),
        };
        Saved {
            pending: self.pending,
            round: save(&self.round),
            shelf: self.shelf.iter().map(save).collect(),
        }
    }

    /// Reads stored text, and checks every option and move in it.
    pub fn read(game: Game, text: &str) -> Result<Self, Unreadable> {
        let saved: Saved = FORMAT.read(text)?;
        let restore = |round: SavedRound| round.restore(game).map_err(Unreadable::Damaged);
        saved.pending.check(game).map_err(Unreadable::Damaged)?;
        let shelf = saved.shelf.into_iter().map(restore).collect::<Result<_, _>>()?;
        Ok(Self { pending: saved.pending, round: restore(saved.round)?, shelf })
    }
}

impl Saved {
    pub fn write(&self) -> String {
        FORMAT.write(self)
    }
}

impl SavedRound {
    fn restore(self, game: Game) -> Result<Round, String> {
        self.options.check(game)?;
        let (mut history, fault) =
            History::replayed(game, self.options.setup(self.starter), &self.moves);
        if let Some(fault) = fault {
            return Err(fault);
        }
        history.seek(self.place);
        Ok(Round { options: self.options, history, marks: self.marks })
    }
}
