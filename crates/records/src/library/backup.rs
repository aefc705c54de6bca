//! The one file that holds everything: all that the page stores, and the library.

use std::fmt;

use parlour_engine::format::{Format, Unreadable};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{catalog::Catalog, entry::Entry, stored::StoredGame};
use crate::text;

const FORMAT: Format = Format { name: "parlour-backup", noun: "a Parlour backup", version: 1 };

/// The most bytes that a backup may have: that of half a million real games.
pub const LARGEST: u64 = 400_000_000;

/// Version 1 of the format.
#[derive(Serialize, Deserialize)]
pub struct Backup<Game = StoredGame> {
    /// The page's own part, which has a format and a version of its own, and which the page checks.
    pub page: Value,
    /// The library's games, not yet replayed.
    pub games: Vec<Game>,
}

/// Why a backup was refused. It displays as a clause, as [`Unreadable`] does.
#[derive(Debug)]
pub(super) enum BadBackup {
    TooLarge,
    Unavailable,
    Unreadable(Unreadable),
    /// The game with this number, from 1, cannot be replayed.
    Game(usize, Unreadable),
}

impl fmt::Display for BadBackup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "it is over {} MB", LARGEST / 1_000_000),
            Self::Unavailable => f.write_str("the browser could not read it"),
            Self::Unreadable(cause) => cause.fmt(f),
            Self::Game(number, cause) => write!(f, "{cause}, at game {number}"),
        }
    }
}

/// The file's text.
pub fn write(page: Value, catalog: &Catalog) -> String {
    FORMAT.write(&Backup { page, games: catalog.entries().map(|entry| &entry.stored).collect() })
}

/// Reads a file in any encoding.
pub fn read(bytes: Vec<u8>) -> Result<Backup, Unreadable> {
    let text = text::decode(&bytes).map_err(Unreadable::damaged)?;
    drop(bytes);
    if !text.trim_start().starts_with('{') {
        return Err(Unreadable::Foreign(FORMAT.noun));
    }
    FORMAT.open(&text)?.read()
}

/// Whether a file starts as a backup does.
pub fn is_backup(bytes: &[u8]) -> bool {
    // The cut may fall inside a character, and then a shorter start is text.
    let start = (253..=256).find_map(|end| text::decode(&bytes[..bytes.len().min(end)]).ok());
    start.is_some_and(|start| start.trim_start().starts_with('{') && start.contains(FORMAT.name))
}

/// Adds a game from a backup, and gives its id unless the library had it. No game takes another's
/// place: one that ended differently on two devices is kept twice.
pub fn merge(catalog: &mut Catalog, mut entry: Entry) -> Option<String> {
    let digest = entry.stored.digest();
    while let Some(held) = catalog.get(&entry.stored.id) {
        if held.stored.digest() == digest {
            return None;
        }
        entry.stored.id.push('+');
    }
    let id = entry.stored.id.clone();
    catalog.insert(entry);
    Some(id)
}
