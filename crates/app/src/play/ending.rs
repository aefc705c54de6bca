//! What follows from the end of a game: the score, the learner's lesson and the countdown.

use parlour_engine::{
    game::{Name, Seat},
    record::Finish,
};

use super::learner;
use crate::{
    effect::Effect, event::Happening, rating::Verdict, session::Session, store::GameResult, words,
};

/// Counts a game that has just ended, unless it had ended before, and lets the learner learn.
pub fn conclude(finish: Finish, session: &mut Session) {
    let round = &mut session.round;
    let is_first_end = !std::mem::replace(&mut round.progress.counted, true);
    let loser = finish.winner.map(Seat::other);
    let is_another_end = std::mem::replace(&mut round.progress.loser, loser) != loser;
    let is_win = loser.is_some_and(|loser| round.record.name(loser) != Name::You);
    match round.record.seats.person_against_computer() {
        Some((person, level)) if is_first_end => {
            let setup = round.record.setup();
            let result = GameResult {
                time: session.now.millis,
                pool: setup.pool(),
                level: level.id.into(),
                verdict: match finish.winner {
                    None => Verdict::Drawn,
                    Some(winner) if winner == person => Verdict::Won,
                    Some(_) => Verdict::Lost,
                },
                started: setup.starter == person,
                helped: round.progress.helped,
            };
            session.profile.count(round.id, result);
        }
        Some(_) if is_another_end && session.profile.results.contains(round.id) => {
            session.note(words::notices::COUNTED_BEFORE);
        }
        _ => {}
    }
    learner::learn(is_first_end, session);
    session.persist();
    session.emit(Effect::Ended { is_win });
    session.tell(Happening::Ended);
    // Someone who is studying the game, or has yet to send its end, would not want it cleared away.
    let is_wanted = session.study.is_analysing() || session.study.is_open() || is_by_link(session);
    session.round.progress.counting_down = !is_wanted && session.dialog.is_none();
}

/// Whether two people are playing by sending each other links, and the latest move is shown.
pub fn is_by_link(session: &Session) -> bool {
    let round = &session.round;
    round.progress.by_link && round.record.tree.is_at_end() && !session.framing.board_only
}
