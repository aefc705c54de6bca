//! The analysis board: either side may move, a new move becomes a variation, and the computer never
//! moves unasked.

mod activity;
pub(crate) mod edits;
mod event;
mod leaving;
mod marking;
mod posing;
mod view;

pub(crate) use edits::Analysis;
pub use event::{Event, Tool};
pub(crate) use leaving::{can_go_back, open, play_from_here};
