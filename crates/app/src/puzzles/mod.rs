//! Puzzles: their ids and sets, and the activity of solving one.
//! `docs/manual/puzzles.md` describes them.

mod activity;
mod diagram;
mod downloads;
mod event;
mod hint;
mod miss;
mod opening;
mod puzzle;
mod scoring;
mod selection;
mod solving;
mod theme;
mod view;

pub use diagram::{BadId, Diagram};
pub(crate) use diagram::{digest, is_of_game};
pub(crate) use downloads::Sets;
pub use event::{Choice, Event};
pub(crate) use hint::Hint;
pub(crate) use miss::Miss;
pub(crate) use opening::start;
pub use puzzle::{BadSet, Puzzle, Solution, read_set, write_set};
pub use selection::daily;
pub use theme::Theme;
