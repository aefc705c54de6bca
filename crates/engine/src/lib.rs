//! All of Parlour that can be decided without a browser.
//!
//! There is no clock, file or global randomness here: time and seeds are passed in. The crate
//! serves the applet, the worker and the `parlour` command, and is not a library for others.

pub mod eliza;
pub mod game;
pub mod games;
pub mod json;
pub mod pancet;
pub mod pentet;
pub mod pounce;
pub mod stored;
pub mod table;
pub mod talk;
mod text;
pub mod work;
