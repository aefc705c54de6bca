//! Games coming in from files, and which of the library's games each one is.

use std::collections::{HashMap, HashSet};

use super::{
    catalog::Catalog,
    entry::{Entry, MainLine},
    identity::{clock_of, digest, id_of, name, occasion},
    stored::{Source, StoredGame},
};
use crate::{
    file_game::FileGame,
    format::Format,
    header,
    round::{Round, SavedRound},
};

/// How many of the games of one occasion a new game is compared with. Only a match between programs
/// has more, and its games are finished, so they are found by their ends.
const MOST_COMPARED: usize = 200;

/// One opening of one or more files.
///
/// A game that Parlour saved names its id. Any other is a game of the library if it has the same
/// text; or the same players, date and moves; or the same players and date, and one of the two is
/// the other's unfinished start. A file that has a game twice is taken at its word.
pub struct Import {
    now: u64,
    /// Games met so far, good and bad.
    count: u32,
    file: String,
    /// How often the file in hand has had each text.
    seen: HashMap<u128, usize>,
    /// The ids that it has given out.
    taken: HashSet<u64>,
    /// The ids of the library's games by their occasion, and by that with their last position.
    known: HashMap<(Option<u64>, Option<u64>), Vec<u64>>,
}

impl Import {
    /// Begins, and forgets which games were opened last.
    pub fn new(catalog: &mut Catalog, now: u64) -> Self {
        let (file, seen, taken, known) = Default::default();
        Self { now: catalog.begin_opening(now), count: 0, file, seen, taken, known }
    }

    /// Goes on to another file.
    pub fn begin_file(&mut self, catalog: &Catalog, name: &str) {
        (self.seen, self.taken, self.known) = Default::default();
        self.file = name.into();
        for Entry { key, occasion, line, .. } in catalog.entries() {
            for end in [None, line.keys.last().copied()] {
                self.known.entry((*occasion, end)).or_default().push(key.id);
            }
        }
    }

    /// Counts a game that could not be read, so that the others keep their numbers.
    pub const fn skip(&mut self) {
        self.count += 1;
    }

    /// What to merge into the library for a game.
    pub fn add(&mut self, catalog: &Catalog, game: &FileGame) -> StoredGame {
        self.count += 1;
        let text = Format::Pgn.rewrite(game);
        let digest = digest(&text);
        let copy = *self.seen.entry(digest).and_modify(|copies| *copies += 1).or_default();
        let named = header::find(&game.record.headers, header::ID);
        let id = match (
            named.and_then(|id| u64::from_str_radix(id, 16).ok()),
            id_of(&name(digest, copy)),
        ) {
            (Some(named), _) => named,
            (None, id) if catalog.has(id) && !self.taken.contains(&id) => id,
            (None, id) => self.find(catalog, game).unwrap_or(id),
        };
        self.taken.insert(id);
        let round = Round { clock: clock_of(&text), ..Round::of_file(id, game.record.clone()) };
        let source = Source { file: self.file.clone(), opened: self.now, number: self.count };
        StoredGame::of(SavedRound::of(&round), vec![source])
    }

    /// The id of a game of the library that is `game`, or a part of it, or has it as a part. Its
    /// copies are compared move by move when they are joined, so a mirror image stays apart.
    fn find(&self, catalog: &Catalog, game: &FileGame) -> Option<u64> {
        let summary = game.summary();
        let (occasion, result) = (occasion(&summary), summary.result());
        let alike = self.known.get(&(occasion, None))?;
        let line = MainLine::of(&summary);
        let is_same = |entry: &Entry| {
            let is_start = |part: &MainLine, whole: &MainLine| {
                whole.keys.starts_with(&part.keys)
                    && (occasion.is_some() || part.moves == whole.moves)
            };
            entry.line.moves == line.moves && entry.result == result
                || entry.result.is_none() && is_start(&entry.line, &line)
                || result.is_none() && is_start(&line, &entry.line)
        };
        let same_end = self.known.get(&(occasion, line.keys.last().copied())).into_iter().flatten();
        let candidates = same_end.chain(alike.iter().take(MOST_COMPARED)).copied();
        candidates
            .filter(|id| !self.taken.contains(id))
            .find(|&id| catalog.get(id).iter().any(is_same))
    }
}
