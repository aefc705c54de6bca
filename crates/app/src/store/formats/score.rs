//! `parlour-score`.

use parlour_engine::format::{Format, Unreadable};
use serde::{Deserialize, Serialize};

pub const FORMAT: Format = Format { name: "parlour-score", noun: "Parlour's score", version: 2 };

/// Counts alone.
pub type V1 = Vec<(ColumnV1, TallyV1)>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ColumnV1 {
    pub game: String,
    pub level: String,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TallyV1 {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct V2 {
    /// The games that version 1 counted.
    pub earlier: V1,
    /// Each game since, as `1f3a 1798182000000 pounce easy WFA`: its id, when it ended, the game
    /// (`pentet/keryo` for a variant), the level, then Won, Lost or Drawn, moving First or Second, Alone or Helped.
    pub games: Vec<String>,
}

pub fn read(text: &str) -> Result<V2, Unreadable> {
    let contents = FORMAT.open(text)?;
    match contents.version {
        1 => Ok(V2 { earlier: contents.read()?, games: Vec::new() }),
        _ => contents.read(),
    }
}
