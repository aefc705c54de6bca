//! What the page and the library's worker tell each other. Files travel beside a message.

use parlour_engine::{game::Game, record::Record};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    catalog::{ListStart, Listing, Selection},
    explorer::Exploration,
    filter::{GameFilter, MoveSequence},
    stored::StoredGame,
};
use crate::format::Format;

/// The most faults that are named. A file of junk could have millions, and the rest are counted.
pub const MOST_FAULTS: usize = 200;

/// Something for the library to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Read the files that come with this, which have these names. Bare moves may be of this game.
    Import(Vec<String>, Game),
    /// The same, for a name and a text.
    ImportText(String, String, Game),
    /// Stop reading, and keep what has been read.
    Stop,
    /// Store these games, which were finished here.
    Keep(Vec<StoredGame>),
    /// List a page of games. The answer has the same number.
    List(u32, Box<GameFilter>, ListStart),
    /// Look a position up.
    Explore(MoveSequence),
    /// Open the game with this id, at this position if one is given.
    Open(String, Option<MoveSequence>),
    /// Write these games as one file.
    Export(Selection, Format),
    /// Delete these games.
    Delete(Selection),
    /// Write a backup, of which this is the page's part.
    Backup(Value),
    /// Check the backup that comes with this, and hold its games until told what to do with them.
    ReadBackup,
    /// The page's part of that backup is good: merge its games.
    MergeBackup,
    /// It is bad: forget them.
    DropBackup,
    /// Decode the file that comes with this. The answer has the same number.
    ReadText(u32),
}

/// What the library says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// It has changed, so lists and look-ups are out of date.
    Changed(Condition),
    /// Files are being read, or have been.
    Reading(Reading),
    /// Exactly these games, which were finished here, are now in the database.
    Kept(Vec<StoredGame>),
    /// A page of games.
    Listed(u32, Listing),
    /// What is known of a position.
    Explored(MoveSequence, Exploration),
    /// A game to open, and its title.
    Open(Box<Record>, String),
    /// The files held this one game and nothing else.
    Only(Box<Record>, String),
    /// Offer the file that comes with this under this name.
    Download(String),
    /// So many games were deleted. Those with these ids had never reached the database.
    Deleted(usize, Vec<String>),
    /// A backup's games are good, and this is its page's part.
    BackupRead(Value),
    /// Why a backup was refused, as a clause.
    BackupRefused(String),
    /// A backup gave so many new games.
    Merged(usize),
    /// A file's text, or a sentence on why it has none.
    Text(u32, Result<String, String>),
}

/// Why the browser would not store something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DatabaseFault {
    /// This page may not use the database.
    Denied,
    /// There is no room.
    Full,
}

/// What the library lacks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    /// Stored games that are still to be loaded.
    pub loading: usize,
    /// Stored games that this release cannot read. They are left as they are.
    pub unreadable: usize,
    /// Games that are in memory alone.
    pub unkept: usize,
    /// What went wrong when the database was last used.
    pub fault: Option<DatabaseFault>,
}

/// How the reading of some files stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// How far it has come.
    pub stage: Stage,
    /// Games that were read.
    pub good: usize,
    /// Games that could not be.
    pub bad: usize,
    /// The first few faults, of files and of games.
    pub faults: Vec<String>,
}

/// How far the reading of some files has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// So many hundredths have been read.
    Partway(u8),
    /// It was told to stop.
    Stopped,
    /// It is over.
    #[default]
    Done,
}
