//! How Pentet looks.

mod lines;
mod painter;

pub use painter::Pentet;
