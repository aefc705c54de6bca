//! Keys that are the same for a position however it was reached, and however the board is turned.
//!
//! Each game's file says what its positions are made of and what its symmetries are.

#[cfg(feature = "test-game")]
mod by_moves;
mod key;
mod pancet;
mod pentet;
mod pounce;

use parlour_engine::game::{Game, Setup};

pub use key::Folding;

/// A game's starting position.
pub fn start(setup: &Setup) -> Box<dyn Folding> {
    let position = setup.start();
    match setup.game {
        Game::Pounce => pounce::start(&*position),
        Game::Pentet => pentet::start(&*position, setup),
        Game::Pancet => pancet::start(&*position, setup),
        #[cfg(feature = "test-game")]
        Game::Rows => by_moves::start(position, setup),
    }
}
