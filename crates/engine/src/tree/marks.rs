//! What an author adds to a move besides words: marks on the board, and a verdict on the move.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Grid, Notation};

/// Something drawn on the board, at places that are named as moves are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardMark {
    /// From one place to another.
    Arrow(Notation, Notation),
    /// A circle.
    Ring(Notation),
    /// A triangle.
    Triangle(Notation),
    /// A square.
    Square(Notation),
    /// An X.
    Cross(Notation),
    /// Someone's text, as a rule one letter.
    Label(Notation, String),
}

impl BoardMark {
    /// The same mark with its places in their standard spelling.
    ///
    /// # Errors
    /// With the first of its places that `grid` lacks.
    pub fn on(mut self, grid: &Grid) -> Result<Self, String> {
        let places = match &mut self {
            Self::Arrow(from, to) => [Some(from), Some(to)],
            Self::Ring(at)
            | Self::Triangle(at)
            | Self::Square(at)
            | Self::Cross(at)
            | Self::Label(at, _) => [Some(at), None],
        };
        for place in places.into_iter().flatten() {
            *place = grid.spell(place).ok_or_else(|| place.clone())?;
        }
        Ok(self)
    }

    /// The places that it is on: an arrow's two ends, or else one.
    pub fn places(&self) -> impl Iterator<Item = &Notation> {
        let (first, second) = match self {
            Self::Arrow(from, to) => (from, Some(to)),
            Self::Ring(at)
            | Self::Triangle(at)
            | Self::Square(at)
            | Self::Cross(at)
            | Self::Label(at, _) => (at, None),
        };
        [first].into_iter().chain(second)
    }

    /// Whether there is nothing to draw: an arrow of no length, or a label with no text.
    pub(super) fn is_blank(&self) -> bool {
        match self {
            Self::Arrow(from, to) => from == to,
            Self::Label(_, text) => text.is_empty(),
            _ => false,
        }
    }
}

/// A verdict on a move. It displays as its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glyph {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

impl Glyph {
    /// Every one, in the order in which PGN numbers them from `$1`.
    pub const ALL: [Self; 6] = [
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Dubious,
    ];

    /// How it is written after a move.
    pub const fn sign(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    /// The one with this sign.
    pub fn read(sign: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|glyph| glyph.sign() == sign)
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.sign())
    }
}
