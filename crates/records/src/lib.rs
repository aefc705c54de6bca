//! Record files, read as people really save or type them, and written as pente.org does or as SGF;
//! and the person's games ([`round`]), with the [`library`] that keeps them.
//!
//! A [`Reader`] tells the format (`pgn`, `sgf`, `psq`, `archive`, `list`, `gomoku`), and each of
//! those hands headers and moves to a `builder`, which replays them into the engine's `Record`.
//! [`text`] decodes the bytes, and [`link`] packs a record for a URL.
//! `docs/manual/records.md` says what is accepted.
//!
//! ```
//! use parlour_records::{Format, Reader};
//!
//! let game = Reader::new(b"k10 n11 (o9) n10 0-1".to_vec())?.next().unwrap()?;
//! assert_eq!(game.summary().moves, ["K10", "N11", "N10"]);
//! assert!(Format::Pgn.rewrite(&game).ends_with("1. K10 N11 (1... O9) 2. N10 0-1\r\n\r\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotation;
mod archive;
mod builder;
mod comment;
mod date;
mod error;
mod file_game;
mod foreign;
mod format;
mod gomoku;
mod header;
mod hex;
pub mod library;
pub mod limits;
pub mod link;
mod list;
pub mod pente;
mod pgn;
mod psq;
mod reader;
pub mod round;
mod saving;
mod scanner;
mod sgf;
mod steps;
mod summary;
#[cfg(test)]
mod tests;
pub mod text;

pub use error::{BadFile, BadGame, check_size};
pub use file_game::FileGame;
pub use foreign::Foreign;
pub use format::Format;
pub use header::brief;
pub use limits::MAX_BYTES;
pub use list::{is_title, move_list};
pub use reader::Reader;
pub use summary::Summary;
