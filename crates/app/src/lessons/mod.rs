//! Lessons on the real board: a position, a challenge, and a reply to each move.

mod activity;
mod contents;
mod course;
mod courses;
mod event;
mod flaw;
mod links;
mod piece;
mod practice;
mod proof;
mod response;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use activity::start;
pub(crate) use contents::Contents;
pub use course::FOUR_GAMES;
pub use event::Event;
pub(crate) use flaw::Flaw;
pub(crate) use links::follow_link;
pub use piece::Piece;
