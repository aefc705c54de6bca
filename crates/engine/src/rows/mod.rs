//! Rows: a small game that only tests play, to hold the frame to its promise that a game costs one
//! folder and a painter, and that turns need not alternate.
//!
//! The players claim the squares of a 3×3 board. Whoever fills a row or a column scores a point for
//! it, and moves again. When the board is full, the higher score wins.

mod board;
mod descriptor;
mod words;

pub use board::{Board, Square};
pub(crate) use descriptor::DESCRIPTOR;
