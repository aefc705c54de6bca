//! A position of Pentet that was set up by hand. The first colour is to move.

use std::{collections::BTreeMap, fmt};

use super::{Board, Colour, Point, Rules};
use crate::game::{Impossible, Notation, Piece, Seat};

const SIDE: usize = Point::LARGEST as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout {
    /// For each colour, a bit for each point of the largest board, row by row.
    stones: [[u8; (SIDE * SIDE).div_ceil(8)]; 2],
    taken: [u8; 2],
}

impl Layout {
    pub fn of(pieces: &BTreeMap<Notation, Piece>, to_move: Seat, captures: [u8; 2]) -> Self {
        let taken = [to_move, to_move.other()].map(|seat| captures[seat.index()]);
        let mut stones = [[0; (SIDE * SIDE).div_ceil(8)]; 2];
        for (place, &piece) in pieces {
            if let (Some(point), Piece::Of(seat)) = (Point::read(place), piece) {
                let bit = usize::from(point.row()) * SIDE + usize::from(point.column());
                stones[usize::from(seat != to_move)][bit / 8] |= 1 << (bit % 8);
            }
        }
        Self { stones, taken }
    }

    fn points(&self, colour: Colour) -> impl Iterator<Item = Point> {
        let bits = &self.stones[colour.index()];
        let held = (0..SIDE * SIDE).filter(|bit| bits[bit / 8] >> (bit % 8) & 1 == 1);
        held.map(|bit| Point::new((bit % SIDE) as u8, (bit / SIDE) as u8))
    }

    fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        Colour::BOTH.into_iter().flat_map(|it| self.points(it).map(move |point| (point, it)))
    }

    pub fn board(&self, rules: Rules) -> Board {
        Board::set_up(rules, self.stones(), self.taken)
    }

    pub fn check(&self, rules: Rules) -> Result<(), Impossible> {
        Board::try_set_up(rules, self.stones(), self.taken).map(drop)
    }
}

impl Board {
    /// These stones, and those credited to each colour, with the first colour to move.
    ///
    /// # Errors
    /// If a game under `rules` could not go on from there.
    pub fn try_set_up(
        rules: Rules,
        stones: impl Iterator<Item = (Point, Colour)>,
        taken: [u8; 2],
    ) -> Result<Self, Impossible> {
        let stones: Vec<_> = stones.collect();
        let (board, play) = (Self::set_up(rules, stones.iter().copied(), taken), rules.play);
        let cell = |point| board.cell(point);
        for (point, _) in stones {
            let colour =
                board.stone(point).ok_or_else(|| Impossible::OffBoard(point.to_string()))?;
            if let Some(five) = play.fives(&cell, point, colour).next() {
                return Err(Impossible::Five(five.ends().map(|end| end.to_string())));
            }
        }
        let ([first, second], to_win) = (taken, play.capture.stones_to_win());
        // Only a poof can bring both sides to the target at once, and then the game goes on.
        let is_tie = play.poofs && first == second && first < 2 * to_win;
        if play.capture.longest() == 0 && taken != [0; 2] {
            Err(Impossible::NoCaptures)
        } else if first.max(second) >= to_win && !is_tie {
            Err(Impossible::TooManyCaptures(to_win))
        } else if play.counts_pairs() && (first | second) % 2 == 1 {
            Err(Impossible::OddCaptures)
        } else if board.moves().next().is_none() {
            Err(Impossible::NoMove)
        } else {
            Ok(board)
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for colour in Colour::BOTH {
            self.points(colour).try_for_each(|point| point.fmt(f))?;
            f.write_str("-")?;
        }
        write!(f, "{}-{}", self.taken[0], self.taken[1])
    }
}
