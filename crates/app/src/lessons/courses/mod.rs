//! Each game's lessons.

mod list;
mod pancet;
mod pentet;
mod pentet_moves;
mod pounce;

pub use list::{course, lessons};
