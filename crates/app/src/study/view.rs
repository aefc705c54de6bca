//! What study says beside the board, and what it draws on it.

use parlour_coach::{Drawing, Kind};
use parlour_engine::{game::Seat, record::Record};

use crate::{
    event::Event,
    review::{self, Attempt},
    session::Session,
    value::shown,
    view::{Node, Overlay},
    words::{self, play::Tip},
};

/// The hint, or that one is on its way.
pub fn hint(session: &Session) -> Option<String> {
    if session.study.awaits_hint() {
        return Some(Tip::AwaitingHint.words());
    }
    session.study.hint().map(|(line, purpose)| words::study::hint(line, purpose))
}

/// What to say while a mistake is being tried again.
pub fn retry(session: &Session) -> Option<String> {
    let (mistake, attempt) = session.study.retrying()?;
    Some(words::review::retry(&session.round.record, mistake, attempt))
}

/// What the coach is saying of the position shown.
pub fn coaching(session: &Session) -> Option<String> {
    let of_mistake = || {
        review::view::shown(session).map(|it| words::review::explained(&session.round.record, it))
    };
    session.study.hint().and_then(|_| hint(session)).or_else(|| retry(session)).or_else(of_mistake)
}

/// A button for each legal move that cannot be made on the board.
pub fn move_buttons(record: &Record) -> impl Iterator<Item = Node> {
    let buttons = record.tree.position().buttons().into_iter();
    buttons.map(|(notation, label)| Node::button(label, Event::Move(notation.into())))
}

pub fn shows_numbers(session: &Session) -> bool {
    session.round.is_analysed() && session.settings().numbered.contains(&session.game())
}

/// What the coach draws: for a hint, a move that was tried in vain, or a mistake of the review.
fn coach(session: &Session) -> Overlay {
    if let Some((line, purpose)) = session.study.hint() {
        return Overlay { hint: Some(line.moves[0].clone()), ..Overlay::of(purpose.drawing()) };
    }
    if let Some((_, attempt)) = session.study.retrying() {
        return Overlay::of(attempt.map_or_else(Drawing::default, Attempt::drawing));
    }
    review::view::shown(session).map(mistake).unwrap_or_default()
}

/// What is drawn on the position after a mistake.
pub fn mistake(mistake: &review::Mistake) -> Overlay {
    let reason = mistake.reason.as_ref();
    Overlay {
        hint: Some(mistake.better.moves[0].clone()),
        replaces_last: reason.is_some_and(|reason| reason.kind() == Kind::MissedWin),
        ..Overlay::of(reason.map(|reason| reason.drawing()).unwrap_or_default())
    }
}

pub fn overlay(session: &Session) -> Overlay {
    let (study, previewed) = (&session.study, session.study.previewed());
    // The ranks of the lines would be taken for the numbers of the one previewed.
    let report = study.analysis().filter(|_| previewed.is_none());
    let pointed =
        previewed.map(|line| Overlay { line: shown(&line.moves).into(), ..Overlay::default() });
    Overlay {
        analysis: study
            .is_analysing()
            .then(|| report.map(|it| it.lines.clone()).unwrap_or_default()),
        has_numbers: shows_numbers(session),
        evaluation: evaluation(session),
        symmetry: study.symmetry,
        ..pointed.unwrap_or_else(|| coach(session))
    }
}

/// Green's chance in the position shown, while analysis or a review has something to say.
fn evaluation(session: &Session) -> Option<f32> {
    let (record, study) = (&session.round.record, &session.study);
    let (tree, green) = (&record.tree, record.setup().player(Seat::Green));
    if let Some(outcome) = tree.position().outcome().filter(|_| study.is_analysing()) {
        return Some(outcome.winner().map_or(0.5, |winner| f32::from(u8::from(winner == green))));
    }
    let is_first = record.setup().starter == Seat::Green;
    let analysed = study.analysed_chance().map(|first| if is_first { first } else { 1.0 - first });
    analysed.or_else(|| {
        let (chance, _) = study.review()?.standing(tree.ply(), green)?;
        record.game_line().contains(&tree.cursor()).then_some(chance)
    })
}
