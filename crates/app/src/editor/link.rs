//! A position that is being set up, as a link, so that a reload finds it even while it is impossible.
//!
//! `pieces` lists each place with `g`, `r`, `b` or a number of stones after a dot, and `taken` has
//! Green's captured stones and Red's.

use parlour_engine::game::{Draft, Piece, Seat};

use super::state::MOST_CAPTURES;
use crate::{
    event::{Destination, Event},
    link::{Fault, Link, Params},
    session::Session,
};

const LETTERS: [(&str, Piece); 3] =
    [("g", Piece::Of(Seat::Green)), ("r", Piece::Of(Seat::Red)), ("b", Piece::Block)];

pub fn query(draft: &Draft) -> String {
    let write = |(place, piece)| match (piece, LETTERS.iter().find(|(_, own)| *own == piece)) {
        (Piece::Stones(count), _) => format!("{place}.{count}"),
        (_, letter) => format!("{place}.{}", letter.map_or("", |it| it.0)),
    };
    let (pieces, [green, red]) =
        (draft.pieces().map(write).collect::<Vec<_>>().join(","), draft.captures);
    format!(
        "mode=setup&{}&taken={green},{red}&pieces={pieces}",
        Link::query(&draft.setup(), &[], false)
    )
}

/// Opens the editor on a link's `pieces`, or else on the position that it describes.
pub fn follow_link(params: &Params, faults: &mut Vec<Fault>, session: &mut Session) {
    let Link { tree, faults: found, .. } =
        Link::read(session.game(), params, session.round.pending);
    faults.extend(found);
    let mut draft = Draft::of(tree.setup(), tree.position());
    if let Some(pieces) = params.get("pieces") {
        draft = Draft::empty(tree.setup());
        for (place, what) in pieces.split(',').filter_map(|it| it.split_once('.')) {
            let lettered = LETTERS.iter().find(|(letter, _)| *letter == what).map(|it| it.1);
            draft.set(place, lettered.or(what.parse().ok().map(Piece::Stones)));
        }
        for (own, text) in
            draft.captures.iter_mut().zip(params.get("taken").unwrap_or("").split(','))
        {
            *own = text.parse().unwrap_or(0).min(MOST_CAPTURES);
        }
    }
    session.send(Event::Open(Destination::Editor(Some(draft.into()))));
}
