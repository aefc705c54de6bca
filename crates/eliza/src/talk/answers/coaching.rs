//! Why a move was played, why it was a mistake, and what it risks.

use std::slice;

use parlour_coach::Purpose;

use super::{
    moves::named_place,
    question::{Answer, Question},
    results,
};
use crate::talk::{
    games,
    phrase::has,
    situation::{Mode, Situation},
};

/// What the coach is showing.
pub fn shown(now: &Situation) -> String {
    now.coaching.as_ref().or(now.turning_point.as_ref()).cloned().unwrap_or_else(|| {
        "No hint or mistake is showing just now. Hint suggests a move and says why, and Review, in Study, explains a game's mistakes.".into()
    })
}

/// Why she made her last move.
pub fn purpose(question: &Question) -> Answer {
    let now = question.now;
    if let Some(coaching) = &now.coaching
        && !has(question.words, "you|your|computer")
    {
        return coaching.clone().into();
    }
    let (hers, moves) = (now.against_her().map(|(person, _)| person.other()), now.moves());
    let Some(made) = moves.iter().rfind(|made| hers.is_none_or(|seat| made.seat == seat)) else {
        return String::from("I haven't moved yet in this game, so I have nothing to confess.")
            .into();
    };
    let (who, notation) = (now.subject(made.seat), &made.played.notation);
    let purpose = Purpose::of(&*made.before, slice::from_ref(notation)).words();
    let text = format!("{who} played {notation}, which {purpose}.");
    let is_help = made.ply == moves.len()
        && now.record.finish().is_none()
        && games::talk(now.record.game()).explaining_helps();
    if is_help { Answer::help(text) } else { text.into() }
}

/// Whether a piece can be taken where it stands, which the board shows, or after a move, which it
/// does not.
pub fn danger(question: &Question) -> Answer {
    let (now, game) = (question.now, question.now.record.game());
    let Some(mover) = now.record.turn() else { return results::ended(&now.record).into() };
    let Some(here) = games::talk(game).danger(now.position(), now.subject(mover)) else {
        return format!("There is no pouncing in {}. {}", game.name, game.aim).into();
    };
    // "Can you pounce on me at c3?" may name where a piece already is.
    let mut after = now.position().boxed();
    let is_planned = has(question.words, "if|after|when|would|safe");
    let Some(place) = named_place(question).filter(|_| is_planned) else { return here.into() };
    if now.mode == Mode::Exercise {
        return String::from(results::NO_SPOILING).into();
    }
    match after.play_written(place) {
        Err(refusal) => format!("{refusal} {here}").into(),
        Ok(played) if after.outcome().is_some() => {
            Answer::help(format!("{} would end the game at once.", played.notation))
        }
        Ok(played) => {
            let then = games::talk(game).danger(&*after, now.subject(mover.other()));
            let then = then.unwrap_or_default();
            Answer::help(format!("Suppose that the next move is {}. {then}", played.notation))
        }
    }
}
