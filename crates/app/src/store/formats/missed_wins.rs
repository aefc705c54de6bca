//! `parlour-missed-wins`.

use std::{collections::BTreeMap, ops::Not};

use parlour_engine::format::Format;
use serde::{Deserialize, Serialize};

use super::settings;
use crate::{link::Params, puzzles::Diagram};

pub const FORMAT: Format =
    Format { name: "parlour-missed-wins", noun: "a list of missed wins", version: 1 };

#[derive(Default, Serialize, Deserialize)]
pub struct V1 {
    /// By the puzzle's id, which spells the position out.
    pub wins: BTreeMap<String, WinV1>,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WinV1 {
    /// When a review last found it or the person removed it, in milliseconds since 1970.
    pub time: u64,
    /// The most plies that the win takes.
    pub plies: u16,
    /// Whom the game was against, if that is known.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub opponent: String,
    /// Whether the person has since found it, at whatever try.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_solved: bool,
    /// Whether they have taken it off the list.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_removed: bool,
}

/// Reads `QUERY PLIES`. The name was a hash that depended on the build, and is of no use.
fn read_win((_, time, text): (&str, u64, &str)) -> Option<(WinV1, String)> {
    let (query, plies) = text.split_once(' ')?;
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let params = Params(pairs.map(|(name, value)| (name.into(), value.into())).collect());
    Some((
        WinV1 { time, plies: plies.parse().ok()?, ..WinV1::default() },
        Diagram::linked(&params)?.id(),
    ))
}

impl From<&settings::V2> for V1 {
    fn from(old: &settings::V2) -> Self {
        let mut wins: Vec<_> = old.under("missed.").filter_map(read_win).collect();
        // Two builds may have kept one position under two names. The later stands.
        wins.sort();
        Self { wins: wins.into_iter().map(|(win, id)| (id, win)).collect() }
    }
}
