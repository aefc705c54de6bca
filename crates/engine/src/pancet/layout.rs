//! A position of Pancet that was set up by hand.

use std::{collections::BTreeMap, fmt};

use super::{Board, Pattern, Pit, STONES, board::Turn};
use crate::game::{Impossible, Notation, Piece, Seat};

/// The stones in each pit in the order of sowing, the mover's two first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout([u8; 4]);

const fn pits(mover: Seat) -> [Pit; 4] {
    match mover {
        Seat::Red => [Pit::A, Pit::B, Pit::D, Pit::C],
        Seat::Green => [Pit::D, Pit::C, Pit::A, Pit::B],
    }
}

impl Layout {
    pub fn of(pieces: &BTreeMap<Notation, Piece>, to_move: Seat) -> Self {
        Self(pits(to_move).map(|pit| match pieces.get(&pit.to_string()) {
            Some(&Piece::Stones(stones)) => stones,
            _ => 0,
        }))
    }

    pub fn read(text: &str) -> Option<Self> {
        Pattern::read(text).map(|digits| Self(digits.0))
    }

    pub fn board(&self, starter: Seat) -> Board {
        let mut pattern = Pattern([0; 4]);
        for (pit, stones) in pits(starter).into_iter().zip(self.0) {
            pattern.0[pit as usize] = stones;
        }
        Board { turn: Turn { pattern, ..Turn::first(starter) }, starter }
    }

    pub fn check(&self) -> Result<(), Impossible> {
        match self.0.iter().sum() {
            total if total > STONES => Err(Impossible::TooManyStones(total, STONES)),
            _ if self.0[..2] == [0; 2] => Err(Impossible::NoMove),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Pattern(self.0).fmt(f)
    }
}
