//! Reviews a game, and says why a move is good or bad. It searches nothing itself: it is given the
//! engine's lines, and reads the facts off the board.

mod mistake;
mod reason;
mod review;
pub mod value;

pub use mistake::Mistake;
pub use reason::{Drawing, Kind, Purpose, Reason};
pub use review::Review;
