//! Who is ahead, who won, and the score.

use parlour_engine::{
    game::{Level, Value},
    record::Record,
};

use super::question::{Answer, Question};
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

/// Which game a result is of.
#[derive(Clone, Copy)]
enum Which {
    This,
    /// The one before this, which is still going on.
    Last,
    /// The one before this, which is over too.
    Earlier,
}

/// "You won by a pounce.", if the game ends at the position shown.
fn outcome(record: &Record, which: Which) -> Option<String> {
    let finish = record.finish()?;
    let ending = record.tree.position().ending().filter(|_| !finish.by_resignation);
    let how = ending.unwrap_or("by resignation");
    Some(match (finish.winner.map(|seat| Subject::of(record, seat)), which) {
        (Some(who), Which::This) => format!("{who} won {how}."),
        (Some(who), Which::Last) => format!("{who} won {how} in the last game."),
        (Some(who), Which::Earlier) => format!("{who} won {how} in the game before this one."),
        (None, Which::This) => format!("It was a draw {how}."),
        (None, Which::Last) => format!("It was a draw {how} in the last game."),
        (None, Which::Earlier) => format!("It was a draw {how} in the game before this one."),
    })
}

/// The result of a game that is over.
pub fn ended(record: &Record) -> String {
    format!("The game is over. {}", outcome(record, Which::This).unwrap_or_default())
}

pub fn result(question: &Question) -> String {
    let now = question.now;
    let is_over = now.record.finish().is_some();
    let which = if is_over { Which::Earlier } else { Which::Last };
    match (is_over, now.previous.as_ref().and_then(|previous| outcome(previous, which))) {
        (true, Some(earlier)) if has(question.words, "previous|before") => earlier,
        (true, _) => format!("{} Review shows where it turned.", ended(&now.record)),
        (false, _) if !now.record.tree.is_at_end() => {
            "The game isn't over in the position shown. Redo goes on to the later moves.".into()
        }
        (false, Some(last)) => format!("{last} This one isn't over yet."),
        (false, None) => "This game isn't over yet.".into(),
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
            let view = match now.subject(if points > 0 { mover } else { mover.other() }) {
                Subject::You => "You have the better of it, I think.".into(),
                Subject::Eliza => "I have the better of it, I think.".into(),
                Subject::Named(name) => format!("{name} has the better of it, I think."),
            };
            let doubt = question.either(["That is only my opinion.", "I've been wrong before."]);
            return format!("{view} {doubt}").into();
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
    let more = if now.would_be_marked() { COUNTS_AS_HELP } else { "It still has to be played." };
    Answer {
        text: format!("{} {more}", forced_win(now.subject(winner), plies.into())),
        is_help: true,
    }
}

/// `plies` is nought if the search has not said how long the win takes.
fn forced_win(winner: Subject, plies: u32) -> String {
    match (winner, plies) {
        (Subject::You, 0) => "You have a forced win.".into(),
        (Subject::You, 1) => "You have a forced win within 1 move.".into(),
        (Subject::You, _) => {
            format!("You have a forced win within {plies} moves, counting both sides.")
        }
        (Subject::Eliza, 0) => "I have a forced win.".into(),
        (Subject::Eliza, 1) => "I have a forced win within 1 move.".into(),
        (Subject::Eliza, _) => {
            format!("I have a forced win within {plies} moves, counting both sides.")
        }
        (Subject::Named(name), 0) => format!("{name} has a forced win."),
        (Subject::Named(name), 1) => format!("{name} has a forced win within 1 move."),
        (Subject::Named(name), _) => {
            format!("{name} has a forced win within {plies} moves, counting both sides.")
        }
    }
}

pub fn score(now: &Situation) -> String {
    let Some((_, level)) = now.against_her().filter(|_| now.is_in_play()) else {
        return "I keep the score only of games against me, and this isn't one.".into();
    };
    let sum = |wanted: Option<Level>, counts: fn(&LevelScore) -> [u32; 3]| {
        let scores = now.score.iter().filter(|it| wanted.is_none_or(|level| it.level == level));
        scores
            .map(counts)
            .fold([0; 3], |sum, more| [0, 1, 2].map(|at| sum[at] + u64::from(more[at])))
    };
    let [here, all] =
        [Some(level), None].map(|at| [sum(at, |it| it.alone), sum(at, |it| it.helped)]);
    let (game, level) = (now.record.setup().name(), level.name);
    let mut sentences = vec![match here {
        [[0, 0, 0], [0, 0, 0]] => format!("We haven't finished a game of {game} at {level} yet."),
        [alone, _] => format!("In {game} at {level}, {}.", games_won(alone)),
    }];
    let with_help = |[_, helped]: [[u64; 3]; 2]| {
        (helped != [0; 3]).then(|| format!("Besides those, with help, {}.", games_won(helped)))
    };
    sentences.extend(with_help(here));
    if all != here {
        sentences.push(format!("Over all levels, {}.", games_won(all[0])));
        sentences.extend(with_help(all));
    }
    sentences.join(" ")
}

/// The clause for so many games won, lost and drawn.
fn games_won([won, lost, drawn]: [u64; 3]) -> String {
    match (won, drawn) {
        (1, 0) => format!("you have won 1 game and I have won {lost}"),
        (1, _) => format!("you have won 1 game and I have won {lost}, with {drawn} drawn"),
        (_, 0) => format!("you have won {won} games and I have won {lost}"),
        _ => format!("you have won {won} games and I have won {lost}, with {drawn} drawn"),
    }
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
    let near = now.near_seat();
    let captures = |seat| {
        games::talk(now.record.game()).captures(now.position(), now.record.setup().player(seat))
    };
    let (Some(ours), Some(theirs)) = (captures(near), captures(near.other())) else {
        return format!("There are no pairs to capture in {}.", now.record.setup().name());
    };
    let amount = match (ours.taken, ours.are_pairs) {
        (1, true) => "1 pair".into(),
        (1, false) => "1 stone".into(),
        (pairs, true) => format!("{pairs} pairs"),
        (stones, false) => format!("{stones} stones"),
    };
    let ([our_need, their_need], their_count) =
        ([ours, theirs].map(|it| it.to_win - it.taken), theirs.taken);
    let (taken, needed) = match (now.subject(near), now.subject(near.other())) {
        (Subject::Named(we), Subject::Named(they)) => (
            format!("{we} has captured {amount}, and {they} has captured {their_count}."),
            format!("To win that way {we} needs {our_need} more, and {they} needs {their_need}."),
        ),
        _ => (
            format!("You have captured {amount}, and I have captured {their_count}."),
            format!("To win that way you need {our_need} more, and I need {their_need}."),
        ),
    };
    if now.record.finish().is_some() { taken } else { format!("{taken} {needed}") }
}
