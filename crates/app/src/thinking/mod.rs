//! How it thinks: the tree that the computer's last search recorded, a level at a time.

mod activity;
mod event;
mod last_search;
pub(crate) mod position;
mod view;

pub(crate) use activity::start;
pub use event::Event;
pub(crate) use last_search::LastSearch;
