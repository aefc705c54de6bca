//! When the table writes to storage, and what it takes from other tabs.

use super::{Score, Table, settings::Desk, sitting::Sitting, vault::Item};
use crate::games::Game;

impl Table {
    /// Stores what this tab has changed. What it has left alone, another tab may be changing.
    pub(super) fn save(&mut self) {
        self.save_games(false);
        if self.vault.take_recovery() {
            self.save_games(true);
            self.change_score(|_| {});
            self.mind.save(&mut self.vault);
        }
    }

    fn save_games(&mut self, all: bool) {
        if all || self.kept.0 != self.desk {
            self.kept.0 = self.desk;
            self.vault.save(Item::Settings, Desk::read, |_| self.desk.write());
        }
        for (game, sitting) in Game::ALL.into_iter().zip(&self.sittings) {
            let (kept, saved) = (&mut self.kept.1[game as usize], sitting.saved());
            if all || *kept != saved {
                let read = |text: &str| Sitting::read(game, text);
                self.vault.save(Item::Sitting(game), read, |_| saved.write());
                *kept = saved;
            }
        }
    }

    /// Changes the score on top of whatever other tabs have stored, and stores the result.
    pub(super) fn change_score(&mut self, change: impl FnOnce(&mut Score)) {
        self.vault.save(Item::Score, Score::read, |stored| {
            self.score.catch_up(&stored.unwrap_or_default());
            change(&mut self.score);
            self.score.write()
        });
    }

    /// Takes in the score and lessons that other tabs have stored.
    pub(super) fn catch_up(&mut self) {
        if let Some(stored) = self.vault.load(Item::Score, Score::read) {
            self.score.catch_up(&stored);
        }
        self.mind.catch_up(&mut self.vault);
    }
}
