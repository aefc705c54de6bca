//! The person's results in puzzles. The rating and the streak are worked out from them all, so
//! tabs and backups merge without loss.

use std::{cmp::Reverse, collections::BTreeMap, iter::successors};

use jiff::civil::Date;
use parlour_engine::{format::Unreadable, game::Game};

use super::{
    formats::puzzles::{DailyResult, End, FORMAT, Grade, Tries, Try, V1},
    item::Item,
    shared::Data,
};
use crate::{puzzles::digest, rating::Rating};

/// A newcomer's rating, and the least that anyone has.
const NEWCOMER: f64 = 800.0;
const FLOOR: f64 = 100.0;
/// How far a puzzle's difficulty for a person is taken to be from its rating.
const PUZZLE_DEVIATION: f64 = 150.0;

/// Every try that counts, and how each daily puzzle went.
#[derive(Default)]
pub struct PuzzleResults(pub(super) V1);

impl PuzzleResults {
    /// The tries at each puzzle of `game`.
    pub(crate) fn tries(&self, game: Game) -> impl Iterator<Item = &Tries> {
        self.0.tries.get(game.id).into_iter().flat_map(BTreeMap::values)
    }

    /// The latest try at the puzzle with this id.
    pub fn latest(&self, game: Game, id: &str) -> Option<Try> {
        self.0.tries.get(game.id)?.get(&digest(id)).map(Tries::latest)
    }

    /// The person's puzzle rating, by Glicko-2 with each puzzle as a period.
    pub fn points(&self, game: Game) -> i32 {
        let mut firsts: Vec<_> = self.tries(game).map(|tries| tries.first).collect();
        firsts.retain(|first| first.grade != Grade::Helped);
        firsts.sort_by_key(|first| first.time);
        let results = firsts.iter().filter_map(|it| Some((it.rating?, it.grade == Grade::Solved)));
        let after = |own: Rating, (rating, solved): (i32, bool)| {
            let puzzle = Rating::measured(rating.into(), PUZZLE_DEVIATION);
            let own = own.after(&[(puzzle, f64::from(u8::from(solved)))]);
            Rating { value: own.value.max(FLOOR), ..own }
        };
        results.fold(Rating::unknown(NEWCOMER), after).value.round() as i32
    }

    /// How a game's puzzle of a day has gone.
    pub fn daily(&self, game: Game, day: Date) -> DailyResult {
        let of_day = self.0.daily.get(&day.to_string());
        of_day.and_then(|results| results.get(game.id)).copied().unwrap_or_default()
    }

    /// The days in a row on which a daily puzzle of any game was solved, up to today or yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let is_solved = |day: &Date| {
            let of_day = self.0.daily.get(&day.to_string()).into_iter();
            of_day.flat_map(BTreeMap::values).any(DailyResult::is_solved)
        };
        let earlier = successors(today.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(is_solved(&today)) + earlier.take_while(is_solved).count()
    }

    /// The change that keeps a try. It comes after all the others, even if the clock is put back.
    pub(crate) fn with_try(&self, game: Game, id: &str, tried: Try) -> Self {
        let after = self.tries(game).map(|tries| tries.latest().time.saturating_add(1));
        let first = Try { time: after.fold(tried.time, u64::max), ..tried };
        let tries = [(digest(id), Tries { first, retry: None })].into();
        Self(V1 { tries: [(game.id.into(), tries)].into(), ..V1::default() })
    }

    /// The change that keeps how a day's puzzle stands.
    pub(crate) fn with_daily(game: Game, day: Date, result: DailyResult) -> Self {
        let daily = [(day.to_string(), [(game.id.into(), result)].into())].into();
        Self(V1 { daily, ..V1::default() })
    }
}

impl Tries {
    /// The last of them.
    pub fn latest(&self) -> Try {
        self.retry.unwrap_or(self.first)
    }

    /// The earliest and the latest of both.
    fn merged(self, other: Self) -> Self {
        let first = self.first.min(other.first);
        let latest = self.latest().max(other.latest()).max(self.first).max(other.first);
        Self { first, retry: (latest != first).then_some(latest) }
    }
}

impl DailyResult {
    /// Whether it has ended in the person's win.
    pub const fn is_solved(&self) -> bool {
        matches!(self.end, Some((_, End::Solved)))
    }

    /// The first end stands. Until there is one, help only grows.
    fn merged(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |result| (result.end.map(Reverse), result.help))
    }
}

fn merge_maps<K: Ord + Clone, V: Copy>(
    ours: &mut BTreeMap<String, BTreeMap<K, V>>,
    theirs: &BTreeMap<String, BTreeMap<K, V>>,
    merged: fn(V, V) -> V,
) {
    for (name, theirs) in theirs {
        let ours = ours.entry(name.clone()).or_default();
        for (key, &value) in theirs {
            let own = ours.entry(key.clone()).or_insert(value);
            *own = merged(*own, value);
        }
    }
}

impl Data for PuzzleResults {
    const ITEM: Item = Item::Puzzles;

    fn merge(&mut self, Self(theirs): &Self) {
        merge_maps(&mut self.0.tries, &theirs.tries, Tries::merged);
        merge_maps(&mut self.0.daily, &theirs.daily, DailyResult::merged);
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read().map(Self)
    }

    fn write(&self) -> String {
        FORMAT.write(&self.0)
    }
}
