//! Which painter each game has.

use parlour_engine::game::{Game, Position};

use super::{pancet::Pancet, pentet::Pentet, pounce::Pounce};
use crate::art::Painter;

pub fn painter(game: Game, position: &dyn Position) -> Box<dyn Painter + '_> {
    match game {
        Game::Pounce => Box::new(Pounce(position.typed())),
        Game::Pentet => Box::new(Pentet(position.typed())),
        Game::Pancet => Box::new(Pancet(position.typed())),
        #[cfg(feature = "test-game")]
        Game::Rows => Box::new(super::rows::Rows(position.typed())),
    }
}
