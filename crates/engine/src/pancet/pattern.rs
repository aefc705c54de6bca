//! The pits, the stones in them, and sowing.
//!
//! ```text
//! A B    the computer's pits
//! C D    yours
//! ```

use std::fmt;

use crate::game::Seat;

/// The stones that a game has.
pub const STONES: u8 = 8;

/// One of the four pits. A move is the pit that it empties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pit {
    /// Far left.
    A,
    /// Far right.
    B,
    /// Near left.
    C,
    /// Near right.
    D,
}

impl Pit {
    /// In the order of a written pattern.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    /// Reads a pit's letter, in either case.
    pub fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pit| pit.letter().eq_ignore_ascii_case(text))
    }

    /// Who may sow from it.
    pub const fn owner(self) -> Seat {
        match self {
            Self::A | Self::B => Seat::Red,
            Self::C | Self::D => Seat::Green,
        }
    }

    /// The two pits of a seat, left then right.
    pub const fn of(seat: Seat) -> [Self; 2] {
        match seat {
            Seat::Red => [Self::A, Self::B],
            Seat::Green => [Self::C, Self::D],
        }
    }

    /// The pit that takes its place when the board is turned round.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    const fn clockwise(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::D,
            Self::D => Self::C,
            Self::C => Self::A,
        }
    }

    const fn letter(self) -> &'static str {
        ["A", "B", "C", "D"][self as usize]
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.letter())
    }
}

/// The stones in each pit, written ABCD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(pub(super) [u8; 4]);

/// Where the stones of one move go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sowing {
    /// The pit in which each stone lands, in order. Empty if there is nothing to sow.
    pub pits: Vec<Pit>,
    /// Whether the last stone lands in an empty pit, and so leaves the game.
    pub last_leaves: bool,
}

impl Pattern {
    /// Two stones in each pit.
    pub(super) const START: Self = Self([STONES / 4; 4]);

    /// How many stones lie in `pit`.
    pub const fn stones(self, pit: Pit) -> u8 {
        self.0[pit as usize]
    }

    /// How many stones are still in the game.
    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// Reads four digits, whether or not a game can come to them.
    pub(super) fn read(text: &str) -> Option<Self> {
        let digits: [u8; 4] = text.as_bytes().try_into().ok()?;
        digits.iter().all(u8::is_ascii_digit).then(|| Self(digits.map(|digit| digit - b'0')))
    }

    /// The pattern after sowing from `pit`, and the pit from which the last stone left, if it did.
    pub(super) fn sow(mut self, pit: Pit) -> (Self, Option<Pit>) {
        let mut last = pit;
        for _ in 0..std::mem::take(&mut self.0[pit as usize]) {
            last = last.clockwise();
            self.0[last as usize] += 1;
        }
        let leaves = self.stones(last) == 1;
        self.0[last as usize] -= u8::from(leaves);
        (self, leaves.then_some(last))
    }

    pub(super) fn sowing(self, pit: Pit) -> Sowing {
        let around = std::iter::successors(Some(pit.clockwise()), |pit| Some(pit.clockwise()));
        let pits = around.take(self.stones(pit).into()).collect();
        Sowing { pits, last_leaves: self.sow(pit).1.is_some() }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|stones| write!(f, "{stones}"))
    }
}
