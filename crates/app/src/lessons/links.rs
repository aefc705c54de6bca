//! What `mode=lesson` opens: a lesson, or one of the three pieces on how machines play.

use parlour_engine::game::Game;

use super::piece::Piece;
use crate::{
    event::{Destination, Dialog, Event},
    games,
    link::{Params, read_moves},
    session::Session,
};

impl Piece {
    /// Whether this page can show it.
    pub(super) fn is_on_offer(self, session: &Session) -> bool {
        self != Self::ElizaRules || session.framing.has_chat
    }

    pub(super) fn open(self, params: &Params, session: &mut Session) {
        match self {
            Self::SearchTree => {
                let moves = params.get("moves").and_then(|text| read_moves(text).ok());
                session.send(Event::Open(Destination::SearchTree(moves)));
            }
            Self::PancetTree => {
                session.send(Event::Games(games::Event::Show(Game::Pancet)));
                session.send(Event::OpenDialog(Dialog::EnlargedTree));
            }
            Self::ElizaRules => session.send(Event::OpenDialog(Dialog::Script)),
        }
    }
}

/// Opens the lesson or piece with this id, or the next lesson to do.
pub fn follow_link(id: Option<String>, params: &Params, session: &mut Session) {
    let named = Piece::ALL.into_iter().find(|piece| Some(piece.id()) == id.as_deref());
    if let Some(piece) = named.filter(|piece| piece.is_on_offer(session)) {
        return piece.open(params, session);
    }
    let step = params.get("step").and_then(|step| step.parse::<usize>().ok()?.checked_sub(1));
    session.send(Event::Open(Destination::Lesson(id, step.unwrap_or(0))));
}
