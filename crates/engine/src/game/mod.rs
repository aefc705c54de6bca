//! What the games share: players, outcomes, notation, and the two traits that a game implements.
//!
//! Inside a game's module, moves have their own types. Outside it they are [`Notation`], because
//! saves, links, records, protocols and the worker's requests all carry them written down.

mod level;
mod position;
mod rng;
mod think;

pub use level::Level;
pub use position::{Notation, Outcome, Played, Player, Position, Refusal, Seat, Setup, quoted};
pub use rng::Rng;
pub use think::{Goal, Line, Pace, Report, Step, Task, Thinker, Value};
