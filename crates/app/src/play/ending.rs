//! What follows from the end of a game: the score, the learner's lesson and the countdown.

use parlour_engine::{
    game::{Name, Seat},
    record::{Finish, Termination},
};
use parlour_records::{
    Summary,
    round::{Ending, Round, Stopwatch, write_date},
};

use super::learner;
use crate::{
    effect::Effect, event::Happening, rating::Verdict, session::Session, store::GameResult, words,
};

/// Counts the game that has just ended. It may have ended before, and been undone: then the first
/// ending stands for the rating, and one with another winner is counted too, with help.
fn count(finish: Finish, session: &mut Session) -> u64 {
    let Round { id, record, progress, .. } = &mut session.round;
    let digest = Summary::of(record).ending().expect("it has ended");
    // Two tabs that end one game alike have one result, and two that end it differently have two.
    let result_id = *id ^ digest;
    let is_new = progress.endings.iter().all(|earlier| earlier.winner != finish.winner);
    let helped = progress.helped || progress.counted;
    if progress.endings.iter().all(|earlier| earlier.digest != digest) {
        progress.endings.push(Ending { digest, winner: finish.winner, helped });
    }
    if let Some((person, level)) = record.seats.person_against_computer().filter(|_| is_new) {
        let result = GameResult {
            time: session.now.millis,
            pool: record.setup().pool(),
            level: level.id.into(),
            verdict: match finish.winner {
                None => Verdict::Drawn,
                Some(winner) if winner == person => Verdict::Won,
                Some(_) => Verdict::Lost,
            },
            started: record.setup().starter == person,
            helped,
        };
        session.profile.count(result_id, result);
        if progress.endings.len() > 1 {
            session.note(words::notices::COUNTED_WITH_HELP);
        }
    }
    result_id
}

/// Ends a game that the board has not decided.
pub fn terminate(termination: Termination, session: &mut Session) {
    let round = &mut session.round;
    (round.record.termination, round.progress.stopwatch) =
        (Some(termination), Stopwatch::default());
    if let Some(own) = &mut round.correspondence {
        (own.is_unsent, own.draw) = (true, None);
    }
    conclude(session.round.record.finish().expect("it has been stopped"), session);
}

/// Counts a game that has just ended, has it stored, and lets the learner learn.
pub fn conclude(finish: Finish, session: &mut Session) {
    session.persist();
    let result_id = count(finish, session);
    let (round, loser) = (&mut session.round, finish.winner.map(Seat::other));
    let is_first_end = !std::mem::replace(&mut round.progress.counted, true);
    (round.progress.loser, round.date) = (loser, write_date(session.now.date()));
    let is_win = loser.is_some_and(|loser| {
        let is_theirs = round.correspondence.as_ref().is_some_and(|own| own.seat == loser);
        !is_theirs && round.record.name(loser) != Name::You
    });
    learner::learn(is_first_end.then_some(result_id), session);
    session.boards.is_due = true;
    session.emit(Effect::Ended { is_win });
    session.tell(Happening::Ended);
    // Someone who has yet to send the game's end would not want it cleared away, and someone whose
    // time has run out may not be there to see it.
    let round = &mut session.round;
    let is_by_link = round.correspondence.is_some() || round.progress.link_seat.is_some();
    let is_late = matches!(finish.termination, Some(Termination::Time(_)));
    round.progress.counting_down = !is_by_link && !is_late && session.dialog.is_none();
}
