//! What can be put on a board by hand, and why the position that results may be impossible.

use std::fmt;

use super::{position::Notation, side::Seat};

/// What stands on a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A seat's stone in Pentet, or its cat in Pounce.
    Of(Seat),
    /// A block in Pounce.
    Block,
    /// So many stones, in a pit of Pancet.
    Stones(u8),
}

/// Why no game can start from a position. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// A winning line stands, with these ends.
    Five([Notation; 2]),
    /// A side is credited with this many stones, which win, or with more.
    TooManyCaptures(u8),
    /// A side is credited with an odd number of stones, under a rule that takes only pairs.
    OddCaptures,
    /// A side is credited with stones, under a rule that takes none.
    NoCaptures,
    /// A stone is on this point, which the board lacks.
    OffBoard(Notation),
    /// A side has no cat.
    MissingCat,
    /// There are this many stones, and the game has only so many.
    TooManyStones(u8, u8),
    /// The side to move has no move.
    NoMove,
    /// The game has no set-up positions.
    NotOffered,
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Five([from, to]) => {
                write!(f, "Five already stand in line, from {from} to {to}: lift one of them.")
            }
            Self::TooManyCaptures(stones) => {
                write!(f, "{stones} captured stones win the game: give each side fewer.")
            }
            Self::OddCaptures => {
                f.write_str("Stones are captured in pairs here: give each side an even number.")
            }
            Self::NoCaptures => {
                f.write_str("Nothing is captured in this game: set both captures to 0.")
            }
            Self::OffBoard(point) => write!(f, "{point} is off the board: lift the stone there."),
            Self::MissingCat => f.write_str("A cat is missing: each side needs one on the board."),
            Self::TooManyStones(found, most) => {
                write!(
                    f,
                    "The pits hold {found} stones, and the game has only {most}: take some out."
                )
            }
            Self::NoMove => {
                f.write_str("The side to move has no move, so the game is over: give it one.")
            }
            Self::NotOffered => f.write_str("This game has no set-up positions."),
        }
    }
}

impl std::error::Error for Impossible {}
