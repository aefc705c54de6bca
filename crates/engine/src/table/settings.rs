//! Preferences that belong to no game, and take effect at once.

use serde::{Deserialize, Serialize};

use crate::{
    games::Game,
    stored::{Format, Unreadable},
};

const FORMAT: Format = Format { name: "parlour-settings", version: 1 };

/// A choice of colours that overrides the device's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// The player's preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Whether a stray click beeps.
    pub sound: bool,
    /// Whether Eliza remarks on the game.
    pub remarks: bool,
    /// The colours, or `None` to follow the device.
    pub theme: Option<Theme>,
    /// How long Master thinks about a move.
    pub seconds: u8,
}

/// The settings, and where the player was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Desk {
    pub settings: Settings,
    pub game: Game,
}

impl Default for Desk {
    fn default() -> Self {
        let settings = Settings { sound: true, remarks: true, theme: None, seconds: 1 };
        Self { settings, game: Game::default() }
    }
}

impl Desk {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.read(text)
    }

    pub fn write(&self) -> String {
        FORMAT.write(self)
    }
}
