//! Proofs that the first player wins at Pente: their format, and the checker.
//!
//! The first player is the *attacker*, and the second the *defender*. A solver sees the format and
//! nothing else: the checker's positions and zones are private, and its rules are the engine's.
//! `docs/proof.md` argues the zone lemma, on which the checker rests.

mod check;
mod coverage;
mod fault;
mod indexed;
mod position;
mod proof;
#[cfg(test)]
mod tests;
mod text;
mod zone;

pub use check::{Checker, Source};
pub use coverage::{Coverage, SecondMove, Standing};
pub use fault::{Cause, Fault};
pub use indexed::{IndexedClaim, IndexedProof};
pub use proof::{Attack, Claim, IDENTITY, Layout, Part, Proof, Step, image};
pub use text::Unreadable;
