//! The one file that holds everything: all that the page stores, and the library.

use std::fmt;

use parlour_engine::format::{Format, Unreadable};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{earlier, stored::StoredGame};
use crate::text;

const FORMAT: Format = Format { name: "parlour-backup", noun: "a Parlour backup", version: 2 };

/// The most bytes that a backup may have: that of 400,000 real games.
pub const LARGEST: u64 = 400_000_000;

/// The format. In version 1, its games were of version 1 too.
#[derive(Serialize, Deserialize)]
pub struct Backup<Game = StoredGame> {
    /// The page's own part, which has a format and a version of its own, and which the page checks.
    pub page: Value,
    /// The library's games, not yet replayed.
    pub games: Vec<Game>,
}

/// A game of a backup that has been read.
pub struct BackupGame(Version);

enum Version {
    One(earlier::V1),
    Two(StoredGame),
}

impl BackupGame {
    /// Replays it.
    pub fn check(self) -> Result<StoredGame, Unreadable> {
        match self.0 {
            Version::One(old) => old.migrate(),
            Version::Two(game) if game.copies.iter().any(|copy| copy.round.stamp.id != game.id) => {
                Err(Unreadable::damaged("a copy of it has another id"))
            }
            Version::Two(game) => game.games().map(|_| game),
        }
    }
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
pub fn write(page: Value, games: Vec<StoredGame>) -> String {
    FORMAT.write(&Backup { page, games })
}

/// Reads a file in any encoding.
pub fn read(bytes: Vec<u8>) -> Result<Backup<BackupGame>, Unreadable> {
    let text = text::decode(&bytes).map_err(Unreadable::damaged)?;
    drop(bytes);
    if !text.trim_start().starts_with('{') {
        return Err(Unreadable::Foreign(FORMAT.noun));
    }
    let contents = FORMAT.open(&text)?;
    Ok(if contents.version == 1 {
        let Backup { page, games } = contents.read()?;
        Backup { page, games: games.into_iter().map(|old| BackupGame(Version::One(old))).collect() }
    } else {
        let Backup { page, games } = contents.read()?;
        Backup { page, games: games.into_iter().map(|new| BackupGame(Version::Two(new))).collect() }
    })
}

/// Whether a file starts as a backup does.
pub fn is_backup(bytes: &[u8]) -> bool {
    // The cut may fall inside a character, and then a shorter start is text.
    let start = (253..=256).find_map(|end| text::decode(&bytes[..bytes.len().min(end)]).ok());
    start.is_some_and(|start| start.trim_start().starts_with('{') && start.contains(FORMAT.name))
}
