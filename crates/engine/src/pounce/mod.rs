//! Pounce: queen moves on a shrinking 5×5 board.

mod board;
mod position;
mod square;
mod squares;

pub use board::{Board, Ending, Illegal};
pub use square::Square;
pub use squares::Squares;
