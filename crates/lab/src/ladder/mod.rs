//! Plays a game's rungs against each other for their ratings, and checks that they suit people.
//!
//! No level that it plays looks at a clock, so a seed gives the same games on any machine.

mod adaptive;
mod contestant;
mod measurement;
mod ratings;
mod scripts;
#[cfg(test)]
mod tests;

pub use adaptive::{ORDERS, check_adaptive};
pub use contestant::MatchScore;
pub use measurement::{Measurement, Observer};
pub use ratings::measure;
pub use scripts::check_lowest_rung;
