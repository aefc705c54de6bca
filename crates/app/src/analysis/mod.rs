//! The analysis board: either side may move, a new move becomes a variation, and the computer never
//! moves unasked.

mod activity;
mod edits;
mod event;
mod leaving;
mod view;

pub(crate) use edits::Analysis;
pub use event::Event;
pub(crate) use leaving::{can_go_back, open};
