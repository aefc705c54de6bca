//! The rules of the opening: where the first stones may go, who lays them, and who gets which.

use std::fmt;

use super::Point;
use crate::game::{Player, SWAP};

/// How a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The first stone goes on the centre, except in Gomoku on 15×15.
    Centre,
    /// And the third at least three points from it.
    Tournament,
    /// And not three or four points from it along its row or column either.
    G,
    /// The first player lays four stones anywhere, and the second chooses a colour.
    D,
    /// The first player lays three. The second chooses a colour, or lays two more and lets the
    /// first choose.
    Swap2,
}

/// A move that lays no stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The first player has the first colour.
    Keep,
    /// The second player has it.
    Swap,
    /// The chooser lays two more stones, and the other chooses.
    Add,
}

/// What is to be done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// This player lays stones of both colours, until so many have been laid.
    Laying(Player, usize),
    /// This player makes one of these picks.
    Choosing(Player, &'static [Pick]),
    /// Each player has a colour.
    Playing,
}

impl Pick {
    /// Every one.
    pub const ALL: [Self; 3] = [Self::Keep, Self::Swap, Self::Add];

    /// How it is written.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Keep => "keep",
            Self::Swap => SWAP,
            Self::Add => "add",
        }
    }

    /// Reads its word, in either case.
    pub fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pick| pick.word().eq_ignore_ascii_case(text))
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl Opening {
    /// Whether a player chooses a colour.
    pub const fn has_swap(self) -> bool {
        matches!(self, Self::D | Self::Swap2)
    }

    /// Whether it limits where the third stone goes.
    pub const fn limits_third_stone(self) -> bool {
        matches!(self, Self::Tournament | Self::G)
    }

    /// Whether it keeps the third stone off `point`.
    pub fn bars(self, point: Point, centre: Point) -> bool {
        let is_in_line = point.row() == centre.row() || point.column() == centre.column();
        let nearest = if self == Self::G && is_in_line { 5 } else { 3 };
        self.limits_third_stone() && point.distance(centre) < nearest
    }

    /// The stage after so many stones, given the latest pick.
    pub const fn stage(self, stones: usize, picked: Option<Pick>) -> Stage {
        const COLOURS: &[Pick] = &[Pick::Keep, Pick::Swap];
        let (layer, laid, picks): (_, _, &[_]) = match (self, picked) {
            (Self::D, None) => (Player::First, 4, COLOURS),
            (Self::Swap2, None) => (Player::First, 3, &Pick::ALL),
            (Self::Swap2, Some(Pick::Add)) => (Player::Second, 5, COLOURS),
            _ => return Stage::Playing,
        };
        if stones < laid {
            Stage::Laying(layer, laid)
        } else {
            Stage::Choosing(layer.other(), picks)
        }
    }
}
