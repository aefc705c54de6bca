//! What a game must supply, and what all games share.
//!
//! Inside a game's module, moves have their own types. Outside it they are [`Notation`], because
//! saves, links, records, protocols and the worker's requests all carry them written down.

mod descriptor;
mod draft;
mod grid;
mod layout;
mod learner;
mod level;
mod list;
mod name;
pub mod options;
mod piece;
mod position;
mod rng;
mod search;
mod seats;
mod setup;
mod side;
mod time_control;
pub mod trace;
mod value;

pub use descriptor::Descriptor;
pub use draft::Draft;
pub use grid::Grid;
pub use layout::{BadLayout, Layout};
pub use learner::{Basis, Decision, Learner, Learning, Sparring};
pub use level::{Level, LevelKind};
pub use list::Game;
pub use name::Name;
pub use options::{OptionSpec, Options};
pub use piece::{Impossible, Piece};
pub(crate) use position::announce_play;
pub use position::{BadMove, Notation, Played, Position, Refusal, SWAP, Words, play_all};
pub use rng::Rng;
pub use search::{Goal, Line, Pace, Report, Step, Task, Thinker};
pub use seats::{Controller, Seats};
pub use setup::Setup;
pub use side::{Outcome, Player, Seat};
pub use time_control::TimeControl;
pub use value::Value;

pub use crate::text::quoted;
