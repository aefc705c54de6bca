//! Records that come in a link or a host's message, and the reader's view of one.

mod activity;
mod event;
mod opener;
mod state;
mod view;

pub(crate) use activity::{follow_moves, start};
pub use event::Event;
pub(crate) use opener::{Opener, follow_record, wait};
