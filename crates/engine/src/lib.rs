//! All of Parlour that can be decided without a browser.
//!
//! There is no clock, file or global randomness here: time and seeds are passed in. The crate
//! serves the page, the worker and the `parlour` command, and is not a library for others.

pub mod app;
pub mod bridge;
pub mod event;
pub mod format;
pub mod game;
pub mod guide;
pub mod link;
mod message;
pub mod pancet;
pub mod pentet;
pub mod play;
pub mod pounce;
pub mod rated;
pub mod rating;
#[cfg(feature = "test-game")]
pub mod rows;
mod schedule;
pub mod settings;
pub mod store;
pub mod study;
pub mod symmetry;
pub mod text;
pub mod view;
pub mod words;
pub mod work;
