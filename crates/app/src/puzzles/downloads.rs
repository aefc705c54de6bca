//! Each game's set, fetched when it is first wanted, and what a visit remembers between puzzles.

use std::collections::{BTreeMap, BTreeSet};

use parlour_engine::game::Game;

use super::{
    diagram::is_of_game,
    puzzle::{Puzzle, read_set},
    theme::Theme,
};

/// One game's puzzles.
pub struct Set {
    pub puzzles: Vec<Puzzle>,
    /// Each theme that any of them has.
    pub themes: BTreeSet<Theme>,
}

/// The sets that have come.
#[derive(Default)]
pub struct Sets {
    loaded: BTreeMap<Game, Set>,
    awaited: BTreeSet<Game>,
    /// The theme that has been chosen in each game.
    pub(super) themes: BTreeMap<Game, Option<Theme>>,
    /// The id of the last puzzle posed, which the next is not.
    pub(super) last: Option<String>,
}

fn path(game: Game) -> String {
    format!("sets/{}.txt", game.id)
}

impl Sets {
    pub(super) fn get(&self, game: Game) -> Option<&Set> {
        self.loaded.get(&game)
    }

    pub(super) fn theme(&self, game: Game) -> Option<Theme> {
        self.themes.get(&game).copied().flatten()
    }

    pub(super) fn is_awaited(&self, game: Game) -> bool {
        self.awaited.contains(&game)
    }

    /// The path to fetch for a game's set, unless it has none, or that has come or is on its way.
    pub(super) fn want(&mut self, game: Game) -> Option<String> {
        let is_lacking = game.has_puzzles && self.get(game).is_none();
        (is_lacking && self.awaited.insert(game)).then(|| path(game))
    }

    /// Takes a file that was fetched. A set that is not whole, or is another game's, is refused,
    /// and is fetched again when it is next wanted.
    pub fn take(&mut self, fetched: &str, text: Option<&str>) {
        let Some(&game) = self.awaited.iter().find(|&&game| path(game) == fetched) else { return };
        self.awaited.remove(&game);
        let is_own = |set: &Vec<Puzzle>| set.iter().all(|puzzle| is_of_game(&puzzle.id, game));
        if let Some(puzzles) = text.and_then(|text| read_set(text).ok()).filter(is_own) {
            let themes = puzzles.iter().flat_map(|puzzle| puzzle.themes.iter().copied()).collect();
            self.loaded.insert(game, Set { puzzles, themes });
        }
    }
}
