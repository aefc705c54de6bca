//! A game for two that comes as a plain link of moves. Such a link names no game and no players, so
//! it is known only by its moves, and whoever opens it may move for either side.

use parlour_engine::game::Seat;

use super::{opening::show_news, view::last_move};
use crate::{
    games::switching,
    round::Round,
    session::Session,
    words::{self, play::Tip},
};

/// The person's seat in `known`, if `linked` is that game with no more than the other side's turn.
fn seat_in(known: &Round, linked: &Round) -> Option<Seat> {
    let (ours, theirs) = (&known.record, &linked.record);
    let is_open = known.progress.played && !known.is_analysed() && known.correspondence.is_none();
    let is_alike = ours.options().two_players() && ours.setup().same_start(theirs.setup());
    let had = known.moves();
    if !is_open || !is_alike || !linked.moves().starts_with(&had) {
        return None;
    }
    let added = &theirs.game_line()[had.len() + 1..];
    if added.is_empty() && ours.termination == theirs.termination {
        return known.progress.link_seat;
    }
    ours.turn_at_end()?;
    let sender = added.first().map(|&id| theirs.mover(id)).or(theirs.resigned())?;
    let is_one_turn = added.iter().all(|&id| theirs.mover(id) == sender);
    (is_one_turn && known.progress.link_seat != Some(sender)).then_some(sender.other())
}

/// Opens such a link. If it answers a game that has lately been played here, that game goes on.
pub fn open_moves(mut linked: Round, session: &mut Session) {
    let (game, storage) = (linked.record.game(), &mut session.profile.storage);
    let Some(mut round) =
        session.boards.take_latest(storage, game, |it| seat_in(it, &linked).is_some())
    else {
        let record = &linked.record;
        let sender = record.resigned().unwrap_or(record.mover(record.game_end()));
        linked.progress.link_seat = Some(record.turn().unwrap_or(sender.other()));
        // The end of a game has no move to answer it, and is worth keeping. In a frame it is a diagram.
        linked.progress.played = record.turn().is_none() && !session.is_embedded;
        return switching::replace(linked, session);
    };
    round.progress.link_seat = seat_in(&round, &linked);
    let end = round.record.tree.graft(&linked.record.tree, |ours, _| ours.into());
    let names = round.names();
    round.record.tree.follow(end, usize::MAX);
    round.record.adopt_line();
    round.record.termination = linked.record.termination;
    round.set_names(&names);
    switching::take_up(round, session);
    show_news(session);
}

/// The person's seat, while the latest move of such a game is shown.
fn seat(session: &Session) -> Option<Seat> {
    let round = &session.round;
    round
        .progress
        .link_seat
        .filter(|_| round.record.tree.is_at_end() && !session.framing.board_only)
}

/// Whether the person has ended their turn or the game, and so has a link to send.
pub fn must_send(session: &Session) -> bool {
    let record = &session.round.record;
    let actor = record.resigned().unwrap_or(record.mover(record.tree.cursor()));
    seat(session).is_some_and(|seat| actor == seat && record.turn() != Some(seat))
}

/// The other side's last move, or what to do once it is answered.
pub fn tip(session: &Session) -> Option<String> {
    let (seat, record) = (seat(session)?, &session.round.record);
    if must_send(session) {
        return Some(Tip::SendBack.words());
    }
    let played = last_move(record).filter(|_| record.mover(record.tree.cursor()) != seat);
    Some(match played {
        Some(played) => Tip::Answer(words::play::played(record, &played)).words(),
        None => format!("{} {}", words::friends::YOUR_MOVE, record.tree.position().tip()),
    })
}
