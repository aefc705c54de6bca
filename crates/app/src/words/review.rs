//! Mistakes, verdicts, and moves tried again.

use parlour_engine::{
    game::{Player, Value},
    record::Record,
    tree::GameTree,
};

use super::{play::name, study::worth};
use crate::{
    judge::{Judgement, Ruling},
    review::{Attempt, Mistake, Review},
};

pub mod label {
    pub const PROGRESS: &str = "Progress of the review";
    pub const CHART: &str = "Who stood better at each move";
    pub const STOP: &str = "Stop";
    pub const GO_ON: &str = "Go on";
    pub const SHOW: &str = "Show";
    pub const TRY_AGAIN: &str = "Try again";
    pub const PLAY_ON: &str = "Play on";
    pub const NEXT_MISTAKE: &str = "Next mistake";
}

pub const CHART_KEY: &str = "Up: green is ahead. Solid: proven. Pale: an estimate.";

fn player_name(record: &Record, player: Player) -> &str {
    name(record.name(record.setup().seat(player)))
}

const fn basis(value: Value) -> &'static str {
    if matches!(value, Value::Estimate(_)) { " (estimate)" } else { " (proven)" }
}

/// "Move 4, You".
pub fn culprit(record: &Record, mistake: &Mistake) -> String {
    format!("Move {}, {}", mistake.ply + 1, player_name(record, mistake.player))
}

/// A mistake in a sentence, which says of each value whether it is proven or an estimate.
pub fn mistake(mistake: &Mistake) -> String {
    let (value, better) = (mistake.value, mistake.better.value);
    let is_mixed = matches!(value, Value::Estimate(_)) != matches!(better, Value::Estimate(_));
    format!(
        "{}: {}{}. Better was {}: {}{}.",
        mistake.played,
        worth(value),
        if is_mixed { basis(value) } else { "" },
        mistake.better.moves[0],
        worth(better),
        basis(better)
    )
}

/// The comment on the better move, in the tree.
pub fn comment(mistake: &Mistake) -> String {
    format!("Better: {}.", worth(mistake.better.value))
}

/// What a review found, once it is finished.
pub fn verdict(record: &Record, review: &Review) -> Option<String> {
    if !review.is_finished() {
        return None;
    }
    let Some(player) = review.loser() else {
        return Some("Neither side is clearly ahead (estimate).".into());
    };
    let loser = player_name(record, player);
    let has_lost = record.tree.node(record.game_line()[review.length()]).next.is_none()
        || record.resigned == Some(record.setup().seat(player));
    Some(match review.losing_move() {
        Some(losing) if has_lost => {
            format!("{loser} lost it at move {}, {}", losing.ply + 1, mistake(losing))
        }
        Some(losing) => {
            format!("{loser} went wrong at move {}, {}", losing.ply + 1, mistake(losing))
        }
        None if record.game().solved => format!("{loser} never had a winning move (proven)."),
        None => format!("{loser} had no better move that the review could find (estimate)."),
    })
}

/// The task of trying a mistake again, or what has come of the move at the cursor of `tree`.
pub fn retry(tree: &GameTree, mistake: &Mistake, attempt: Option<&Attempt>) -> String {
    let tried = &tree.node(tree.cursor()).notation;
    let is_win = matches!(mistake.better.value, Value::Win(_));
    match attempt {
        None if is_win => format!("{} missed a forced win. Find it.", mistake.played),
        None => format!("{} was a mistake. Find a better move.", mistake.played),
        Some(Attempt::Pending) => format!("Checking {tried}…"),
        Some(Attempt::Judged(Judgement { ruling, value, answer })) => {
            let worth = worth(*value);
            let verdict = match ruling {
                Ruling::Right => return format!("{tried} holds: {worth}."),
                Ruling::FallsShort if is_win => format!("{tried} misses the forced win: {worth}."),
                _ => format!("{tried} does not hold: {worth}."),
            };
            let Some(answer) = answer.as_ref().map(|line| &line.moves[0]) else { return verdict };
            format!("{verdict} The answer {answer} {}.", tree.position().explain(answer))
        }
    }
}
