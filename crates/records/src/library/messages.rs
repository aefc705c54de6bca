//! What the page and the library's worker tell each other. Files travel beside a message.

use parlour_engine::game::Game;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    catalog::{ListStart, Listing, Selection},
    entry::GameKey,
    explorer::Exploration,
    filter::{GameFilter, MoveSequence},
    losses::Loss,
};
use crate::{
    format::Format,
    round::{SavedRound, Stamp},
};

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
    /// Store these copies of games, which have been on a board.
    Keep(Vec<SavedRound>),
    /// List a page of games. The answer has the same number.
    List(u32, Box<GameFilter>, ListStart),
    /// Look up the position that this filter wants reached.
    Explore(Box<GameFilter>),
    /// Send the latest games of this kind that the player of this name lost.
    Losses(Game, String),
    /// Open the game with this key, at this position if one is given.
    Open(GameKey, Option<MoveSequence>),
    /// Send it, to have its title or its players' names changed.
    Fetch(GameKey),
    /// Send the games with this id: one, unless it was played on differently.
    Find(u64),
    /// Write these games as one file.
    Export(Selection, Format),
    /// Delete these games.
    Delete(Selection),
    /// Bring back the games that were deleted last.
    Undelete,
    /// Write a backup, of which this is the page's part.
    Backup(Value),
    /// Check the backup that comes with this, and hold its games until told what to do with them.
    ReadBackup,
    /// The page's part of that backup is good: merge its games, and these from that part.
    MergeBackup(Vec<SavedRound>),
    /// It is bad: forget them.
    DropBackup,
    /// Decode the file that comes with this. The answer has the same number.
    ReadText(u32),
    /// Read the first game of a text, and store nothing. Bare moves may be of this game. The answer
    /// has the same number.
    Read(u32, String, Game),
}

/// What the library says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// It has changed, so lists and look-ups are out of date.
    Changed(Condition),
    /// Files are being read, or have been.
    Reading(Reading),
    /// The database has all that these copies hold, or they have been deleted from it.
    Kept(Vec<Stamp>),
    /// The browser has erased the database.
    Lost,
    /// A page of games.
    Listed(u32, Listing),
    /// What is known of a position.
    Explored(Box<GameFilter>, Exploration),
    /// The games that the player of this name lost.
    Losses(String, Vec<Loss>),
    /// A game to open, and its title.
    Open(Box<SavedRound>, String),
    /// The game that was to be sent.
    Fetched(GameKey, Box<SavedRound>),
    /// The games with this id.
    Found(u64, Vec<SavedRound>),
    /// The files held this one game and nothing else.
    Only(Box<SavedRound>, String),
    /// Offer the file that comes with this under this name.
    Download(String),
    /// Games were deleted.
    Deleted(Deletion),
    /// So many of them are back.
    Undeleted(usize),
    /// A backup's games are good, and this is its page's part.
    BackupRead(Value),
    /// Why a backup was refused, as a clause.
    BackupRefused(String),
    /// A backup gave so many new games, and so many of its games could not be stored.
    Merged(usize, usize),
    /// A file's text, or a sentence on why it has none.
    Text(u32, Result<String, String>),
    /// A text's first game, or a sentence on why it has none.
    Read(u32, Result<Box<SavedRound>, String>),
}

/// What came of deleting games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deletion {
    /// How many are gone.
    pub gone: usize,
    /// How many only left the file that was listed, because they have another home too.
    pub shared: usize,
    /// Those that are gone and had been on a board, where a copy may still be.
    pub stamps: Vec<Stamp>,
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
    /// Whether stored games are still being loaded.
    pub is_loading: bool,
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
