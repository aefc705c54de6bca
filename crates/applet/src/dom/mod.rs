//! Small ways into the DOM. Nothing here knows of the games, and text goes in only as text.

mod elements;
mod events;

pub use elements::*;
pub use events::*;
