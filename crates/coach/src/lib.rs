//! Reviews a game, and says why a move is good or bad. It searches nothing itself: it is given the
//! engine's lines, and reads the facts off the board.
//!
//! Each game's module finds facts, and `words` turns them into sentences.
//! `docs/developers/coach.md` says what counts as a reason.

mod drawing;
mod kind;
mod mistake;
pub mod pancet;
pub mod pentet;
pub mod pounce;
mod purpose;
mod reason;
mod review;
pub mod value;
mod words;

pub use drawing::Drawing;
pub use kind::Kind;
pub use mistake::Mistake;
pub use purpose::Purpose;
pub use reason::Reason;
pub use review::Review;
