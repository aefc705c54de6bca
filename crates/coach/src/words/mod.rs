//! The coach's sentences, game by game. Nothing here looks at a board.

mod grammar;
pub mod pancet;
pub mod pentet;
pub mod pounce;
mod stone;
