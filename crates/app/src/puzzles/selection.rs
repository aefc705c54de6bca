//! Which puzzle comes next, and which is the day's.

use std::{collections::BTreeMap, ops::RangeInclusive};

use jiff::civil::{Date, date};
use parlour_engine::game::{Game, Rng};

use super::{diagram::digest, puzzle::Puzzle};
use crate::store::{Grade, PuzzleResults};

/// The lengths that suit a daily puzzle.
const DAILY_LENGTHS: RangeInclusive<usize> = 3..=5;
/// The next puzzle is any of so many that are nearest to the person's rating.
const NEAREST: usize = 12;
/// A puzzle whose win can wait counts as so much further from it.
const WAITING_PENALTY: u32 = 400;
/// A failed puzzle comes back after so many others, or so many seconds.
const OTHERS_BETWEEN: usize = 8;
const SECONDS_BETWEEN: u64 = 20 * 60 * 60;

/// The puzzle of a day. None comes twice until all that suit have come once.
pub fn daily(set: &[Puzzle], day: Date) -> Option<&Puzzle> {
    let suits =
        |puzzle: &&Puzzle| DAILY_LENGTHS.contains(&puzzle.solution.length()) && !puzzle.can_wait;
    let cycle: BTreeMap<_, _> = set.iter().filter(suits).map(|p| (digest(&p.id), p)).collect();
    let days = (day - date(1970, 1, 1)).get_days().unsigned_abs() as usize;
    cycle.values().nth(days.checked_rem(cycle.len())?).copied()
}

/// The puzzle to try next, among `choices`: a failed one that is due, though not twice running; or
/// a new one near the person's rating; or the one that was tried longest ago. `now` is in seconds.
pub fn next<'a>(
    choices: impl Iterator<Item = &'a Puzzle>,
    game: Game,
    results: &PuzzleResults,
    now: u64,
    rng: &mut Rng,
) -> Option<&'a Puzzle> {
    let (mut new, mut tried) = (Vec::new(), Vec::new());
    for puzzle in choices {
        match results.latest(game, &puzzle.id) {
            Some(latest) => tried.push((latest, puzzle)),
            None => new.push(puzzle),
        }
    }
    tried.sort_by_key(|(latest, _)| latest.time);
    let firsts = || results.tries(game).map(|tries| tries.first.time);
    let retries = || results.tries(game).filter_map(|tries| Some(tries.retry?.time));
    let may_repeat = new.is_empty() || retries().max() < firsts().max();
    let is_due = |time: u64| {
        let others = firsts().chain(retries()).filter(|&other| other > time).count();
        others >= OTHERS_BETWEEN || now.saturating_sub(time) >= SECONDS_BETWEEN
    };
    let failed = tried.iter().find(|(latest, _)| latest.grade != Grade::Solved);
    if let Some((_, due)) = failed.filter(|(latest, _)| may_repeat && is_due(latest.time)) {
        return Some(due);
    }
    let own = results.points(game);
    // Many puzzles share a rating.
    rng.shuffle(&mut new);
    new.sort_by_key(|puzzle| {
        puzzle.rating.abs_diff(own) + WAITING_PENALTY * u32::from(puzzle.can_wait)
    });
    new.truncate(NEAREST);
    rng.pick(&new).or(tried.first().map(|(_, puzzle)| puzzle)).copied()
}
