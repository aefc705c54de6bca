//! Which course belongs to which game.

use parlour_engine::game::Game;

use super::{pancet, pentet, pounce};
use crate::lessons::course::{Course, Lesson};

pub const fn course(game: Game) -> Option<&'static Course> {
    match game {
        Game::Pounce => Some(&pounce::COURSE),
        Game::Pentet => Some(&pentet::COURSE),
        Game::Pancet => Some(&pancet::COURSE),
        #[cfg(feature = "test-game")]
        Game::Rows => None,
    }
}

const _: () = {
    let mut games = Game::ALL;
    while let [game, rest @ ..] = games {
        let agrees = course(*game).is_some() == game.descriptor().has_lessons;
        assert!(agrees, "a game has a course if, and only if, its descriptor says so");
        games = rest;
    }
};

/// Every lesson with its course, in the order of the tabs.
pub fn lessons() -> impl Iterator<Item = (&'static Course, &'static Lesson)> {
    let courses = Game::ALL.iter().filter_map(|&game| course(game));
    courses.flat_map(|course| course.lessons.iter().map(move |lesson| (course, lesson)))
}
