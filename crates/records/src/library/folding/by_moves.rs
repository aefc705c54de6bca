//! Keys for a game that says nothing of its symmetries: a position is the moves that lead to it.

use parlour_engine::{
    game::{Notation, Position, Setup},
    symmetry::Symmetry,
};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::key::{Folding, rules_key};

pub fn start(position: Box<dyn Position>, setup: &Setup) -> Box<dyn Folding> {
    Box::new(Unfolded { key: rules_key(setup, ""), position })
}

struct Unfolded {
    position: Box<dyn Position>,
    key: u64,
}

impl Folding for Unfolded {
    fn play(&mut self, notation: &str) {
        self.position.play_written(notation).expect("a legal move");
        self.key = xxh3_64_with_seed(notation.as_bytes(), self.key);
    }

    fn keys(&self) -> [u64; Symmetry::COUNT] {
        [self.key; Symmetry::COUNT]
    }

    fn image(&self, notation: &str, _: Symmetry) -> u16 {
        self.candidates().iter().take_while(|&other| other != notation).count() as u16
    }

    fn candidates(&self) -> Vec<Notation> {
        self.position.legal_moves()
    }
}
