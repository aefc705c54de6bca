//! What follows from a review: better moves in the tree, missed wins, and another try.

use parlour_coach::Mistake;
use parlour_engine::game::{Name, Value};

use super::{event::Event as Request, turning_point::turning_point};
use crate::{
    analysis,
    effect::Effect,
    event::Event,
    limits,
    puzzles::Diagram,
    round::{Origin, Round},
    session::Session,
    study::{Tab, help},
    value::shown,
    words,
};

pub fn handle(request: &Request, session: &mut Session) {
    match *request {
        Request::Start => {
            help::count(&mut session.round);
            session.study.start_review(&session.round);
            session.emit(Effect::RevealStudy);
            session.retry_search();
        }
        Request::Stop => session.study.stop_review(),
        Request::TryAgain(ply) if mistake_at(ply, session).is_some() => {
            let id = session.round.record.game_line()[ply];
            session.send(Event::Analysis(analysis::Event::GoTo(id)));
            session.send(Event::Review(Request::Retry(ply)));
        }
        Request::TryAgain(_) => {}
        Request::Retry(ply) => {
            let Some(mistake) = mistake_at(ply, session) else { return };
            session.study.retry(session.round.record.tree.cursor(), mistake);
            session.retry_search();
            session.emit(Effect::RevealBoard);
        }
    }
}

/// Whether the game has anything to review.
pub fn has_moves(round: &Round) -> bool {
    round.record.game_line().len() > round.record.tree.first_ply() + 1
}

fn mistake_at(ply: usize, session: &Session) -> Option<Mistake> {
    session.study.review()?.mistake(ply).cloned()
}

fn culprit<'a>(mistake: &Mistake, session: &'a Session) -> Name<'a> {
    let record = &session.round.record;
    record.name(record.setup().seat(mistake.player))
}

/// Whether nobody at this page made a mistake, so that it is not tried again.
pub fn is_computers(mistake: &Mistake, session: &Session) -> bool {
    culprit(mistake, session) == Name::Computer
}

/// Once the review is finished, acts on its mistakes, goes to the turning point and gives its verdict.
pub fn conclude(session: &mut Session) -> Option<String> {
    let review = session.study.review()?;
    let verdict = words::review::verdict(&session.round.record, review)?;
    let turning_point = turning_point(&session.round.record, review)
        .map(|it| session.round.record.game_line()[it.ply + 1]);
    for mistake in review.mistakes().cloned().collect::<Vec<_>>() {
        add_better_line(&mistake, session);
        keep_missed_win(&mistake, session);
    }
    if let Some(id) = turning_point.filter(|_| session.study.tab == Tab::Review) {
        session.send(Event::Analysis(analysis::Event::GoTo(id)));
        session.emit(Effect::RevealStudy);
    }
    Some(verdict)
}

fn add_better_line(mistake: &Mistake, session: &mut Session) {
    let record = &mut session.round.record;
    let (from, moves) = (record.game_line()[mistake.ply], &mistake.better.moves);
    // A second review finds the first one's line, or the person's own, and leaves it alone.
    if record.tree.child(from, &moves[0]).is_none()
        && limits::check_moves(record, from, shown(moves)).is_ok()
        && let Some(&first) = record.tree.add_line(from, shown(moves)).first()
    {
        record.tree.set_comment(first, words::review::comment(mistake));
    }
}

/// In plies. A longer win is one of the stored proof's, which nobody could be asked to find.
const LONGEST_PUZZLE: u16 = 29;

/// Keeps a proven win that the person missed, to be set as a puzzle. Variants have none.
fn keep_missed_win(mistake: &Mistake, session: &mut Session) {
    let (round, record) = (&session.round, &session.round.record);
    let is_own = match culprit(mistake, session) {
        Name::You => true,
        Name::Colour(_) | Name::Black | Name::White => round.origin != Origin::File,
        Name::Computer | Name::Given(_) => false,
    };
    let moves = record.tree.moves_to(record.game_line()[mistake.ply]);
    if is_own
        && round.origin != Origin::Exercise
        && record.options().variant().is_none()
        && let Value::Win(plies) = mistake.better.value
        && (record.game().solved || plies <= LONGEST_PUZZLE)
        && let Some(diagram) = Diagram::new(record.setup(), moves)
    {
        let opponent = words::review::opponent(record, mistake);
        session.profile.keep_missed_win(&diagram, plies, opponent, session.now.millis);
    }
}
