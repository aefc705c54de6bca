//! The page's English, in one file for each screen. A game's own words are in its folder of the
//! engine, and those that never change are in `index.html`.
//!
//! Everything here turns a fact into a whole sentence or label. Nothing reads that text again.

pub mod board;
pub(crate) mod chat;
pub(crate) mod clocks;
pub(crate) mod editor;
pub(crate) mod frame;
pub(crate) mod friends;
pub(crate) mod lessons;
pub(crate) mod library;
pub(crate) mod machines;
pub(crate) mod marks;
pub(crate) mod notices;
pub(crate) mod play;
pub(crate) mod puzzles;
pub(crate) mod reader;
pub(crate) mod review;
pub(crate) mod score;
pub(crate) mod share;
pub(crate) mod study;
pub(crate) mod thinking;
pub(crate) mod training;
pub(crate) mod variants;

pub use frame::copied;
