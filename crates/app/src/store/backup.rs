//! All that the page stores, as one value; and merging such a value back in.

use parlour_engine::{format::Unreadable, game::Game};
use parlour_records::round::{SavedRound, read_stored};
use serde_json::Value;

use super::{
    boards,
    formats::{backup, settings},
    item::Item,
    lessons::LessonsDone,
    missed_wins::MissedWins,
    preferences::Preferences,
    profile::Profile,
    puzzles::PuzzleResults,
    results::Results,
    scripts::Scripts,
    shared::Data,
    visits::Visits,
};

/// A backup of which every part has been read.
pub struct Checked {
    settings: Preferences,
    earlier_settings: Vec<settings::V2>,
    visits: Visits,
    results: Results,
    lessons: LessonsDone,
    puzzles: PuzzleResults,
    missed_wins: MissedWins,
    scripts: Scripts,
    memories: Vec<(Game, String)>,
    games: Vec<SavedRound>,
}

fn texts(items: &backup::V1, item: Item) -> impl Iterator<Item = &String> {
    items.iter().filter(move |(key, _)| item.owns(key)).map(|(_, text)| text)
}

fn merged<T: Data>(items: &backup::V1) -> Result<T, Unreadable> {
    let mut all = T::default();
    for text in texts(items, T::ITEM) {
        all.merge(&T::read(text)?);
    }
    Ok(all)
}

fn entry<T: Data>(data: &T) -> (String, String) {
    (T::ITEM.key(), data.write())
}

fn read_game(game: Game, key: &str, text: &str) -> Result<SavedRound, Unreadable> {
    read_stored(game, key, text).and_then(|saved| saved.restore().map(|_| saved))
}

impl Checked {
    /// Its working copies that belong in the library.
    pub fn played_games(&self) -> Vec<SavedRound> {
        self.games.iter().filter(|saved| saved.is_played()).cloned().collect()
    }

    /// Reads all of a backup, so that a bad one changes nothing.
    pub fn read(backup: &Value) -> Result<Self, Unreadable> {
        let items = backup::read(backup)?;
        let (mut memories, mut games) = (Vec::new(), Vec::new());
        for &game in Game::ALL {
            for (blank, text) in
                game.learner.into_iter().cycle().zip(texts(&items, Item::Memory(game)))
            {
                blank().merge_text(text)?;
                memories.push((game, text.clone()));
            }
            for (key, text) in &items {
                if Item::Boards(game).owns(key) || Item::Games(game).owns(key) {
                    games.push(read_game(game, key, text)?);
                }
            }
        }
        let earlier = texts(&items, Item::Settings).map(|text| settings::read_earlier(text));
        Ok(Self {
            settings: merged(&items)?,
            earlier_settings: earlier.filter_map(Result::transpose).collect::<Result<_, _>>()?,
            visits: merged(&items)?,
            results: merged(&items)?,
            lessons: merged(&items)?,
            puzzles: merged(&items)?,
            missed_wins: merged(&items)?,
            scripts: merged(&items)?,
            memories,
            games,
        })
    }
}

impl Profile {
    /// Every store, the learners' memories and the working copies.
    pub fn backup(&self) -> Value {
        let mut items = backup::V1::from([
            entry(&*self.settings),
            entry(&*self.visits),
            entry(&*self.results),
            entry(&*self.lessons),
            entry(&*self.puzzles),
            entry(&*self.missed_wins),
            entry(&*self.scripts),
        ]);
        for &game in Game::ALL {
            if let Some(learner) = self.learner(game) {
                items.insert(Item::Memory(game).key(), learner.to_text());
            }
            let games = [Item::Boards(game), Item::Games(game)].map(|item| self.storage.peek(item));
            // The changes to a large game are no game by themselves. The library has it whole.
            let is_whole =
                |key: &str, text: &str| !key.contains('+') && read_game(game, key, text).is_ok();
            items.extend(games.into_iter().flatten().filter(|(key, text)| is_whole(key, text)));
        }
        backup::write(items)
    }

    /// Adds all that a backup holds to what is here.
    pub(crate) fn restore(&mut self, backup: Checked, now: u64) {
        let storage = &mut self.storage;
        self.settings.take_in(storage, now, backup.settings);
        self.visits.take_in(storage, now, backup.visits);
        self.results.take_in(storage, now, backup.results);
        self.lessons.take_in(storage, now, backup.lessons);
        self.puzzles.take_in(storage, now, backup.puzzles);
        self.missed_wins.take_in(storage, now, backup.missed_wins);
        self.scripts.take_in(storage, now, self.scripts.adding(&backup.scripts, now));
        for saved in &backup.games {
            boards::adopt(storage, saved);
        }
        for old in &backup.earlier_settings {
            self.take_in_settings(old, now);
        }
        for (game, text) in &backup.memories {
            self.teach(*game, now, |learner| learner.absorb(text).expect("it has been read once"));
        }
    }
}
