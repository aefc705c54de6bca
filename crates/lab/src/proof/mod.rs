//! The proof that the first player wins at Pente: the long run that makes it, and its check.
//! `docs/proof.md` describes both.

mod checking;
mod file;
pub mod matches;
mod openings;
mod run;
mod schedule;
pub mod speed;
#[cfg(test)]
mod tests;

pub use checking::{Verdict, check};
pub use file::{FileError, read, shipped, shipped_path};
pub use run::{Progress, RunPlan, Targets, extend};
