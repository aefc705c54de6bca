//! Every computer player: solvers, heuristics, Master and the ladders.
//!
//! Only the worker and the `parlour` command carry this crate, so it is compiled for speed, and the
//! page does not wait for it.

mod games;
pub mod generic;
pub mod master;
mod pancet;
pub mod pentet;
pub mod pounce;
mod recorder;
mod runner;

pub use games::{thinker, weighed_rule};
pub use runner::{Runner, wanted_proof};
