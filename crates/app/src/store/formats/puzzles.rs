//! `parlour-puzzles`.

use std::collections::BTreeMap;

use jiff::{Span, civil::date};
use parlour_engine::format::Format;
use serde::{Deserialize, Serialize};

use super::settings;

pub const FORMAT: Format =
    Format { name: "parlour-puzzles", noun: "a list of puzzle results", version: 1 };

#[derive(Default, Serialize, Deserialize)]
pub struct V1 {
    /// By the game's id, and then by the digest of the puzzle's id.
    pub tries: BTreeMap<String, BTreeMap<u64, Tries>>,
    /// By the date, as `2026-12-25`, and then by the game's id.
    pub daily: BTreeMap<String, BTreeMap<String, DailyResult>>,
}

/// What is kept of the tries at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    /// The only one that can be rated.
    pub first: Try,
    /// The latest of any others.
    pub retry: Option<Try>,
}

/// One try at a puzzle. They are ordered by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Try {
    /// Seconds since 1970.
    pub time: u64,
    /// How it counts.
    pub grade: Grade,
    /// The puzzle's, if it is one of a set.
    pub rating: Option<i32>,
}

/// How a try at a puzzle counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Solved with no slip or hint.
    Solved,
    /// A hint came before any slip. It is not rated.
    Helped,
    /// There was a slip, or the solution was shown.
    Failed,
}

/// How a day's puzzle has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// The help had in all tries at it, up to its end.
    pub help: Help,
    /// When it ended, in milliseconds since 1970, and how.
    pub end: Option<(u64, End)>,
}

/// The help that a solver has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Help {
    /// Moves that were taken back.
    pub slips: u32,
    /// Steps of hints.
    pub hints: u32,
}

/// How a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// The person won.
    Solved,
    /// They asked to see the solution.
    Shown,
}

/// Reads `GAME.DIGEST` and `GRADE SECONDS [RATING]`.
fn read_try((name, _, text): (&str, u64, &str)) -> Option<(String, u64, Try)> {
    let ((game, digest), mut words) = (name.split_once('.')?, text.split(' '));
    let grade = serde_json::from_value(words.next()?.into()).ok()?;
    let time = words.next()?.parse().ok()?;
    let rating = words.next().and_then(|rating| rating.parse().ok());
    Some((game.into(), u64::from_str_radix(digest, 16).ok()?, Try { time, grade, rating }))
}

/// Reads `DAYS.GAME`, with the days since 1970, and `END SLIPS HINTS`.
fn read_daily((name, time, text): (&str, u64, &str)) -> Option<(String, String, DailyResult)> {
    let ((days, game), mut words) = (name.split_once('.')?, text.split(' '));
    let days = Span::new().try_days(days.parse::<u32>().ok()?).ok()?;
    let day = date(1970, 1, 1).checked_add(days).ok()?;
    let end = serde_json::from_value(words.next()?.into()).ok().map(|end| (time, end));
    let mut number = || words.next()?.parse().ok();
    let help = Help { slips: number()?, hints: number()? };
    Some((day.to_string(), game.into(), DailyResult { help, end }))
}

impl From<&settings::V2> for V1 {
    fn from(old: &settings::V2) -> Self {
        let mut new = Self::default();
        let tries = old.under("puzzle.").chain(old.under("puzzle-again."));
        for (game, digest, tried) in tries.filter_map(read_try) {
            let entry = new.tries.entry(game).or_default().entry(digest);
            let first = Tries { first: tried, retry: None };
            entry.and_modify(|tries| tries.retry = Some(tried)).or_insert(first);
        }
        for (day, game, result) in old.under("daily.").filter_map(read_daily) {
            new.daily.entry(day).or_default().insert(game, result);
        }
        new
    }
}
