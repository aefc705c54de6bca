//! The result of every game between a person and the computer. A game has one, however many tabs
//! it ends in.

use std::collections::{BTreeMap, BTreeSet};

use parlour_engine::{
    format::Unreadable,
    game::{Level, Setup, quoted},
};

use super::{
    formats::score::{self, ColumnV1, TallyV1, V2},
    item::Item,
    shared::Data,
};
use crate::rating::{RatedGame, Verdict};

/// How many games a rating rests on. The limit bounds the work of each update.
const LATEST: usize = 500;

/// A finished game. Of two results for one game, the lesser, which is the earlier, stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameResult {
    /// When it ended, in milliseconds since 1970.
    pub time: u64,
    /// Its [pool](Setup::pool): the game's id, with that of any variant.
    pub pool: String,
    /// The id of the level that the computer played at.
    pub level: String,
    /// How it went.
    pub verdict: Verdict,
    /// Whether the person moved first.
    pub started: bool,
    /// Whether they had undo, hints or other help.
    pub helped: bool,
}

/// A count of results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games that the person won.
    pub won: u32,
    /// Games that they lost.
    pub lost: u32,
    /// Games drawn.
    pub drawn: u32,
}

impl Tally {
    /// How many games it counts.
    pub const fn games(self) -> u32 {
        self.won.saturating_add(self.lost).saturating_add(self.drawn)
    }

    const fn plus(self, other: Self) -> Self {
        Self {
            won: self.won.saturating_add(other.won),
            lost: self.lost.saturating_add(other.lost),
            drawn: self.drawn.saturating_add(other.drawn),
        }
    }

    const fn count(&mut self, verdict: Verdict) -> &mut u32 {
        match verdict {
            Verdict::Won => &mut self.won,
            Verdict::Lost => &mut self.lost,
            Verdict::Drawn => &mut self.drawn,
        }
    }
}

/// Every result. Showing the score or the rating takes no longer however many there are.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// Counts of the games that ended before games had ids.
    earlier: BTreeMap<ColumnV1, TallyV1>,
    games: BTreeMap<u64, GameResult>,
    /// Counts of `games`.
    tallies: BTreeMap<ColumnV1, Tally>,
    /// For each pool, the time and id of each of `games` that was played without help.
    rated: BTreeMap<String, BTreeSet<(u64, u64)>>,
    revision: usize,
}

fn column(pool: &str, level: &str, helped: bool) -> ColumnV1 {
    ColumnV1 { game: pool.into(), level: level.into(), helped }
}

impl Results {
    /// The change that counts one game.
    pub(super) fn one(id: u64, result: GameResult) -> Self {
        let mut results = Self::default();
        results.take_in(id, &result);
        results
    }

    /// A number that changes whenever a game is counted, or counted differently.
    pub const fn revision(&self) -> usize {
        self.revision
    }

    /// Whether the game with this id has been counted.
    pub fn contains(&self, id: u64) -> bool {
        self.games.contains_key(&id)
    }

    /// The results in `pool`, in no order.
    pub fn of(&self, pool: &str) -> impl Iterator<Item = &GameResult> {
        self.games.values().filter(move |result| result.pool == pool)
    }

    /// The latest games of the same game and variant that were played without help, oldest first.
    pub fn rated_games(&self, setup: &Setup) -> Vec<RatedGame> {
        let latest = self.rated.get(&setup.pool()).into_iter().flatten().rev().take(LATEST);
        let rated = latest.filter_map(|(_, id)| {
            let GameResult { time, ref level, verdict, started, .. } = self.games[id];
            Some(RatedGame {
                time,
                opponent: setup.game.level(level)?,
                moved_first: started,
                verdict,
            })
        });
        let mut games: Vec<_> = rated.collect();
        games.reverse();
        games
    }

    /// The results against one level, with help or without.
    pub fn tally(&self, pool: &str, level: Level, helped: bool) -> Tally {
        let column = column(pool, level.id, helped);
        let TallyV1 { won, lost, drawn } = self.earlier.get(&column).copied().unwrap_or_default();
        Tally { won, lost, drawn }.plus(self.tallies.get(&column).copied().unwrap_or_default())
    }

    fn take_in(&mut self, id: u64, result: &GameResult) {
        if self.games.get(&id).is_some_and(|known| known <= result) {
            return;
        }
        self.revision += 1;
        if let Some(old) = self.games.insert(id, result.clone()) {
            let tally = self.tallies.entry(column(&old.pool, &old.level, old.helped)).or_default();
            *tally.count(old.verdict) -= 1;
            self.rated.entry(old.pool).or_default().remove(&(old.time, id));
        }
        let GameResult { pool, level, .. } = result;
        *self
            .tallies
            .entry(column(pool, level, result.helped))
            .or_default()
            .count(result.verdict) += 1;
        if !result.helped {
            self.rated.entry(pool.clone()).or_default().insert((result.time, id));
        }
    }

    /// These counts only ever grew, so the larger is the later.
    fn take_in_counts(&mut self, column: &ColumnV1, theirs: TallyV1) {
        let ours = self.earlier.entry(column.clone()).or_default();
        ours.won = ours.won.max(theirs.won);
        ours.lost = ours.lost.max(theirs.lost);
        ours.drawn = ours.drawn.max(theirs.drawn);
    }
}

fn write_result(id: u64, result: &GameResult) -> String {
    let GameResult { time, pool, level, verdict, started, helped } = result;
    let verdict = match verdict {
        Verdict::Won => 'W',
        Verdict::Lost => 'L',
        Verdict::Drawn => 'D',
    };
    let (order, help) = (if *started { 'F' } else { 'S' }, if *helped { 'H' } else { 'A' });
    format!("{id:x} {time} {pool} {level} {verdict}{order}{help}")
}

fn read_result(text: &str) -> Option<(u64, GameResult)> {
    let [id, time, pool, level, letters] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let &[verdict, order @ (b'F' | b'S'), help @ (b'H' | b'A')] = letters.as_bytes() else {
        return None;
    };
    let result = GameResult {
        time: time.parse().ok()?,
        pool: pool.into(),
        level: level.into(),
        verdict: match verdict {
            b'W' => Verdict::Won,
            b'L' => Verdict::Lost,
            b'D' => Verdict::Drawn,
            _ => return None,
        },
        started: order == b'F',
        helped: help == b'H',
    };
    Some((u64::from_str_radix(id, 16).ok()?, result))
}

impl Data for Results {
    const ITEM: Item = Item::Score;

    fn merge(&mut self, other: &Self) {
        for (&id, result) in &other.games {
            self.take_in(id, result);
        }
        for (column, &tally) in &other.earlier {
            self.take_in_counts(column, tally);
        }
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        let (V2 { earlier, games }, mut results) = (score::read(text)?, Self::default());
        for line in &games {
            let damaged = || Unreadable::damaged(quoted(line) + " is no result");
            let (id, result) = read_result(line).ok_or_else(damaged)?;
            results.take_in(id, &result);
        }
        for (column, tally) in &earlier {
            results.take_in_counts(column, *tally);
        }
        Ok(results)
    }

    fn write(&self) -> String {
        score::FORMAT.write(&V2 {
            earlier: self.earlier.clone().into_iter().collect(),
            games: self.games.iter().map(|(&id, result)| write_result(id, result)).collect(),
        })
    }
}
