//! The player's rating, and the rung that suits them. `docs/manual/ladder.md` gives the method.
//!
//! Nothing here is stored: all of it is worked out from the list of a player's rated games.

mod adaptive;
mod glicko;
mod history;
mod ladder;
mod rated;
mod score;
#[cfg(test)]
mod tests;
mod view;

pub use glicko::Rating;
pub use ladder::{Ladder, Strength};
pub use rated::{RatedGame, Verdict};
pub(crate) use score::Score;
pub(crate) use view::Standings;
