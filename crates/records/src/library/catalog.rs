//! Every game, and pages of those that pass a filter.

use std::collections::{BTreeMap, HashMap};

use parlour_engine::{format::Unreadable, game::Outcome};
use serde::{Deserialize, Serialize};

use super::{
    entry::{Caption, Entry, GameKey, Row},
    filter::{GameFilter, Matcher, Scope},
    friends::{FriendGame, FriendScore, scores},
    stored::{Rank, StoredGame},
};
use crate::round::Kind;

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
    pub key: GameKey,
    /// Its number in the files just opened, or else in the list.
    pub number: usize,
    /// What it is listed as.
    pub kind: Kind,
    /// What is shown of it.
    pub caption: Caption,
    /// Its players' ratings.
    pub ratings: [Option<u16>; 2],
    /// Its result.
    pub result: Option<Outcome>,
    /// How it stands, if it is a game by link.
    pub by_link: Option<FriendGame>,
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
    /// Each friend that games by link were played with.
    pub friends: Vec<FriendScore>,
}

/// Some of the games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Selection {
    /// Those with these keys.
    Keys(Vec<GameKey>),
    /// All that pass.
    Matching(Box<GameFilter>),
}

/// The index, in memory. A filter or a look-up is one pass over it.
#[derive(Default)]
pub struct Catalog {
    rows: BTreeMap<Rank, Vec<Entry>>,
    ranks: HashMap<u64, Rank>,
    /// When the files of [`Scope::Opened`] were opened.
    opened: Option<u64>,
}

impl Catalog {
    /// How many games it has.
    pub fn count(&self) -> usize {
        self.rows.values().map(Vec::len).sum()
    }

    /// Every game, in the list's order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.rows.values().flatten()
    }

    pub(crate) fn has(&self, id: u64) -> bool {
        self.ranks.contains_key(&id)
    }

    /// The games with this id.
    pub(crate) fn get(&self, id: u64) -> &[Entry] {
        self.ranks.get(&id).map_or(&[], |rank| &self.rows[rank])
    }

    /// Replaces the games with this id.
    pub(crate) fn set(&mut self, id: u64, row: Option<Row>) {
        if let Some(rank) = self.ranks.remove(&id) {
            self.rows.remove(&rank);
        }
        if let Some(Row { rank, entries }) = row {
            self.ranks.insert(id, rank);
            self.rows.insert(rank, entries);
        }
    }

    /// Replays a stored game, and has it replace any with its id.
    pub fn insert(&mut self, stored: &StoredGame) -> Result<(), Unreadable> {
        Row::of(stored).map(|row| self.set(stored.id, row))
    }

    /// Makes the files that are about to be opened those of [`Scope::Opened`]. Gives the time that
    /// their games are to have, which no earlier file's have.
    pub(crate) fn begin_opening(&mut self, now: u64) -> u64 {
        *self.opened.insert(self.opened.map_or(now, |last| now.max(last + 1)))
    }

    /// The names of the files that `scope` stands for in `entry`.
    pub(crate) fn files<'a>(&self, entry: &'a Entry, scope: &Scope) -> Vec<&'a str> {
        let sources = entry.sources.iter().filter(|source| match scope {
            Scope::Opened => Some(source.opened) == self.opened,
            Scope::File(name) => source.file == *name,
            Scope::All | Scope::Here => false,
        });
        sources.map(|source| source.file.as_str()).collect()
    }

    /// The games that pass, in order, each with its number.
    pub(crate) fn matching(&self, filter: &GameFilter) -> Vec<(usize, &Entry)> {
        let test = Matcher::new(filter, self.entries());
        let passing = self.entries().filter(|entry| test.passes(entry));
        if filter.scope != Scope::Opened {
            return (1..).zip(passing).collect();
        }
        let numbered = passing.filter_map(|entry| {
            let source = entry.sources.iter().find(|source| Some(source.opened) == self.opened)?;
            Some((source.number as usize, entry))
        });
        let mut games: Vec<_> = numbered.collect();
        games.sort_by_key(|&(number, _)| number);
        games
    }

    /// A page of the games that pass.
    pub fn list(&self, filter: &GameFilter, start: ListStart) -> Listing {
        let mut files = BTreeMap::<&str, usize>::new();
        for source in self.entries().flat_map(|entry| &entry.sources) {
            *files.entry(&source.file).or_default() += 1;
        }
        let games = self.matching(filter);
        let index = match start {
            ListStart::Page(page) => page.saturating_mul(PAGE),
            ListStart::Game(wanted) => games.partition_point(|&(number, _)| number < wanted),
        };
        let index = index.min(games.len().saturating_sub(1));
        let row = |&(number, entry): &(usize, &Entry)| ListedGame {
            key: entry.key,
            number,
            kind: entry.kind,
            caption: entry.caption(),
            ratings: entry.ratings,
            result: entry.result,
            by_link: entry.by_link.as_deref().cloned(),
        };
        let found = games.get(index).filter(|_| matches!(start, ListStart::Game(_)));
        Listing {
            total: self.count(),
            friends: scores(
                self.entries().filter_map(|it| Some((it.by_link.as_deref()?, it.result))),
            ),
            matching: games.len(),
            page: index / PAGE,
            rows: games[index - index % PAGE..].iter().take(PAGE).map(row).collect(),
            found: found.map(|game| game.0),
            files: files.into_iter().map(|(name, count)| (name.into(), count)).collect(),
        }
    }

    /// The keys of the games selected.
    pub fn select(&self, selection: &Selection) -> Vec<GameKey> {
        match selection {
            Selection::Keys(keys) => keys.clone(),
            Selection::Matching(filter) => {
                self.matching(filter).iter().map(|(_, entry)| entry.key).collect()
            }
        }
    }
}
