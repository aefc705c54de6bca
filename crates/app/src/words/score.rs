//! The opponent, the score against it, the rating and the ladder.

use parlour_engine::game::{Level, Setup};

use crate::{rating::Rating, store::Tally};

pub mod label {
    pub const PLAY_ADAPTIVE: &str = "Play Adaptive";
    pub const RUNGS: &str = "Rungs, easiest first";
    pub const YOUR_RATING: &str = "Your rating";
}

/// The heads of the score's table.
pub const COLUMNS: [&str; 3] = ["Won–lost", "Alone", "With help"];
pub const NO_RATING: &str = "Finish a game without help, and you will have a rating.";
pub const ABOUT_ADAPTIVE: &str =
    "Adaptive picks the rung at which you should win about half. Or choose one yourself.";
pub const ABOUT_RATINGS: &str = "Ratings are on Parlour’s own scale, and compare with no other. A \
    game with help, or one left unfinished, does not move yours. Resigning is a loss.";

/// Which rung Adaptive picked.
pub fn picked(rung: Level) -> String {
    format!("Adaptive picked {}.", rung.name)
}

/// The score against one level, which Adaptive may have picked.
pub fn against(level: Level, is_picked: bool, alone: Tally, helped: Tally) -> String {
    let (level, Tally { won, lost, drawn }) = (level.name, alone);
    let counts = match (drawn, helped.games()) {
        (0, 0) => format!("{won} won, {lost} lost"),
        (0, _) => format!("{won} won, {lost} lost (with help, {})", tally(helped)),
        (_, 0) => format!("{won} won, {lost} lost, {drawn} drawn"),
        _ => format!("{won} won, {lost} lost, {drawn} drawn (with help, {})", tally(helped)),
    };
    if is_picked {
        format!("Adaptive picked {level}: {counts}")
    } else {
        format!("Against {level}: {counts}")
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

/// "1240", or "1240?" while it is unsure.
pub fn figure(rating: Rating) -> String {
    format!("{:.0}{}", rating.value, if rating.is_provisional() { "?" } else { "" })
}

pub fn rating_button(rating: Option<Rating>) -> String {
    rating.map_or("Ladder".into(), |rating| format!("Rating {}", figure(rating)))
}

pub fn margin(rating: Rating, games: usize) -> String {
    let margin = 2.0 * rating.deviation;
    match games {
        1 => format!("± {margin:.0}, from 1 rated game"),
        _ => format!("± {margin:.0}, from {games} rated games"),
    }
}

pub fn ladder(setup: &Setup) -> String {
    format!("The {} ladder", setup.name())
}

pub fn chart(first: Rating, last: Rating) -> String {
    format!("Your rating over your latest games, from {:.0} to {:.0}", first.value, last.value)
}
