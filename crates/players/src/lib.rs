//! Every computer player: solvers, heuristics, Master and the ladders.
//!
//! Only the worker and the `parlour` command carry this crate, so it is compiled for speed, and the
//! page does not wait for it.

pub mod generic;
pub mod master;
mod pancet;
pub mod pentet;
pub mod pounce;
mod recorder;

use parlour_engine::{
    game::{Game, Goal, Setup, Thinker},
    pentet::{PlayRule, Rules},
};

/// A game's computer player.
pub fn thinker(game: Game) -> Box<dyn Thinker> {
    match game {
        Game::Pounce => Box::<pounce::Opponent>::default(),
        Game::Pentet => Box::<pentet::Opponent>::default(),
        Game::Pancet => Box::<pancet::Opponent>::default(),
        #[cfg(feature = "test-game")]
        Game::Rows => Box::<generic::AlphaBeta>::default(),
    }
}

/// The rule whose [weights](master::shipped) a search from `setup` may use, if it may use any.
pub fn weighed_rule(setup: &Setup, goal: Goal) -> Option<PlayRule> {
    let rules = (setup.game == Game::Pentet).then(|| Rules::of(&setup.options))?;
    (rules.opening.has_swap() || !pentet::plays_by_eye(goal)).then_some(rules.play)
}
