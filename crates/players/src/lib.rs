//! Pentet's Master, and the list of every game's computer player.
//!
//! This is a crate of its own because Cargo optimises by the crate. In the site the engine is
//! compiled for size, at which Master would search six times more slowly.

pub mod master;
mod opponent;

use parlour_engine::{
    game::{self, Thinker},
    games::Game,
    pancet,
    pentet::{self, Board, Point},
    pounce,
};

/// A game's computer player.
pub fn thinker(game: Game) -> Box<dyn Thinker> {
    match game {
        Game::Pounce => Box::<pounce::Opponent>::default(),
        Game::Pentet => Box::<opponent::Opponent>::default(),
        Game::Pancet => Box::<pancet::Opponent>::default(),
    }
}
