//! How each game looks.

mod list;
mod pancet;
mod pentet;
mod pounce;
#[cfg(feature = "test-game")]
mod rows;

pub use list::painter;
