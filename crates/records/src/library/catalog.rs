//! Every game, and pages of those that pass a filter.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use serde::{Deserialize, Serialize};

use super::{
    entry::Entry,
    filter::{GameFilter, Matcher, Scope},
};

/// Games on a page of the list.
pub const PAGE: usize = 100;

/// Which page is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListStart {
    /// This one, from 0, or the last.
    Page(usize),
    /// The one that has the game with this number, or the nearest.
    Game(usize),
}

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedGame {
    /// Its key.
    pub id: String,
    /// Its number in the files just opened, or else in the list.
    pub number: usize,
    /// Its players, date, result and length.
    pub title: String,
    /// The name of its game.
    pub game: String,
    /// Its players' ratings.
    pub ratings: [Option<u16>; 2],
}

/// A page of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// Games in the library.
    pub total: usize,
    /// Games that pass the filter.
    pub matching: usize,
    /// Which page this is, from 0.
    pub page: usize,
    /// Its games.
    pub rows: Vec<ListedGame>,
    /// The number of the game that [`ListStart::Game`] found.
    pub found: Option<usize>,
    /// Each file that games came from, and how many.
    pub files: Vec<(String, usize)>,
}

/// Some of the games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Selection {
    /// Those with these ids.
    Ids(Vec<String>),
    /// All that pass.
    Matching(Box<GameFilter>),
}

/// The library. A look-up is one pass over it, so there is no index to keep true.
#[derive(Default)]
pub struct Catalog {
    /// A game keeps its slot, which is empty once it is removed.
    slots: Vec<Option<Entry>>,
    by_id: HashMap<String, usize>,
    /// Slots, the latest file's first, each file's in its own order. [`Self::sort`] makes it so.
    order: Vec<usize>,
    is_sorted: bool,
    /// The number and the slot of each game of [`Scope::Opened`].
    opened: Vec<(usize, usize)>,
    files: BTreeMap<String, usize>,
}

impl Catalog {
    /// How many games it has.
    pub fn count(&self) -> usize {
        self.by_id.len()
    }

    /// Every game, in no particular order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.slots.iter().flatten()
    }

    /// The game with this id.
    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.slots[*self.by_id.get(id)?].as_ref()
    }

    /// Adds a game, in place of any that has its id.
    pub fn insert(&mut self, entry: Entry) {
        let slot = *self.by_id.entry(entry.stored.id.clone()).or_insert(self.slots.len());
        if slot == self.slots.len() {
            self.slots.push(None);
            self.order.push(slot);
        }
        self.empty(slot);
        if let Some(file) = &entry.stored.file {
            *self.files.entry(file.clone()).or_default() += 1;
        }
        (self.slots[slot], self.is_sorted) = (Some(entry), false);
    }

    /// Removes a game, if it is there.
    pub fn remove(&mut self, id: &str) {
        if let Some(slot) = self.by_id.remove(id) {
            self.empty(slot);
        }
    }

    fn empty(&mut self, slot: usize) {
        let file = self.slots[slot].take().and_then(|entry| entry.stored.file);
        if let Some(count) = file.and_then(|file| self.files.get_mut(&file)) {
            *count -= 1;
        }
    }

    pub(crate) fn clear_opened(&mut self) {
        self.opened.clear();
    }

    pub(crate) fn mark_opened(&mut self, number: usize, id: &str) {
        self.opened.extend(self.by_id.get(id).map(|&slot| (number, slot)));
    }

    /// Puts the games in order now, which the next list would otherwise have to do.
    pub fn sort(&mut self) {
        if !std::mem::replace(&mut self.is_sorted, true) {
            let rank = |entry: &Entry| (Reverse(entry.stored.added), entry.stored.number);
            self.order.sort_by_cached_key(|&slot| self.slots[slot].as_ref().map(rank));
        }
    }

    /// The games that pass, in order, each with its number.
    fn matching(&mut self, filter: &GameFilter) -> Vec<(usize, &Entry)> {
        if filter.scope != Scope::Opened {
            self.sort();
        }
        let test = Matcher::new(filter, self.entries());
        let passing = |slot: usize| self.slots[slot].as_ref().filter(|entry| test.passes(entry));
        match filter.scope {
            Scope::Opened => self
                .opened
                .iter()
                .filter_map(|&(number, slot)| Some((number, passing(slot)?)))
                .collect(),
            _ => (1..).zip(self.order.iter().filter_map(|&slot| passing(slot))).collect(),
        }
    }

    /// A page of the games that pass.
    pub fn list(&mut self, filter: &GameFilter, start: ListStart) -> Listing {
        let files = self.files.clone().into_iter().filter(|&(_, count)| count > 0).collect();
        let (total, games) = (self.count(), self.matching(filter));
        let index = match start {
            ListStart::Page(page) => page.saturating_mul(PAGE),
            ListStart::Game(wanted) => games.partition_point(|&(number, _)| number < wanted),
        };
        let index = index.min(games.len().saturating_sub(1));
        let row = |&(number, entry): &(usize, &Entry)| ListedGame {
            id: entry.stored.id.clone(),
            number,
            title: entry.title.clone(),
            game: entry.game.name.into(),
            ratings: entry.ratings,
        };
        let found =
            games.get(index).filter(|_| matches!(start, ListStart::Game(_))).map(|game| game.0);
        let rows = games[index - index % PAGE..].iter().take(PAGE).map(row).collect();
        Listing { total, matching: games.len(), page: index / PAGE, rows, found, files }
    }

    /// The ids of the games selected.
    pub fn select(&mut self, selection: Selection) -> Vec<String> {
        match selection {
            Selection::Ids(ids) => ids,
            Selection::Matching(filter) => {
                self.matching(&filter).iter().map(|(_, entry)| entry.stored.id.clone()).collect()
            }
        }
    }
}
