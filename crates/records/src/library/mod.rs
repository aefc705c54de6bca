//! The library of games. `docs/manual/library.md` describes it.
//!
//! The [`Catalog`] is the index of every game, with its filters and the explorer's counts. The
//! [`Service`] keeps one in step with a database and answers the page's [`Request`]s. It is the
//! whole of the library's worker but for the browser, which is its [`Host`].

pub mod backup;
mod catalog;
mod deletion;
mod earlier;
mod entry;
mod explorer;
mod filter;
mod folding;
mod friends;
mod host;
mod identity;
mod import;
mod loading;
mod losses;
mod messages;
mod mirror;
mod reading;
mod service;
mod stored;

pub use catalog::{Catalog, ListStart, ListedGame, Listing, PAGE, Selection};
pub use entry::{Caption, GameKey};
pub use explorer::{Continuation, Example, Exploration, Outcomes};
pub use filter::{GameFilter, MoveSequence, ResultFilter, Scope, Variant};
pub use friends::{FriendGame, FriendScore};
pub use host::{Change, Host, Table};
pub use import::Import;
pub use losses::Loss;
pub use messages::{
    Condition, DatabaseFault, Deletion, MOST_FAULTS, Reading, Reply, Request, Stage,
};
pub use service::Service;
pub use stored::{GameCopy, JoinedGame, Source, StoredGame};
