//! How Pancet looks.

mod painter;
mod stones;

pub use painter::Pancet;
