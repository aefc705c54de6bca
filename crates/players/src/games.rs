//! Which player each game has.

use parlour_engine::{
    game::{Game, Goal, Setup, Thinker},
    pentet::{PlayRule, Rules},
};

use crate::{pancet, pentet, pounce};

/// A game's computer player.
pub fn thinker(game: Game) -> Box<dyn Thinker> {
    match game {
        Game::Pounce => Box::<pounce::Opponent>::default(),
        Game::Pentet => Box::<pentet::Opponent>::default(),
        Game::Pancet => Box::<pancet::Opponent>::default(),
        #[cfg(feature = "test-game")]
        Game::Rows => Box::<crate::generic::AlphaBeta>::default(),
    }
}

/// The rule whose [weights](crate::master::shipped) a search from `setup` may use, if it may use any.
pub fn weighed_rule(setup: &Setup, goal: Goal) -> Option<PlayRule> {
    let rules = (setup.game == Game::Pentet).then(|| Rules::of(&setup.options))?;
    (rules.opening.has_swap() || !pentet::plays_by_eye(goal)).then_some(rules.play)
}
