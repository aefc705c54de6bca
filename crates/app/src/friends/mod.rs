//! Playing a friend: at one table, or by sending each other links.
//!
//! What a link holds, and what it does to the game, is in `parlour_records::round`.

mod dialogs;
mod event;
mod opening;
mod panel;
pub(crate) mod plain;
mod qr;
pub(crate) mod view;

pub use event::Event;
pub(crate) use opening::{catch_up, follow_link, open};
pub(crate) use panel::Friends;
pub(crate) use plain::open_moves;
