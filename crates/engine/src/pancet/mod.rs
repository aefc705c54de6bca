//! Pancet: a four-pit mancala, and an opponent that learns from its losses.

mod board;
mod pattern;
mod position;
mod solver;

pub use board::{Board, Illegal};
pub use pattern::{Pattern, Pit, Sowing};
pub use solver::Opponent;
