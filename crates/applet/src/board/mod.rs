//! The canvas: what it shows, and what pointing at it means.

mod camera;
mod control;
mod gesture;
mod listeners;
mod picture;
mod screen;

pub use control::Board;
pub use listeners::listen;
pub use picture::png;
