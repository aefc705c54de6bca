//! Gives the board to one of Pancet's programmes.

use super::{demonstration::Demonstration, event::Programme, quick::QuickTraining};
use crate::{activity::Activity, session::Session};

/// The four games bring a memory of their own. The rest need the tab of a game with a learner.
pub fn start(programme: &Programme, session: &mut Session) -> Option<Box<dyn Activity>> {
    Some(match programme {
        Programme::Quick(sparring, games) => {
            Box::new(QuickTraining::start(*sparring, *games, session)?)
        }
        Programme::StepByStep(sparring) => Box::new(Demonstration::training(*sparring, session)?),
        Programme::WalkBack(game) => Box::new(Demonstration::walk_back(game, session)?),
        Programme::FourGames => Box::new(Demonstration::four_games(0, session)),
    })
}
