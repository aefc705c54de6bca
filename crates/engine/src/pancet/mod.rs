//! Pancet: a four-pit mancala, and an opponent that learns from its losses.
//!
//! The learner is [`Memory`], and perfect play is [`Board::solved_moves`]. They meet only across
//! the board, in training.

mod blame;
mod board;
mod descriptor;
mod game;
mod layout;
mod learner;
mod lessons;
mod memory;
mod pattern;
mod position;
mod results;
mod saved;
mod sketch;
mod solver;
#[cfg(test)]
mod tests;
mod training;
mod tree;
mod words;

pub use blame::{Alternative, Blame};
pub use board::{Board, Illegal};
pub(crate) use descriptor::DESCRIPTOR;
pub use descriptor::{LEARNER, PERFECT};
pub use game::{Conclusion, Game};
pub use lessons::Choice;
pub use memory::Memory;
pub use pattern::{Pattern, Pit, Sowing};
pub use results::{GameResult, Tally, Totals};
pub use training::TrainingGame;
pub use tree::{Branch, Edge, End, Node, Tree};
