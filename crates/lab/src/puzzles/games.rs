//! Which games have puzzles.

use parlour_engine::game::Game;

use super::{maker::PuzzleMaker, pancet::Pancet, pentet::Pentet, pounce::Pounce};

/// The maker of `game`'s puzzles, if it has any.
pub fn maker_for(game: Game) -> Option<&'static dyn PuzzleMaker> {
    match game {
        Game::Pounce => Some(&Pounce),
        Game::Pentet => Some(&Pentet),
        Game::Pancet => Some(&Pancet),
        #[cfg(feature = "test-game")]
        Game::Rows => None,
    }
}
