//! How a computer looks ahead: a small alpha-beta search of Pounce, drawn and stepped through.

mod activity;
mod drawing;
mod event;
pub(crate) mod search;

pub(crate) use activity::start;
pub use event::Event;
