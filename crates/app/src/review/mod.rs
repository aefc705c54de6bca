//! The review of a game on the page: its chart, its mistakes, and trying them again.

mod attempt;
mod event;
pub(crate) mod requests;
mod times;
mod turning_point;
pub(crate) mod view;

pub(crate) use attempt::Attempt;
pub use event::Event;
pub(crate) use parlour_coach::{Mistake, Review};
pub(crate) use turning_point::turning_point;
