//! Who is ahead, who won, and the score.

use parlour_engine::{game::Value, record::Record};

use super::question::{Answer, Question};
use crate::talk::{
    games,
    phrase::has,
    situation::{Mode, Situation},
    subject::Subject,
};

/// An estimate nearer to nought than this is a level game.
const LEVEL_GAME: i32 = 150;

pub const NO_SPOILING: &str = "That is for you to find out, and I shan't spoil it.";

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
    let how = finish.how;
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
    if let Some(verdict) = &now.turning_point
        && has(question.words, "why|how|where|when|reason")
        && !has(question.words, "previous|before")
    {
        return verdict.clone();
    }
    let is_over = now.record.finish().is_some();
    let which = if is_over { Which::Earlier } else { Which::Last };
    match (is_over, now.previous.as_ref().and_then(|previous| outcome(previous, which))) {
        (true, Some(earlier)) if has(question.words, "previous|before") => earlier,
        (true, _) => format!("{} Review, in Study, shows where it turned.", ended(&now.record)),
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
        return String::from(NO_SPOILING).into();
    }
    // The winner's own moves: the mover makes the first of the plies, and the other the second.
    Answer::help(match now.value {
        Some(Value::Win(plies)) => forced_win(now.subject(mover), plies.div_ceil(2)),
        Some(Value::Loss(plies)) => forced_win(now.subject(mover.other()), plies / 2),
        Some(Value::Estimate(points)) if points.abs() >= LEVEL_GAME => {
            let view = match now.subject(if points > 0 { mover } else { mover.other() }) {
                Subject::You => "You have the better of it, I think.".into(),
                Subject::Eliza => "I have the better of it, I think.".into(),
                Subject::Named(name) => format!("{name} has the better of it, I think."),
            };
            let doubt = question.either(["That is only my opinion.", "I've been wrong before."]);
            format!("{view} {doubt}")
        }
        Some(Value::Estimate(_)) => "It looks about level to me.".into(),
        None => {
            let text = if now.record.tree.ply() == 0 {
                "Nobody has moved yet, so nobody is ahead."
            } else {
                "I can't tell who is ahead just now, and I'd rather not bluff. Best moves, in Study, can."
            };
            return Answer { is_help: false, ..Answer::help(text.into()) };
        }
    })
}

/// `moves` is nought if the search has not said how long the win takes.
fn forced_win(winner: Subject, moves: u16) -> String {
    let claim = match winner {
        Subject::You => "You have a forced win".into(),
        Subject::Eliza => "I have a forced win".into(),
        Subject::Named(name) => format!("{name} has a forced win"),
    };
    match moves {
        0 => format!("{claim}. It still has to be played."),
        1 => format!("{claim} within 1 move. It still has to be played."),
        _ => format!("{claim} within {moves} moves. It still has to be played."),
    }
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
