//! Record files, read as people really save or type them, and written as pente.org does or as SGF.
//!
//! A [`Reader`] tells the format (`pgn`, `sgf`, `archive`, `list`), and each of those hands headers
//! and moves to a `builder`, which replays them. [`text`] decodes the bytes.
//! `docs/records.md` says what is accepted.
//!
//! ```
//! use parlour_records::{Format, Reader};
//!
//! let record = Reader::new(b"k10 n11 (o9) n10 0-1".to_vec())?.next().unwrap()?;
//! assert_eq!(record.main_line(), ["K10", "N11", "N10"]);
//! assert!(Format::Pgn.write(&record).ends_with("1. K10 N11 (1... O9) 2. N10 0-1\r\n\r\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod builder;
mod comment;
mod error;
mod header;
mod limits;
mod list;
pub mod pente;
mod pgn;
mod reader;
mod record;
mod saving;
mod scanner;
mod sgf;
mod steps;
#[cfg(test)]
mod tests;
pub mod text;
mod tree;

pub use error::{BadFile, BadGame, check_size};
pub use header::brief;
pub use limits::MAX_BYTES;
pub use list::{is_title, move_list};
pub use reader::Reader;
pub use record::Record;

use serde::{Deserialize, Serialize};

/// A way to write records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// pente.org's, with variations and comments as in chess's Portable Game Notation.
    Pgn,
    /// The Smart Game Format.
    Sgf,
}

impl Format {
    /// A game as text. Such texts can be joined into one file.
    ///
    /// Its headers are kept, but those that name the game, its rules, its seats and the position
    /// shown are made true of it. So is its result, where the board has decided it.
    pub fn write(self, record: &Record) -> String {
        match self {
            Self::Pgn => pgn::write(record),
            Self::Sgf => sgf::write(record),
        }
    }

    /// How a file's name ends.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Pgn => "pgn",
            Self::Sgf => "sgf",
        }
    }
}
