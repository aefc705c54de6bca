//! All that the page stores, and how several tabs share it.
//! `docs/developers/stored-formats.md` has the formats.
//!
//! A browser gives tabs no locks and no transactions, and a tab's view of storage can lag. So no
//! tab ever depends on winning a race: each kind of data is a value that merges (`shared`), and each
//! copy of a game is an item of its own (`boards`).

mod backup;
mod boards;
mod formats;
mod item;
mod journal;
mod lessons;
mod missed_wins;
mod preferences;
mod profile;
mod puzzles;
mod results;
mod scripts;
mod shared;
mod storage;
mod visits;
mod working_copy;
mod writer;

pub(crate) use backup::Checked as CheckedBackup;
pub(crate) use boards::Boards;
pub(crate) use formats::missed_wins::WinV1 as StoredWin;
pub use formats::puzzles::{DailyResult, End, Grade, Help, Tries, Try};
pub use item::Item;
pub use lessons::LessonsDone;
pub use missed_wins::MissedWins;
pub use profile::Profile;
pub use puzzles::PuzzleResults;
pub use results::{GameResult, Results, Tally};
pub use scripts::{Scripts, Version as ScriptVersion};
pub use storage::{Backend, Fault, Problem, Storage};
pub(crate) use writer::Writer;
