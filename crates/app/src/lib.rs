//! Parlour's whole page, less the browser.
//!
//! ```text
//! Event → App → state, and Effects
//!               state → View
//! ```
//!
//! There is no clock, file or global randomness here: time, seeds and storage are passed in, so a
//! native test can play any visit. `docs/developers/architecture.md` has the design.

mod activity;
pub mod analysis;
mod app;
mod arrival;
pub mod chat;
mod clocks;
mod colours;
pub mod editor;
mod effect;
mod event;
mod exercise;
pub mod friends;
pub mod games;
pub mod habits;
pub mod host;
mod judge;
pub mod lessons;
pub mod library;
mod limits;
pub mod link;
mod notice;
mod panel;
pub mod play;
pub mod puzzles;
pub mod rating;
pub mod reader;
pub mod review;
mod schedule;
pub mod search_tree;
mod session;
pub mod settings;
pub mod share;
mod slot;
pub mod store;
pub mod study;
pub mod thinking;
mod time;
pub mod training;
pub mod view;
pub mod words;
pub mod worker;

pub use activity::Mode;
pub use app::App;
pub use arrival::Visit;
pub use effect::Effect;
pub use event::{Control, Destination, Dialog, Event, Happening, Pointing, Step};
use parlour_coach::value;
pub use parlour_records::round;
pub use time::Moment;
