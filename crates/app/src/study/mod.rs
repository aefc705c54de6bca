//! What the engine says about the person's own game, in play or on the analysis board: hints, its
//! best lines, and the panel that also holds the move list and the review.

mod event;
pub(crate) mod help;
mod moves;
pub(crate) mod panel;
mod questions;
mod requests;
mod state;
pub(crate) mod view;
mod window;

pub use event::{Event, Tab};
pub(crate) use questions::Question;
pub(crate) use requests::{answered, handle};
pub(crate) use state::Study;
