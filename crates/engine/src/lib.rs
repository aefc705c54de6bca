//! The games: their rules, options, notation and symmetry, and the tree of moves.
//!
//! There is no clock, file or global randomness here: time and seeds are passed in. The crate
//! serves the page, the worker and the `parlour` command, and is not a library for others.

pub mod format;
pub mod game;
pub mod pancet;
pub mod pentet;
pub mod pounce;
pub mod record;
#[cfg(feature = "test-game")]
pub mod rows;
pub mod search;
pub mod symmetry;
pub mod text;
pub mod tree;
