//! Who is playing what, and whose turn it is.

use parlour_engine::{
    game::Name,
    game::{Game, Learning, Seat, options::Mark},
    text::counted,
};

use super::{Question, listed, results};
use crate::talk::{games, situation::Situation, subject::Subject};

pub fn turn(question: &Question) -> String {
    let now = question.now;
    let Some(seat) = now.record.turn() else {
        return format!("Nobody is to move. {}", results::ended(&now.record));
    };
    let more = match now.name(seat).0 {
        _ if !now.record.tree.is_at_end() => {
            " That is in the earlier position shown; Redo goes forward again."
        }
        Name::Computer if now.thinking => {
            question.either([" I'm still thinking.", " I can think and chat at once."])
        }
        Name::You => question.either(["", " There is no clock."]),
        _ => "",
    };
    format!("It's {} turn.{more}", now.name(seat).possessive())
}

pub fn starter(now: &Situation) -> String {
    let who = now.name(now.record.setup().starter);
    let moves = if now.record.tree.ply() == 0 { who.agree("move", "moves") } else { "moved" };
    let placed = if now.record.tree.first_ply() > 0 {
        " (the opening move is made automatically)"
    } else {
        ""
    };
    format!(
        "{} {moves} first in this game{placed}. To change that, set Who moves first and press New Game.",
        who.opening()
    )
}

pub fn sides(now: &Situation) -> String {
    let looks = |seat| {
        let colour = Subject(Name::Colour(seat)).opening().to_lowercase();
        match now.record.options().mark(seat) {
            Some(Mark::X) => colour + " (X)",
            Some(Mark::O) => colour + " (O)",
            None => colour,
        }
    };
    let place = |seat| {
        let found = games::talk(now.record.game())
            .whereabouts(now.position(), now.record.setup().player(seat))?;
        Some(format!("{} {found}", now.name(seat).possessive()))
    };
    let near = now.against_her().map_or(Seat::Green, |(person, _)| person);
    let (ours, theirs) = (looks(near), looks(near.other()));
    let sides = match now.against_her() {
        Some(_) => format!("You are {ours}, and I am {theirs}"),
        None => format!("One side is {ours}, and the other is {theirs}"),
    };
    let places: Vec<_> = [near, near.other()].into_iter().filter_map(place).collect();
    if places.is_empty() { sides + "." } else { format!("{sides}: {}.", places.join(", and ")) }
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
    format!("I'm playing {} at {}. {top}", game.name, level.name)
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
            Subject(Name::Colour(person.other())).opening()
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
    let name = listed(&learners.map(|game| game.name).collect::<Vec<_>>(), "and");
    let Learning { stored, pruned, games } = now.learning;
    if stored == 0 && pruned == 0 {
        return format!("Nothing so far. I learn only in {name}, and mostly by losing.");
    }
    let (games, stored) = (counted(games as usize, "game"), counted(stored, "move"));
    format!(
        "After {games} of {name} I have {stored} stored, and I've given up {pruned} that lost. It's the only game in which I learn."
    )
}
