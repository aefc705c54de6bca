//! Pounce: queen moves on a shrinking 5×5 board.

mod board;
mod descriptor;
mod layout;
pub mod levels;
mod position;
mod square;
mod squares;
#[cfg(test)]
mod tests;
mod words;

pub use board::{Board, Ending, Illegal};
pub(crate) use descriptor::DESCRIPTOR;
pub(crate) use layout::Layout;
pub use square::Square;
pub use squares::Squares;
