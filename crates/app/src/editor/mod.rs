//! The position editor: pieces are put on the board by hand, to study, play or save.

mod activity;
mod event;
mod link;
mod state;
mod view;

pub(crate) use activity::start;
pub use event::{Event, Tool};
pub(crate) use link::follow_link;
