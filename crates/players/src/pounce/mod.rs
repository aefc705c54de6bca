//! Pounce's computer player.
//!
//! The lower levels use `lookahead`; Perfect and analysis use `solver`, with the placements read
//! from `openings`.

pub mod ladder;
mod lookahead;
mod openings;
mod opponent;
mod plain;
mod score;
mod solver;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod trace;

pub use openings::{solve_openings, solve_openings_plainly, solve_placements};
pub use opponent::Opponent;
