//! How Pounce looks.

mod cat;
mod painter;

pub use painter::Pounce;
