//! Who is playing what, and whose turn it is.

use parlour_engine::game::{Game, Learning, Level, Seat, options::Mark};

use super::{
    question::{Question, all_of},
    results,
};
use crate::talk::{games, situation::Situation, subject::Subject};

pub fn turn(question: &Question) -> String {
    let now = question.now;
    let Some(who) = now.record.turn().map(|seat| now.subject(seat)) else {
        return format!("Nobody is to move. {}", results::ended(&now.record));
    };
    let whose = match who {
        Subject::You => "It's your turn.".into(),
        Subject::Eliza => "It's my turn.".into(),
        Subject::Named(name) => format!("It's {name}'s turn."),
    };
    let more = match who {
        _ if !now.record.tree.is_at_end() => {
            " That is in the earlier position shown; Redo goes forward again."
        }
        Subject::Eliza if now.thinking => {
            question.either([" I'm still thinking.", " I can think and chat at once."])
        }
        Subject::You if now.has_clock => question.either(["", " Mind the clock."]),
        Subject::You => question.either(["", " There is no clock."]),
        _ => "",
    };
    whose + more
}

pub fn starter(now: &Situation) -> String {
    let tree = &now.record.tree;
    // A game whose opening move is automatic has always had it.
    let first = match (now.subject(tree.setup().starter), tree.ply()) {
        (who, _) if tree.first_ply() > 0 => {
            format!("{who} moved first in this game (the opening move is made automatically).")
        }
        (Subject::You, 0) => "You move first in this game.".into(),
        (Subject::Eliza, 0) => "I move first in this game.".into(),
        (Subject::Named(name), 0) => format!("{name} moves first in this game."),
        (who, _) => format!("{who} moved first in this game."),
    };
    format!("{first} To change that, set Who moves first and press New Game.")
}

pub fn sides(now: &Situation) -> String {
    let (record, near) = (&now.record, now.near_seat());
    let seats = [near, near.other()];
    let [ours, theirs] = seats.map(|seat| match (seat, record.options().mark(seat)) {
        (Seat::Green, None) => "green",
        (Seat::Green, Some(Mark::X)) => "green (X)",
        (Seat::Green, Some(Mark::O)) => "green (O)",
        (Seat::Red, None) => "red",
        (Seat::Red, Some(Mark::X)) => "red (X)",
        (Seat::Red, Some(Mark::O)) => "red (O)",
    });
    let sides = match now.subject(near) {
        Subject::You => format!("You are {ours}, and I am {theirs}"),
        _ => format!("One side is {ours}, and the other is {theirs}"),
    };
    let talk = games::talk(record.game());
    match seats.map(|seat| {
        talk.whereabouts(now.position(), record.setup().player(seat), now.subject(seat))
    }) {
        [None, None] => format!("{sides}."),
        [Some(only), None] | [None, Some(only)] => format!("{sides}: {only}."),
        [Some(near), Some(far)] => format!("{sides}: {near}, and {far}."),
    }
}

pub fn level(now: &Situation) -> String {
    let Some((_, level)) = now.against_her().filter(|_| now.is_in_play()) else {
        return NO_LEVEL.into();
    };
    let game = now.record.game();
    let strongest = game.strongest();
    let top = if level == strongest || game.rungs().last() == Some(&level) {
        "That is the strongest.".into()
    } else {
        format!("The strongest is {}.", strongest.name)
    };
    format!("I'm playing {} at {}. {top}", game.name, level_name(game, level))
}

/// "Level 2 of 10", or "Smart".
pub fn level_name(game: Game, level: Level) -> String {
    match level.rung() {
        Some(_) => format!("{} of {}", level.name, game.rungs().len()),
        None => level.name.into(),
    }
}

pub const NO_LEVEL: &str = "This isn't a game against me, so there is no level.";

pub fn game(now: &Situation) -> String {
    let game = now.record.game();
    format!("This is {}. {} Ask me for the rules, if you like.", game.name, game.aim)
}

pub fn opponent(now: &Situation) -> String {
    match now.against_her().filter(|_| now.is_in_play()) {
        Some((person, _)) => format!(
            "You are playing the computer, which is {}. Another part of the program picks the moves, and I take the credit.",
            now.record.colour(person.other()).label()
        ),
        None if !now.is_in_play() => {
            "Nobody, just now: this board is for learning, and no game is being played on it."
                .into()
        }
        None => "Green and Red are playing each other. I'm only watching.".into(),
    }
}

pub fn learning(now: &Situation) -> String {
    let learners = Game::ALL.iter().filter(|game| game.learner.is_some());
    let name = all_of(&learners.map(|game| game.name).collect::<Vec<_>>());
    let Learning { stored, pruned, games } = now.learning;
    if stored == 0 && pruned == 0 {
        return format!("Nothing so far. I learn only in {name}, and mostly by losing.");
    }
    let known = match (games, stored) {
        (1, 1) => format!(
            "After 1 game of {name} I have 1 move stored, and I've given up {pruned} that lost."
        ),
        (1, _) => format!(
            "After 1 game of {name} I have {stored} moves stored, and I've given up {pruned} that lost."
        ),
        (_, 1) => format!(
            "After {games} games of {name} I have 1 move stored, and I've given up {pruned} that lost."
        ),
        _ => format!(
            "After {games} games of {name} I have {stored} moves stored, and I've given up {pruned} that lost."
        ),
    };
    format!("{known} It's the only game in which I learn.")
}
