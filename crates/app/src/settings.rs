//! Preferences that take effect at once.

use std::collections::BTreeSet;

use parlour_engine::game::Game;
use serde::{Deserialize, Serialize};

/// A choice of colours that overrides the device's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

impl Theme {
    /// Its name in links and style sheets.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    /// The theme with this id.
    pub fn read(id: &str) -> Option<Self> {
        [Self::Light, Self::Dark].into_iter().find(|theme| theme.id() == id)
    }
}

/// Which of Parlour's own scripts Eliza speaks from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    /// Her own, which knows the games.
    Parlour,
    /// A therapist's, in the manner of 1966.
    Classic,
}

/// The person's preferences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Whether there is any sound: moves, captures, the end and the beep.
    pub sound: bool,
    /// Whether Eliza remarks on the game.
    pub remarks: bool,
    /// The colours, or `None` to follow the device.
    pub theme: Option<Theme>,
    /// How long a timed level thinks about a move.
    pub seconds: u8,
    /// Eliza's voice.
    pub voice: Voice,
    /// The games in which Study puts the moves' numbers on the board.
    pub numbered: BTreeSet<Game>,
    /// Whether Pentet's stones are black and white.
    pub is_monochrome: bool,
    /// What their friends are told that they are called, or nothing.
    pub name: String,
}

/// A change to one of the [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Of `sound`.
    Sound(bool),
    /// Of `remarks`.
    Remarks(bool),
    /// Of `theme`.
    Theme(Option<Theme>),
    /// Of `seconds`.
    Seconds(u8),
    /// Of `voice`.
    Voice(Voice),
    /// Of whether this game is `numbered`.
    Numbers(Game, bool),
    /// Of `is_monochrome`.
    Monochrome(bool),
    /// Of `name`.
    Name(String),
}
