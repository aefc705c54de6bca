//! Makes the data that Parlour ships. The `parlour` command and this crate's examples run it; the
//! page carries only what it made.

pub mod book;
pub mod ladder;
mod master;
pub mod pounce_openings;
pub mod proof;
pub mod puzzles;
pub mod train;
