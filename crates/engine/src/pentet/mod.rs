//! Pentet: Pente on a 21×21 or 19×19 board, and the ten other games of its family.

mod advice;
mod board;
mod capture;
mod colour;
mod descriptor;
mod history;
mod layout;
pub mod levels;
mod opening;
mod play;
mod point;
mod position;
mod rules;
mod shape;
#[cfg(test)]
mod tests;
mod variant;
mod words;

pub use advice::{Purpose, Threat, ThreatKind, explain, threats};
pub use board::{Board, Illegal, Undo};
pub use capture::{CaptureRule, Cell};
pub use colour::Colour;
pub(crate) use descriptor::DESCRIPTOR;
pub(crate) use layout::Layout;
pub use opening::{Opening, Pick, Stage};
pub use play::{Account, Five, PlayRule, Row, Ruling, Runs};
pub use point::Point;
pub use rules::Rules;
pub use shape::{Run, Shape};
pub use variant::Variant;
pub use words::{aim, difference};
