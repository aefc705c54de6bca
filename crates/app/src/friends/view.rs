//! What the playing screen shows of a game by link.

use parlour_engine::{
    game::{Name, Played},
    record::Record,
};
use parlour_records::round::{Awaited, Correspondence, Letter, Round};

use super::event::Event as Request;
use crate::{
    activity::Screen,
    event::Event,
    games, review,
    session::Session,
    study,
    view::Node,
    words::{
        self,
        friends::{self as said, label},
    },
};

pub fn button(label: &str, request: Request) -> Node {
    Node::button(label, Event::Friend(request))
}

/// The query and the fragment of a letter's link. No server sees a fragment; and if one is lost on
/// the way, the query still tells that there was one.
pub fn query(letter: &Letter) -> String {
    format!("mode=friend#{}", letter.pack())
}

/// The move that led to the position shown, unless the program placed it.
pub fn last_move(record: &Record) -> Option<Played> {
    let tree = Some(&record.tree).filter(|tree| tree.ply() > tree.first_ply())?;
    let last = tree.node(tree.cursor());
    tree.position_at(last.parent?).play_written(&last.notation).ok()
}

/// The friend's name, or nothing.
pub fn friend(round: &Round, own: &Correspondence) -> String {
    round.names()[own.seat.other().index()].clone()
}

/// Makes the screen of a game for two that of a game by link, if it is one.
pub fn adapt(screen: &mut Screen, may_move: bool, session: &Session) {
    let (round, record) = (&session.round, &session.round.record);
    let Some((own, letter)) = round.correspondence.as_ref().zip(Letter::of(round)) else { return };
    let (friend, is_over) = (friend(round, own), screen.status.is_result);
    let awaited = if may_move { Some(Awaited::Move) } else { round.awaited() };
    let is_offered = |by: Option<_>| by == Some(own.seat.other());

    (screen.link, screen.tools.hint) = (query(&letter), None);
    screen.quote = said::quote(&friend, &own.heard);
    screen.status.text = match (record.finish(), awaited) {
        (Some(finish), _) => said::result(finish.winner.map(|winner| winner == own.seat), &friend),
        (None, awaited) => said::status(awaited.unwrap_or(Awaited::Friend), &friend),
    };
    let theirs = last_move(record).filter(|_| record.mover(record.tree.cursor()) != own.seat);
    let told = theirs.map(|played| {
        record.tree.position().announce(Name::Given(said::subject(&friend)), &played)
    });
    screen.tip = match awaited {
        Some(Awaited::Move) if is_offered(own.draw) => said::draw_offered(&friend),
        Some(Awaited::Move) if !record.tree.is_at_end() => screen.tip.clone(),
        Some(Awaited::Move) => said::your_move(
            told,
            record.tree.position().tip(),
            record.tree.ply() == record.tree.first_ply(),
        ),
        Some(Awaited::Sending) => said::must_send(is_over, &friend),
        Some(Awaited::Friend) => said::WAITING.into(),
        None if is_offered(own.rematch) => said::rematch_asked(&friend),
        None if own.rematch.is_some() => said::REMATCH_SENT.into(),
        None => told.unwrap_or_default(),
    };

    let mut offers = Vec::new();
    if awaited == Some(Awaited::Sending) {
        offers.push(button(label::SEND, Request::Send).class("primary"));
        offers.push(button(label::MORE, Request::Compose));
    } else if awaited == Some(Awaited::Move) {
        offers.extend(
            screen.offers.extract_if(.., |offer| offer.attribute("class") == Some("learn")),
        );
        offers.extend(study::view::move_buttons(record));
        offers
            .extend(is_offered(own.draw).then(|| button(label::ACCEPT_DRAW, Request::AcceptDraw)));
    } else {
        offers.push(button(label::SEND_AGAIN, Request::Compose));
    }
    if is_over {
        let rematch = button(words::play::label::REMATCH, Request::Rematch);
        offers.push(if own.is_unsent { rematch } else { rematch.class("primary") });
        offers.push(Node::button(words::play::label::REVIEW, Event::Review(review::Event::Start)));
    } else if awaited == Some(Awaited::Friend) {
        offers.extend(games::view::my_game(session));
    }
    screen.offers = offers;
}
