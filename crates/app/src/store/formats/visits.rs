//! `parlour-visits`.

use std::collections::BTreeSet;

use parlour_engine::format::Format;
use serde::{Deserialize, Serialize};

use super::settings;

pub const FORMAT: Format =
    Format { name: "parlour-visits", noun: "a record of visits", version: 1 };

#[derive(Default, Serialize, Deserialize)]
pub struct V1 {
    /// When a tab was last chosen, and its game's id.
    pub tab: Option<(u64, String)>,
    /// The ids of the games in which the person has made a move.
    pub tried: BTreeSet<String>,
    /// Whether each game's first opponent is Adaptive.
    pub starts_adaptive: bool,
    /// Whether the browser has been asked to keep what is stored.
    pub has_asked_to_persist: bool,
}

impl From<&settings::V2> for V1 {
    fn from(old: &settings::V2) -> Self {
        Self {
            tab: old.get("game", |id| Some(id.into())),
            tried: old.under("tried.").map(|(game, ..)| game.into()).collect(),
            starts_adaptive: old.0.contains_key("adaptive"),
            has_asked_to_persist: false,
        }
    }
}
