//! All that the library stores under one game's id.

use std::cmp::Reverse;

use parlour_engine::format::{Format, Unreadable};
use serde::{Deserialize, Serialize};

use crate::{
    hex,
    round::{Clock, Round, SavedRound, Stamp, join},
};

pub const FORMAT: Format =
    Format { name: "parlour-library-game", noun: "a game of the library", version: 2 };

/// A place in the list of games, which has the latest first and a file's in their own order: a time,
/// a number in a file, and an id.
pub type Rank = (Reverse<u64>, u32, u64);

/// A file that a game came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Its name.
    pub file: String,
    /// When it was last opened, in milliseconds since 1970.
    pub opened: u64,
    /// The game's number among those that were opened then.
    pub number: u32,
}

/// One copy of a game, and the files that it or a copy that it replaced came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameCopy {
    /// The game.
    pub round: SavedRound,
    /// The files.
    pub sources: Vec<Source>,
}

/// Version 2 of the format: the copies of a game, none of which has had all of another's changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    /// The game's id.
    #[serde(with = "hex")]
    pub id: u64,
    /// The copies.
    pub copies: Vec<GameCopy>,
    /// The changes that each deleted copy had had. A tab that still has one does not bring it back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deleted: Vec<Clock>,
}

/// A game as it is shown, which some of the copies make together.
pub struct JoinedGame {
    /// All that they hold.
    pub round: Round,
    /// The files of them all.
    pub sources: Vec<Source>,
    /// Their indices.
    pub copies: Vec<usize>,
}

fn add_sources(sources: &mut Vec<Source>, more: &[Source]) {
    for source in more {
        match sources.iter_mut().find(|known| known.file == source.file) {
            Some(known) if known.opened < source.opened => known.clone_from(source),
            Some(_) => {}
            None => sources.push(source.clone()),
        }
    }
}

impl StoredGame {
    /// With no copy yet.
    pub const fn new(id: u64) -> Self {
        Self { id, copies: Vec::new(), deleted: Vec::new() }
    }

    /// With one.
    pub fn of(round: SavedRound, sources: Vec<Source>) -> Self {
        let id = round.stamp.id;
        Self { copies: vec![GameCopy { round, sources }], ..Self::new(id) }
    }

    /// The text to store.
    pub fn to_text(&self) -> String {
        FORMAT.write(self)
    }

    /// Reads stored text.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read()
    }

    /// Takes in another's copies. Neither the order of merges nor their repetition matters.
    pub fn merge(&mut self, other: &Self) {
        for GameCopy { round, sources } in &other.copies {
            let covering =
                self.copies.iter_mut().find(|held| held.round.stamp.covers(&round.stamp));
            if let Some(held) = covering {
                add_sources(&mut held.sources, sources);
                continue;
            }
            let mut sources = sources.clone();
            for old in self.copies.extract_if(.., |held| round.stamp.covers(&held.round.stamp)) {
                add_sources(&mut sources, &old.sources);
            }
            self.copies.push(GameCopy { round: round.clone(), sources });
        }
    }

    /// Whether this copy, or one with all of its changes, has been deleted.
    pub fn has_deleted(&self, stamp: &Stamp) -> bool {
        self.deleted.iter().any(|clock| clock.covers(&stamp.clock))
    }

    /// Replays the copies. They are one game, unless they were played on differently.
    pub fn games(&self) -> Result<Vec<JoinedGame>, Unreadable> {
        let rounds =
            self.copies.iter().map(|copy| copy.round.restore()).collect::<Result<_, _>>()?;
        let joined = |(round, copies): (Round, Vec<usize>)| {
            let mut sources = Vec::new();
            for &index in &copies {
                add_sources(&mut sources, &self.copies[index].sources);
            }
            JoinedGame { round, sources, copies }
        };
        Ok(join(rounds).into_iter().map(joined).collect())
    }

    /// Its place in the list, unless it has no copy.
    pub fn rank(&self) -> Option<Rank> {
        let times = self.copies.iter().flat_map(|copy| {
            let opened = copy.sources.iter().map(|source| (Reverse(source.opened), source.number));
            opened.chain([(Reverse(copy.round.changed), u32::MAX)])
        });
        times.min().map(|(time, number)| (time, number, self.id))
    }
}
