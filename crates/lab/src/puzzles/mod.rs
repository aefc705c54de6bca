//! Finds, proves, rates and checks the puzzles.
//! `docs/developers/shipped-data.md` has the method.
//!
//! A *length* counts the winner's own moves: a win in 3 takes five plies.

mod check;
mod games;
mod make;
mod maker;
mod pancet;
mod pentet;
mod plain;
mod pounce;
mod prover;
mod rate;
mod select;
mod shape;
mod solved;
mod verify;

pub use check::check;
pub use games::maker_for;
pub use make::make;
pub use maker::{PuzzleCandidate, PuzzleMaker, Quota};
pub use select::select;
pub use verify::PuzzleFault;
