//! The review of a game: who stood better at each move, its mistakes, and trying them again.

mod event;
mod mistake;
pub(crate) mod requests;
mod values;
pub(crate) mod view;

pub use event::Event;
pub(crate) use mistake::{Attempt, Mistake};
pub(crate) use values::Review;
