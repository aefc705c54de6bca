//! A plain struct for each version of each format, and the migration from one to the next.
//!
//! A struct here never changes once it is released. `tests/fixtures/` has an example of each.

pub mod backup;
pub mod lessons;
pub mod missed_wins;
pub mod puzzles;
pub mod score;
pub mod scripts;
pub mod settings;
pub mod visits;
