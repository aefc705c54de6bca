//! Record files, the library of games, the explorer and the backup file.
//!
//! The games themselves are in the library's worker, which is `parlour_records::library`. The page
//! only writes the game on the board, so it links none of the readers.

mod event;
mod explorer;
mod keeping;
mod list;
mod panel;
mod renaming;
mod replies;
pub(crate) mod report;
mod state;
mod view;

pub use event::{Event, FilterChange, ListEvent, TextFor};
pub use parlour_records::library::{Reply, Request};
pub use state::Library;
