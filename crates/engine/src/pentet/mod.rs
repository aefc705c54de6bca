//! Pentet: Pente on a 21×21 or 19×19 board.

mod board;
mod point;
mod position;

pub use board::{Board, Captures, Illegal, Undo};
pub use point::Point;
