//! Pentet: Pente on a 21×21 or 19×19 board.

mod advice;
mod board;
mod instinct;
mod naive;
mod point;
mod position;
pub mod record;
mod shape;
mod smart;
#[cfg(test)]
mod tests;

pub use advice::{Threat, ThreatKind, threats};
pub use board::{Board, Captures, Illegal, Undo};
pub use instinct::Instinct;
pub use point::Point;
