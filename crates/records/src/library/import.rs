//! Games coming in from files.

use std::collections::HashMap;

use super::{catalog::Catalog, entry::Entry, stored::StoredGame};
use crate::{file_game::FileGame, format::Format};

/// One opening of one or more files.
///
/// A game's id comes from its text, so opening a file again adds nothing. A file that has a game
/// twice is taken at its word, and the second copy has an id of its own.
pub struct Import {
    now: u64,
    /// Games met so far, good and bad.
    count: usize,
    /// How often the file in hand has had each game.
    seen: HashMap<u128, usize>,
    file: String,
    /// The games that were played here, which a file may have been saved from.
    own: HashMap<u128, String>,
}

impl Import {
    /// Begins, and forgets which games were opened last.
    pub fn new(catalog: &mut Catalog, now: u64) -> Self {
        catalog.clear_opened();
        let stored = catalog.entries().map(|entry| &entry.stored);
        let own =
            stored.filter(|game| game.file.is_none()).map(|game| (game.digest(), game.id.clone()));
        Self { now, count: 0, seen: HashMap::new(), file: String::new(), own: own.collect() }
    }

    /// Goes on to another file.
    pub fn begin_file(&mut self, name: &str) {
        self.seen.clear();
        self.file = name.into();
    }

    /// Counts a game that could not be read, so that the others keep their numbers.
    pub const fn skip(&mut self) {
        self.count += 1;
    }

    /// Adds a game, and gives its id if it has to be stored.
    pub fn add(&mut self, catalog: &mut Catalog, game: &FileGame) -> Option<String> {
        self.count += 1;
        let (file, text) = (Some(self.file.clone()), Format::Pgn.rewrite(game));
        let mut stored = StoredGame {
            id: String::new(),
            added: self.now,
            file,
            number: self.count,
            record: text,
        };
        let digest = stored.digest();
        let copy = *self.seen.entry(digest).and_modify(|copies| *copies += 1).or_default();
        if let Some(own) = self.own.get(&digest).filter(|_| copy == 0) {
            catalog.mark_opened(self.count, own);
            return None;
        }
        let id = format!("{digest:032x}-{copy}");
        stored.id.clone_from(&id);
        catalog.insert(Entry::new(stored, &game.summary()));
        catalog.mark_opened(self.count, &id);
        Some(id)
    }
}
