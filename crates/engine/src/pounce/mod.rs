//! Pounce: queen moves on a shrinking 5×5 board.

mod board;
mod descriptor;
pub mod levels;
mod position;
mod square;
mod squares;
#[cfg(test)]
mod tests;
mod words;

pub use board::{Board, Ending, Illegal};
pub(crate) use descriptor::DESCRIPTOR;
pub use square::Square;
pub use squares::Squares;
