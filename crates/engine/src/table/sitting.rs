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

pub(super) struct Sitting {
    /// The options on the control panel, waiting for New Game.
    pub pending: Options,
    pub round: Round,
    /// The game that a link or a record pushed aside.
    pub shelf: Option<Round>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Saved {
    pending: Options,
    round: SavedRound,
    shelf: Option<SavedRound>,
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
        Self { pending: options, round: Round::first(game, options, seed), shelf: None }
    }

    /// Puts a game from elsewhere on the board, and says whether the player's own went on the shelf.
    pub fn admit(&mut self, round: Round) -> bool {
        self.pending = round.options;
        let mut old = std::mem::replace(&mut self.round, round);
        let shelved = old.is_begun() && (old.marks.origin == Origin::Own || self.shelf.is_none());
        if shelved {
            old.marks.origin = Origin::Own;
            self.shelf = Some(old);
        }
        shelved
    }

    /// Swaps the game on the board with the one on the shelf.
    pub fn swap(&mut self) {
        if let Some(shelved) = self.shelf.take() {
            self.pending = shelved.options;
            let old = std::mem::replace(&mut self.round, shelved);
            self.shelf = old.is_begun().then_some(old);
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
            shelf: self.shelf.as_ref().map(save),
        }
    }

    /// Reads stored text, and checks every option and move in it.
    pub fn read(game: Game, text: &str) -> Result<Self, Unreadable> {
        let saved: Saved = FORMAT.read(text)?;
        let restore = |round: SavedRound| round.restore(game).map_err(Unreadable::Damaged);
        saved.pending.check(game).map_err(Unreadable::Damaged)?;
        let shelf = saved.shelf.map(restore).transpose()?;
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
