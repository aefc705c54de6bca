//! What belongs to the player in every tab: preferences, results, and the learners' memories.

use super::{
    item::Item,
    preferences::Preferences,
    results::{GameResult, Results},
    shared::Shared,
    storage::Storage,
};
use crate::{
    format::Mergeable,
    game::{Game, Learner},
};

/// Each shared value, with the means to keep it in step with other tabs.
pub struct Profile {
    preferences: (Preferences, Shared),
    results: (Results, Shared),
    learners: Vec<(Game, Box<dyn Learner>, Shared)>,
}

impl Profile {
    /// Loads all that is stored. `tab` is a random number.
    pub fn open(storage: &mut Storage, tab: u64) -> Self {
        let learner =
            |&game: &Game| Some((game, game.learner?(), Shared::new(Item::Memory(game), tab)));
        let mut profile = Self {
            preferences: (Preferences::default(), Shared::new(Item::Settings, tab)),
            results: (Results::default(), Shared::new(Item::Score, tab)),
            learners: Game::ALL.iter().filter_map(learner).collect(),
        };
        profile.catch_up(storage);
        profile
    }

    /// Takes in what other tabs have stored.
    pub fn catch_up(&mut self, storage: &mut Storage) {
        self.preferences.1.catch_up(storage, &mut self.preferences.0);
        self.results.1.catch_up(storage, &mut self.results.0);
        for (_, learner, shared) in &mut self.learners {
            shared.catch_up(storage, &mut **learner);
        }
    }

    /// The preferences.
    pub const fn preferences(&self) -> &Preferences {
        &self.preferences.0
    }

    /// The results.
    pub const fn results(&self) -> &Results {
        &self.results.0
    }

    /// The learner of `game`, if it has one.
    pub fn learner(&self, game: Game) -> Option<&dyn Learner> {
        self.learners.iter().find(|(own, ..)| *own == game).map(|(_, learner, _)| &**learner)
    }

    /// Sets a preference.
    pub fn prefer(&mut self, storage: &mut Storage, name: &str, value: &str, now: u64) {
        self.change_preferences(storage, now, |preferences| preferences.set(name, value, now));
    }

    /// Counts a game, unless it has been counted.
    pub fn count(&mut self, storage: &mut Storage, id: u64, result: GameResult) {
        self.change_results(storage, result.time, |results| results.add(id, result));
    }

    pub(super) fn change_preferences(
        &mut self,
        storage: &mut Storage,
        now: u64,
        change: impl FnOnce(&mut Preferences),
    ) {
        let (preferences, shared) = &mut self.preferences;
        shared.catch_up(storage, preferences);
        change(preferences);
        shared.publish(storage, preferences, &|| Box::<Preferences>::default(), now);
    }

    pub(super) fn change_results(
        &mut self,
        storage: &mut Storage,
        now: u64,
        change: impl FnOnce(&mut Results),
    ) {
        let (results, shared) = &mut self.results;
        shared.catch_up(storage, results);
        change(results);
        shared.publish(storage, results, &|| Box::<Results>::default(), now);
    }

    /// Changes the memory of the learner of `game`, on top of what other tabs have stored.
    pub fn teach(
        &mut self,
        storage: &mut Storage,
        game: Game,
        now: u64,
        change: impl FnOnce(&mut dyn Learner),
    ) {
        let found = self.learners.iter_mut().find(|(own, ..)| *own == game);
        let (Some((_, learner, shared)), Some(blank)) = (found, game.learner) else { return };
        shared.catch_up(storage, &mut **learner);
        change(&mut **learner);
        shared.publish(storage, &**learner, &|| blank() as Box<dyn Mergeable>, now);
    }
}
