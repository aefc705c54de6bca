//! Lessons and their list. A lesson's own title and challenges are with its positions, in
//! `lessons/courses/`.

use parlour_engine::game::{Game, Notation, quoted};

use crate::lessons::Flaw;

pub mod label {
    use parlour_engine::game::Game;

    pub const PANEL: &str = "Lesson";
    pub const CONTENTS: &str = "Learn by playing";
    pub const DONE: &str = "(done)";
    pub const TRY_AGAIN: &str = "Try again";
    pub const NEXT: &str = "Next";
    pub const NEXT_LESSON: &str = "Next lesson";
    pub const ALL_LESSONS: &str = "All lessons";

    pub fn play(game: Game) -> String {
        format!("Play {}", game.name)
    }
}

/// The turn indicator.
pub mod status {
    pub const YOUR_MOVE: &str = "Your move";
    pub const RIGHT: &str = "Good move";
    pub const WRONG: &str = "Not quite";
    pub const CHALLENGE_DONE: &str = "Well done";
    pub const LESSON_DONE: &str = "Lesson complete";

    pub fn win_in(moves: u8) -> String {
        match moves {
            1 => "Move and win".into(),
            _ => format!("Win in {} moves", super::spelt(moves)),
        }
    }
}

fn spelt(count: u8) -> String {
    match count {
        2 => "two".into(),
        3 => "three".into(),
        _ => count.to_string(),
    }
}

pub fn none_in(game: Game) -> String {
    format!("{} has no lessons.", game.name)
}

pub fn unknown(id: &str) -> String {
    format!("There is no lesson {}.", quoted(id))
}

pub fn number(game: Game, number: usize, of: usize) -> String {
    format!("{} lesson {number} of {of}", game.name)
}

pub fn step(number: usize, of: usize) -> String {
    format!("Step {number} of {of}")
}

pub fn done(count: usize, of: usize) -> String {
    format!("{count} of {of} done")
}

pub fn suggestion(notation: &str) -> String {
    format!("Try {notation}.")
}

/// A right move has had its reply.
pub fn answered(reply: &str, can_win_now: bool) -> String {
    if can_win_now {
        format!("Good. Red answers {reply}. Now win.")
    } else {
        format!("Good. Red answers {reply}. Go on.")
    }
}

/// What is wrong with a move, which `line` answers.
pub fn wrong(line: &[Notation], flaw: Flaw) -> String {
    let reply = line.first().map_or("", String::as_str);
    match flaw {
        Flaw::Elsewhere => "That is a fair move, but it misses the ring.".into(),
        Flaw::Unfit(words) => words.into(),
        Flaw::TakesTooFew(0) if line.is_empty() => "That takes nothing.".into(),
        Flaw::TakesTooFew(0) => {
            format!("That takes nothing, and after {reply} the chance has gone.")
        }
        Flaw::TakesTooFew(_) => "That is a capture, but there is a bigger one.".into(),
        Flaw::Taken => format!("Red plays {reply} and captures your pair."),
        Flaw::NoThreat => format!("That threatens nothing, so Red is free to play {reply}."),
        Flaw::Defended(1) => format!("That does not win yet, and Red has time for {reply}."),
        Flaw::Defended(moves) => {
            format!("Red answers {reply}, and your win in {} has gone.", spelt(moves))
        }
        Flaw::Loses(ending) if line.len() > 1 => {
            format!("Red plays {reply}, and then nothing stops it winning {ending}.")
        }
        Flaw::Loses(ending) => format!("Red plays {reply} and wins {ending}."),
    }
}
