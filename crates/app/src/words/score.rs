//! The opponent, the score against it, the rating and the ladder.

use parlour_engine::game::{Game, Level, Setup};

use crate::{rating::Rating, store::Tally};

pub mod label {
    pub const PLAY_ADAPTIVE: &str = "Play Adaptive";
    pub const RUNGS: &str = "Levels, easiest first";
    pub const YOUR_RATING: &str = "Your rating";
}

/// The heads of the score's table.
pub const COLUMNS: [&str; 3] = ["Won–lost", "Alone", "With help"];
pub const NO_RATING: &str = "Finish a game without help, and you will have a rating.";
pub const ABOUT_ADAPTIVE: &str =
    "Adaptive finds the level at which you win about half your games. Or choose a level yourself.";
pub const ABOUT_RATINGS: &str = "Your rating goes up when you win, and down when you lose or resign. \
    A game with help does not change it. It is Parlour’s own, so other sites’ ratings are different.";

/// "Level 2 of 10", or a level's own name.
pub fn level(game: Game, level: Level) -> String {
    match level.rung() {
        Some(number) => format!("Level {number} of {}", game.rungs().len()),
        None => format!("Against {}", level.name),
    }
}

/// The opponent and the score, as the card has them.
pub fn running(game: Game, opponent: Level, alone: Tally, helped: Tally) -> String {
    let sum = |count: fn(Tally) -> u32| u64::from(count(alone)) + u64::from(count(helped));
    let (won, lost, drawn) = (sum(|it| it.won), sum(|it| it.lost), sum(|it| it.drawn));
    let counts = match (helped.won, drawn) {
        (0, 0) => format!("{won} won, {lost} lost"),
        (0, _) => format!("{won} won, {lost} lost, {drawn} drawn"),
        (aided, 0) => format!("{won} won ({aided} with help), {lost} lost"),
        (aided, _) => format!("{won} won ({aided} with help), {lost} lost, {drawn} drawn"),
    };
    format!("{}: {counts}", level(game, opponent))
}

/// What help would do to a game against the computer, or has done.
pub fn stakes(game: Game, is_helped: bool) -> &'static str {
    match (game.rungs().is_empty(), is_helped) {
        (false, false) => "Undo or Hint makes this game unrated.",
        (false, true) => "This game is unrated.",
        (true, false) => "Undo or Hint counts as help in your score.",
        (true, true) => "This game counts as one with help.",
    }
}

/// The score beside a rung: against the rung itself, or against a named level that stands there.
pub fn on_ladder(named: Option<Level>, alone: Tally, helped: Tally) -> String {
    let counts = match helped.games() {
        0 => tally(alone),
        _ => format!("{} (with help, {})", tally(alone), tally(helped)),
    };
    named.map_or_else(|| counts.clone(), |level| format!("{} {counts}", level.name))
}

pub fn your_score(setup: &Setup) -> String {
    format!("Your score in {}", setup.name())
}

/// "3–1", and any draws.
pub fn tally(Tally { won, lost, drawn }: Tally) -> String {
    if drawn > 0 { format!("{won}–{lost}–{drawn}") } else { format!("{won}–{lost}") }
}

/// "1240", or "About 1240" while it is unsure.
pub fn figure(rating: Rating) -> String {
    if rating.is_provisional() {
        format!("About {:.0}", rating.value)
    } else {
        format!("{:.0}", rating.value)
    }
}

pub fn rating(rating: Rating) -> String {
    format!("Your rating: {:.0}", rating.value)
}

/// A level's own rating.
pub fn strength(rating: f64) -> String {
    format!("Rated {rating:.0} ")
}

pub fn margin(rating: Rating, games: usize) -> String {
    let margin = 2.0 * rating.deviation;
    match games {
        1 => format!("Give or take {margin:.0}, after 1 game"),
        _ => format!("Give or take {margin:.0}, after {games} games"),
    }
}

pub fn chart(first: Rating, last: Rating) -> String {
    format!("Your rating over your latest games, from {:.0} to {:.0}", first.value, last.value)
}
