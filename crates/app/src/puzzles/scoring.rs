//! Keeps the result of the puzzle in hand, and what its panel shows of the results so far.
//!
//! Those figures depend on the whole history, so they are worked out when it changes, and not for
//! each view.

use jiff::civil::Date;
use parlour_engine::game::Game;

use super::solving::Solving;
use crate::{
    session::Session,
    store::{DailyResult, End, Grade, Help, PuzzleResults, StoredWin, Try},
};

/// How many missed wins are listed until more are asked for.
const FIRST_LISTED: usize = 12;

/// A win that the person missed in a game of their own.
pub struct MissedWin {
    pub id: String,
    pub is_solved: bool,
    pub stored: StoredWin,
}

/// What all the person's results in a game come to.
pub struct Totals {
    pub points: i32,
    pub streak: usize,
    pub missed: Vec<MissedWin>,
}

impl Totals {
    pub fn read(game: Game, session: &Session) -> Self {
        let results = &session.profile.puzzles;
        let missed = |(id, stored): (&str, &StoredWin)| MissedWin {
            id: id.into(),
            stored: stored.clone(),
            is_solved: stored.is_solved
                || results.latest(game, id).is_some_and(|it| it.grade == Grade::Solved),
        };
        Self {
            points: results.points(game),
            streak: results.streak(session.now.date()),
            missed: session.profile.missed_wins.listed(game).into_iter().map(missed).collect(),
        }
    }
}

pub struct Scoring {
    /// The puzzle's.
    pub id: String,
    pub totals: Totals,
    /// The person's rating before this try.
    pub points_before: i32,
    /// The grade of their last try at it before this one.
    pub grade_before: Option<Grade>,
    /// The day whose puzzle it is, and how that has gone.
    pub daily: Option<(Date, DailyResult)>,
    /// How many missed wins are listed.
    pub listed: usize,
    /// The help and the end that have been kept so far.
    kept: (Help, Option<End>),
}

/// The grade of a try, as soon as it has one.
const fn grade((help, end): (Help, Option<End>)) -> Option<Grade> {
    match end {
        _ if help.slips > 0 => Some(Grade::Failed),
        _ if help.hints > 0 => Some(Grade::Helped),
        Some(End::Solved) => Some(Grade::Solved),
        Some(End::Shown) => Some(Grade::Failed),
        None => None,
    }
}

impl Scoring {
    pub fn new(game: Game, id: String, session: &Session) -> Self {
        let totals = Totals::read(game, session);
        let grade_before = session.profile.puzzles.latest(game, &id).map(|latest| latest.grade);
        let (points_before, kept) = (totals.points, Default::default());
        Self { id, totals, points_before, grade_before, daily: None, listed: FIRST_LISTED, kept }
    }

    /// Keeps all that has been decided, at once: a reload undoes no slip.
    pub fn keep(&mut self, solving: &Solving, session: &mut Session) {
        let (game, now, state) =
            (solving.diagram.game(), session.now.millis, (solving.help, solving.end()));
        let before = std::mem::replace(&mut self.kept, state);
        if before == state {
            return;
        }
        let (results, storage) = (&mut session.profile.puzzles, &mut session.profile.storage);
        // The first grade of a try stands.
        if let (None, Some(grade)) = (grade(before), grade(state)) {
            let rating = solving.puzzle.as_ref().map(|puzzle| puzzle.rating);
            let tried = Try { time: now / 1000, grade, rating };
            results.change(storage, now, |old| old.with_try(game, &self.id, tried));
        }
        if let Some((day, result)) = &mut self.daily {
            results.change(storage, now, |old| {
                // It may have been tried before, or meanwhile in another tab.
                *result = old.daily(game, *day);
                if result.end.is_none() {
                    let Help { slips, hints } = &mut result.help;
                    *slips = slips.saturating_add(state.0.slips - before.0.slips);
                    *hints = hints.saturating_add(state.0.hints - before.0.hints);
                    result.end = state.1.map(|end| (now, end));
                }
                PuzzleResults::with_daily(game, *day, *result)
            });
        }
        if state.1 == Some(End::Solved) {
            session.profile.solve_missed_win(&self.id, now);
        }
        self.totals = Totals::read(game, session);
    }
}
