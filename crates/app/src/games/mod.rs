//! Which of the person's games is on the board: the tabs, the options, new games and opened ones.

mod event;
mod requests;
pub(crate) mod switching;
pub(crate) mod view;

pub use event::Event;
pub(crate) use requests::{handle, lend_record};
