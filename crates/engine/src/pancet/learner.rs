//! The memory as a [`Learner`]: written moves and stored text in and out.

use super::{Conclusion, Memory, MoveHistory, Pit};
use crate::{
    format::{Mergeable, Unreadable},
    game::{Basis, Decision, Learner, Learning, Notation, Rng, Seat, Sparring},
};

fn replay(starter: Seat, moves: &[Notation]) -> MoveHistory {
    MoveHistory::read(starter, moves).expect("legal moves of Pancet")
}

impl Mergeable for Memory {
    fn merge_text(&mut self, text: &str) -> Result<(), Unreadable> {
        Self::read(text).map(|other| self.merge(&other))
    }

    fn to_text(&self) -> String {
        self.write()
    }
}

impl Learner for Memory {
    fn decide(&self, starter: Seat, moves: &[Notation], seed: u64) -> Option<Decision> {
        let choice = self.choose(&replay(starter, moves), &mut Rng::new(seed))?;
        Some(Decision { notation: choice.pit.to_string(), basis: choice.basis })
    }

    fn opposite(&self, notation: &str) -> Notation {
        Pit::read(notation).expect("a legal move").opposite().to_string()
    }

    fn explain(&self, starter: Seat, moves: &[Notation]) -> Vec<Option<Basis>> {
        self.bases(&replay(starter, moves))
    }

    fn learn_from(&mut self, starter: Seat, moves: &[Notation], resigned: bool, id: Option<u64>) {
        let game = replay(starter, moves);
        let conclusion = if resigned { Conclusion::Resigned } else { Conclusion::Board };
        match id {
            Some(id) => _ = self.learn(&game, conclusion, id),
            None => self.relearn(&game),
        }
    }

    fn train_once(&mut self, sparring: Sparring, seed: u64) -> (Seat, Vec<Notation>) {
        let game = self.train(sparring, &mut Rng::new(seed)).game;
        (game.starter(), game.notations())
    }

    fn learn_from_training(&mut self, starter: Seat, moves: &[Notation], id: u64) {
        self.record(&replay(starter, moves), id, true);
    }

    fn learning(&self, starter: Seat, moves: &[Notation]) -> Learning {
        Learning {
            stored: self.stored_moves(&replay(starter, moves)),
            pruned: self.pruned(),
            games: self.totals().games(),
        }
    }

    fn clear(&mut self) {
        self.forget();
    }

    fn replace(&mut self, text: &str) -> Result<(), Unreadable> {
        Self::read(text).map(|other| self.import(other))
    }

    fn absorb(&mut self, text: &str) -> Result<(), Unreadable> {
        Self::read(text).map(|other| self.add_backup(other))
    }
}
