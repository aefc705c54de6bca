//! All that the page stores, as one text; and merging such a text back in.

use std::collections::BTreeMap;

use super::{
    formats::game::V1, item::Item, preferences::Preferences, profile::Profile, results::Results,
    shelf, storage::Storage,
};
use crate::{
    format::{Format, Mergeable, Unreadable},
    game::Game,
};

/// Its data is an object of stored texts by key, each in its own format and version.
const FORMAT: Format = Format { name: "parlour-items", noun: "a Parlour backup", version: 1 };

type Items = BTreeMap<String, String>;

impl Profile {
    /// The preferences, the results, the learners' memories and the games in progress.
    pub fn backup(&self, storage: &Storage) -> String {
        let mut items = Items::new();
        items.insert(Item::Settings.key(), self.preferences().to_text());
        items.insert(Item::Score.key(), self.results().to_text());
        for &game in Game::ALL {
            if let Some(learner) = self.learner(game) {
                items.insert(Item::Memory(game).key(), learner.to_text());
            }
            let games = storage.peek(Item::Games(game)).into_iter();
            items.extend(games.filter(|(_, text)| read_game(game, text).is_ok()));
        }
        FORMAT.write(&items)
    }

    /// Adds all that a backup holds to what is here.
    ///
    /// # Errors
    /// If any part of it cannot be read. Nothing is then changed.
    pub fn restore(
        &mut self,
        storage: &mut Storage,
        text: &str,
        now: u64,
    ) -> Result<(), Unreadable> {
        let items: Items = FORMAT.open(text)?.read()?;
        let of =
            |item: Item| items.iter().filter(move |(key, _)| item.owns(key)).map(|(_, text)| text);
        let check =
            |item, blank: &mut dyn Mergeable| of(item).try_for_each(|text| blank.merge_text(text));
        check(Item::Settings, &mut Preferences::default())?;
        check(Item::Score, &mut Results::default())?;
        let mut saved = Vec::new();
        for &game in Game::ALL {
            game.learner.map_or(Ok(()), |blank| check(Item::Memory(game), &mut *blank()))?;
            for text in of(Item::Games(game)) {
                saved.push((game, read_game(game, text)?));
            }
        }

        // Every text has been read once, so none of these can fail.
        let merge = |item, value: &mut dyn Mergeable| _ = check(item, value);
        self.change_preferences(storage, now, |preferences| merge(Item::Settings, preferences));
        self.change_results(storage, now, |results| merge(Item::Score, results));
        for &game in Game::ALL {
            self.teach(storage, game, now, |learner| {
                of(Item::Memory(game)).for_each(|text| _ = learner.absorb(text));
            });
        }
        saved.iter().for_each(|(game, saved)| shelf::adopt(storage, *game, saved));
        Ok(())
    }
}

fn read_game(game: crate::game::Game, text: &str) -> Result<V1, Unreadable> {
    V1::read(text).and_then(|saved| saved.game.restore(game).map(|_| saved))
}
