//! What the games' painters share: a pen, what they are given, and the materials of every board.

pub mod backdrop;
pub mod confetti;
mod frame;
pub mod marks;
pub mod overlay;
mod painter;
mod palette;
mod pen;
pub mod sprite;
pub mod stone;
pub mod wood;

pub use frame::{Frame, Indicators, Motion, ease};
pub use painter::Painter;
pub use palette::{Colour, colour_of, ink_of, marker_of};
pub use pen::Pen;
pub use sprite::Sprite;
