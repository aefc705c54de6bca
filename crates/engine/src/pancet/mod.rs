//! Pancet: a four-pit mancala, and an opponent that learns from its losses.
//!
//! The learner is [`Memory`], and perfect play is [`Board::solved_moves`]. They meet only across
//! the board, in training.

mod blame;
mod board;
mod descriptor;
mod history;
mod knowledge;
mod layout;
mod learner;
mod logs;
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
pub use history::{Conclusion, MoveHistory};
pub use knowledge::ChosenPit;
pub(crate) use layout::Layout;
pub use memory::Memory;
pub use pattern::{Pattern, Pit, STONES, Sowing};
pub use results::{LearnerResult, Totals, WinsAndLosses};
pub use training::TrainingGame;
pub use tree::{EdgeEnd, MemoryTree, MoveStatus, TreeEdge, TreeNode};
