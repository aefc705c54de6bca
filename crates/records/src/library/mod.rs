//! The library of games. `docs/manual/library.md` describes it.
//!
//! The [`Catalog`] is every game in memory, with its filters and the explorer's counts. The
//! [`Service`] keeps one in step with a database and answers the page's [`Request`]s. It is the
//! whole of the library's worker but for the browser, which is its [`Host`].

pub mod backup;
mod catalog;
mod entry;
mod explorer;
mod filter;
mod folding;
mod host;
mod import;
mod messages;
mod mirror;
mod played;
mod reading;
mod service;
mod stored;

pub use catalog::{Catalog, ListStart, ListedGame, Listing, PAGE, Selection};
pub use entry::Entry;
pub use explorer::{Continuation, Example, Exploration, Outcomes};
pub use filter::{GameFilter, MoveSequence, ResultFilter, Scope};
pub use host::{Change, Host};
pub use import::Import;
pub use messages::{Condition, DatabaseFault, MOST_FAULTS, Reading, Reply, Request, Stage};
pub use played::{attributed, main_line_only};
pub use service::Service;
pub use stored::StoredGame;
