//! Who is ahead, who won, and the score.

use parlour_engine::{
    game::{Seat, Value},
    record::Record,
    text::counted,
};

use super::{Answer, Question};
use crate::talk::{
    games,
    phrase::has,
    situation::{LevelScore, Mode, Situation},
    subject::Subject,
};

/// An estimate nearer to nought than this is a level game.
const LEVEL_GAME: i32 = 150;

/// Added to an answer that gives away a win, so that the mark on the game is no surprise.
pub const COUNTS_AS_HELP: &str = "Telling you that counts as help.";

/// "You won by a pounce", if the game ends at the position shown.
fn outcome(record: &Record) -> Option<String> {
    let finish = record.finish()?;
    let ending = record.tree.position().ending().filter(|_| !finish.by_resignation);
    let how = ending.unwrap_or("by resignation");
    Some(match finish.winner {
        Some(seat) => format!("{} won {how}", Subject(record.name(seat)).opening()),
        None => format!("It was a draw {how}"),
    })
}

/// The result of a game that is over.
pub fn ended(record: &Record) -> String {
    format!("The game is over. {}.", outcome(record).unwrap_or_default())
}

pub fn result(question: &Question) -> String {
    let now = question.now;
    let last = now.previous.as_ref().and_then(outcome);
    match (now.record.finish(), last) {
        (Some(_), Some(last)) if has(question.words, "previous|before") => {
            format!("{last} in the game before this one.")
        }
        (Some(_), _) => ended(&now.record) + " Review shows where it turned.",
        (None, _) if !now.record.tree.is_at_end() => {
            "The game isn't over in the position shown. Redo goes on to the later moves.".into()
        }
        (None, Some(last)) => format!("{last} in the last game. This one isn't over yet."),
        (None, None) => "This game isn't over yet.".into(),
    }
}

pub fn standing(question: &Question) -> Answer {
    let now = question.now;
    let Some(mover) = now.record.turn() else { return ended(&now.record).into() };
    if now.mode == Mode::Exercise {
        return String::from("That is for you to find out, and I shan't spoil it.").into();
    }
    let (winner, plies) = match now.value {
        Some(Value::Win(plies)) => (mover, plies),
        Some(Value::Loss(plies)) => (mover.other(), plies),
        Some(Value::Estimate(points)) if points.abs() >= LEVEL_GAME => {
            let who = now.name(if points > 0 { mover } else { mover.other() });
            let doubt = question.either(["That is only my opinion.", "I've been wrong before."]);
            return format!(
                "{} {} the better of it, I think. {doubt}",
                who.opening(),
                who.agree("have", "has")
            )
            .into();
        }
        Some(Value::Estimate(_)) => return String::from("It looks about level to me.").into(),
        None if now.record.tree.ply() == 0 => {
            return String::from("Nobody has moved yet, so nobody is ahead.").into();
        }
        None => {
            return String::from(
                "I can't tell who is ahead just now, and I'd rather not bluff. The analysis board can.",
            )
            .into();
        }
    };
    let who = now.name(winner);
    let within = match plies {
        0 => String::new(),
        1 => " within 1 move".into(),
        _ => format!(" within {plies} moves, counting both sides"),
    };
    let more = if !now.would_be_marked() { "It still has to be played." } else { COUNTS_AS_HELP };
    let text =
        format!("{} {} a forced win{within}. {more}", who.opening(), who.agree("have", "has"));
    Answer { text, is_help: true }
}

pub fn score(now: &Situation) -> String {
    let Some((_, level)) = now.against_her().filter(|_| now.is_in_play()) else {
        return "I keep the score only of games against me, and this isn't one.".into();
    };
    let tally = |counts: &dyn Fn(&&LevelScore) -> bool| {
        let scores = now.score.iter().filter(counts);
        let add = |sum: [u64; 3], it: &LevelScore| {
            [sum[0] + u64::from(it.won), sum[1] + u64::from(it.lost), sum[2] + u64::from(it.drawn)]
        };
        scores.fold([0; 3], add)
    };
    let worded = |[won, lost, drawn]: [u64; 3]| {
        let drawn = if drawn > 0 { format!(", with {drawn} drawn") } else { String::new() };
        format!("you have won {} and I have won {lost}{drawn}", counted(won as usize, "game"))
    };
    let (here, all) = (tally(&|score| score.level == level), tally(&|_| true));
    let (game, level) = (now.record.setup().name(), level.name);
    let text = match here {
        [0, 0, 0] => format!("We haven't finished a game of {game} at {level} yet."),
        _ => format!("In {game} at {level}, {}.", worded(here)),
    };
    if all == here { text } else { format!("{text} Over all levels, {}.", worded(all)) }
}

pub fn rating(now: &Situation) -> String {
    let (game, name) = (now.record.game(), now.record.setup().name());
    if game.rungs().is_empty() {
        return format!("{} has no rating.", game.name);
    }
    let figure = match now.rating {
        Some(rating) => format!("Your rating in {name} is {rating}, on Parlour's own scale."),
        None => format!("You have no rating in {name} yet."),
    };
    figure
        + " It rises when you beat me and falls when you lose or resign. Games with help don't move it."
}

pub fn captures(now: &Situation) -> String {
    let near = now.against_her().map_or(Seat::Green, |(person, _)| person);
    let captures = |seat| {
        games::talk(now.record.game()).captures(now.position(), now.record.setup().player(seat))
    };
    let (Some(ours), Some(theirs)) = (captures(near), captures(near.other())) else {
        return format!("There are no pairs to capture in {}.", now.record.setup().name());
    };
    let (we, they) = (now.name(near), now.name(near.other()));
    let have = we.agree("have", "has");
    let taken = format!(
        "{} {have} captured {}, and {} {have} captured {}.",
        we.opening(),
        counted(ours.taken, if ours.are_pairs { "pair" } else { "stone" }),
        they.inner(),
        theirs.taken
    );
    if now.record.finish().is_some() {
        return taken;
    }
    let need = we.agree("need", "needs");
    format!(
        "{taken} To win that way {} {need} {} more, and {} {need} {}.",
        we.inner(),
        ours.to_win - ours.taken,
        they.inner(),
        theirs.to_win - theirs.taken
    )
}
