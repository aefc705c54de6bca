//! A position of Pounce that was set up by hand. The first player is to move.

use std::{collections::BTreeMap, fmt};

use super::{Board, Square, Squares};
use crate::game::{Impossible, Notation, Piece, Seat};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout {
    cats: [Option<Square>; 2],
    blocks: Squares,
}

impl Layout {
    pub fn of(pieces: &BTreeMap<Notation, Piece>, to_move: Seat) -> Self {
        let (mut cats, mut blocks) = ([None; 2], Squares::NONE);
        for (place, &piece) in pieces {
            match (Square::read(place), piece) {
                (square, Piece::Of(seat)) => cats[usize::from(seat != to_move)] = square,
                (Some(square), Piece::Block) => blocks = blocks | Squares::of(square),
                _ => {}
            }
        }
        Self { cats, blocks }
    }

    pub fn board(&self) -> Board {
        Board::set_up(self.cats, self.blocks)
    }

    pub fn check(&self) -> Result<(), Impossible> {
        if self.cats.contains(&None) {
            Err(Impossible::MissingCat)
        } else if self.board().moves().is_empty() {
            Err(Impossible::NoMove)
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [own, other] = self.cats.map(|cat| cat.map(|it| it.to_string()).unwrap_or_default());
        write!(f, "{own}-{other}{}", if self.blocks.is_empty() { "" } else { "-" })?;
        self.blocks.into_iter().try_for_each(|block| block.fmt(f))
    }
}
