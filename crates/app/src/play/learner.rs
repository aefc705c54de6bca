//! The learner as an opponent: its moves, its reasons for them, and its lesson at the end.

use parlour_engine::{
    game::{Basis, Decision, Learner, Notation, Seat, options},
    record::Termination,
    tree::NodeId,
};

use crate::{session::Session, words};

fn learner(session: &Session) -> Option<&dyn Learner> {
    session.profile.learner(session.game())
}

/// The starter and the first `plies` moves of the game, as the learner sees them. It always sees
/// itself as Red, so from Green's seat it sees the board turned round.
pub fn as_seen(plies: usize, session: &Session) -> (Seat, Vec<Notation>) {
    as_seen_at(session.round.record.tree.line()[plies], session)
}

fn as_seen_at(id: NodeId, session: &Session) -> (Seat, Vec<Notation>) {
    let tree = &session.round.record.tree;
    let (starter, moves) = (tree.setup().starter, tree.moves_to(id));
    match learner(session).filter(|_| session.round.learner_seat() == Some(Seat::Green)) {
        Some(learner) => (starter.other(), moves.iter().map(|it| learner.opposite(it)).collect()),
        None => (starter, moves),
    }
}

/// The learner's move in the position shown, or `None` if it resigns.
pub fn decide(session: &Session) -> Option<Notation> {
    let (round, ply) = (&session.round, session.round.record.tree.ply());
    let learner = learner(session).expect("a game whose level learns has a learner");
    let (starter, moves) = as_seen(ply, session);
    let decision = learner.decide(starter, &moves, round.seed_at(ply).into());
    let Decision { notation, basis } = decision.expect("a learner has a move on its turn");
    let may_resign = round.learner_seat().is_some()
        && round.record.options().is_on(options::RESIGN.id)
        && !round.progress.played_out;
    let is_turned = round.learner_seat() == Some(Seat::Green);
    let notation = if is_turned { learner.opposite(&notation) } else { notation };
    (!may_resign || basis != Basis::Hopeless).then_some(notation)
}

/// For each move of the game, why the learner made it, if it did.
pub fn bases(session: &Session) -> Vec<Option<Basis>> {
    let round = &session.round;
    match learner(session)
        .filter(|_| round.learner_seat().is_some() && round.record.length.is_some())
    {
        Some(learner) if round.progress.bases.is_empty() => {
            let (starter, moves) = as_seen_at(round.record.game_end(), session);
            learner.explain(starter, &moves)
        }
        _ => round.progress.bases.clone(),
    }
}

/// Why the learner made the last move shown, if it did.
pub fn reason(session: &Session) -> Option<String> {
    let tree = &session.round.record.tree;
    let basis = (*bases(session).get(tree.ply().checked_sub(1)?)?)?;
    Some(words::play::reason(session.game(), &tree.node(tree.cursor()).notation, basis))
}

/// Teaches the learner the game that has just ended, if it played it out or resigned it. A game
/// whose result has an `id` is added to its results too.
pub fn learn(id: Option<u64>, session: &mut Session) {
    session.round.progress.pruned = 0;
    let (round, record) = (&session.round, &session.round.record);
    if round.learner_seat().is_none_or(|seat| {
        record.termination.is_some_and(|it| it != Termination::Resignation(seat))
    }) {
        return;
    }
    let (game, (starter, moves)) = (record.game(), as_seen(record.tree.ply(), session));
    let resigned = record.termination.is_some();
    // Once it has learnt from this game, none of its moves would look like a guess.
    session.round.progress.bases = bases(session);
    session.profile.teach(game, session.now.millis, |learner| {
        let before = learner.learning(starter, &[]).pruned;
        learner.learn_from(starter, &moves, resigned, id);
        session.round.progress.pruned =
            learner.learning(starter, &[]).pruned.saturating_sub(before);
    });
}
