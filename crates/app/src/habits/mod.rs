//! The person's usual mistakes: the coach finds the turning point of each of their latest lost
//! games in the library, and counts the kinds.

mod activity;
mod event;
mod findings;
mod view;

pub(crate) use activity::start;
pub use event::Event;
