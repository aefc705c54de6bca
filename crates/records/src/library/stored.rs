//! One game as it is stored.

use parlour_engine::{
    format::{Format, Unreadable},
    game::Game,
    record::Record,
};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use crate::{file_game::FileGame, format, reader::Reader};

const FORMAT: Format =
    Format { name: "parlour-library-game", noun: "a game of the library", version: 1 };

/// How the id of a game that was finished here begins. The id of any other is in hexadecimal.
pub const PLAYED_HERE: &str = "here-";

/// Version 1 of the format. The game itself is a record's text, which every release must read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    /// Its key.
    pub id: String,
    /// When it came, in milliseconds since 1970.
    pub added: u64,
    /// The name of the file that it came from, unless it was played here.
    pub file: Option<String>,
    /// Its number among the games that came with it.
    pub number: usize,
    /// The game, in pente.org's format.
    pub record: String,
}

impl StoredGame {
    /// A game that has just ended. Should it end again, after an undo, it has the same id.
    pub fn finished(game_id: u64, record: &Record, now: u64) -> Self {
        let (id, record) = (format!("{PLAYED_HERE}{game_id:x}"), format::Format::Pgn.write(record));
        Self { id, added: now, file: None, number: 1, record }
    }

    /// The text to store.
    pub fn to_text(&self) -> String {
        FORMAT.write(self)
    }

    /// Reads stored text.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read()
    }

    /// Replays the game.
    pub fn open(&self) -> Result<FileGame, Unreadable> {
        let mut games =
            Reader::for_text(&self.record, Game::Pentet).map_err(Unreadable::damaged)?;
        games.next().expect("a file gives a game or an error").map_err(Unreadable::damaged)
    }

    /// The same for two copies of a game, wherever each was left off.
    pub(crate) fn digest(&self) -> u128 {
        let mut hasher = Xxh3::new();
        for line in self.record.split_inclusive('\n').filter(|line| !line.starts_with("[Shown")) {
            hasher.update(line.as_bytes());
        }
        hasher.digest128()
    }
}
