//! Which painter each game has.

use parlour_app::view::Scene;
use parlour_engine::game::{Game, Position};

use super::{pancet::Pancet, pentet::Pentet, pounce::Pounce};
use crate::art::Painter;

/// The painter of a position of the game in `scene`, turned as the scene is.
pub fn painter<'a>(scene: &Scene, position: &'a dyn Position) -> Box<dyn Painter + 'a> {
    let symmetry = scene.overlay.symmetry;
    match scene.setup.game {
        Game::Pounce => Box::new(Pounce(position.typed(), symmetry)),
        Game::Pentet => Box::new(Pentet(position.typed(), symmetry)),
        Game::Pancet => Box::new(Pancet(position.typed(), symmetry)),
        #[cfg(feature = "test-game")]
        Game::Rows => Box::new(super::rows::Rows(position.typed(), symmetry)),
    }
}
