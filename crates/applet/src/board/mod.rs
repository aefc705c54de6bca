//! The canvas: what it shows, and what pointing at it means.

mod animation;
mod camera;
mod control;
mod gesture;
mod listeners;
mod picture;
mod screen;

pub use animation::save_animation;
pub use control::Board;
pub use listeners::listen;
pub use picture::png;
