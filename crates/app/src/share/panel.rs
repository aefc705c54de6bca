//! What Share has to offer of the screen, and what each press in it does.

use parlour_records::{
    Format, Summary,
    link::{LARGEST, pack},
    round::{self, Origin, Round},
};

use super::{
    embed::Showing,
    event::Event as Request,
    state::{Shared, Sharing},
    view,
};
use crate::{
    activity::{Activity, Mode},
    colours::Rgb,
    effect::Effect,
    event::{Dialog, Event},
    link::Link,
    panel::Panel,
    session::Session,
    view::Node,
    words,
};

/// The game that the screen is about. A lesson or a puzzle is shared as itself, since its moves
/// would give it away.
fn game(activity: &dyn Activity, session: &Session) -> Option<Round> {
    if !activity.borrows_board() {
        return Some(session.round.clone());
    }
    let record = activity
        .sound_record(session)
        .filter(|it| it.seats.person_against_computer().is_none() && it.setup().layout.is_some())?;
    Some(Round::new(0, 0, record.tree.clone(), Origin::Exercise))
}

impl Sharing {
    fn open(&mut self, activity: &dyn Activity, session: &mut Session) {
        let (screen, record, game) =
            (activity.screen(session), activity.record(session), game(activity, session));
        let text = game.as_ref().map(|round| round::write(round, Format::Pgn));
        // A friend's link is for the friend alone, and the editor's opens the editor.
        let is_own_link =
            game.as_ref().is_none_or(|it| it.correspondence.is_none() && !activity.borrows_board());
        let (tree, (ply, _)) = (&record.tree, record.fork());
        let shared = Shared {
            query: if is_own_link { screen.link } else { Link::write(record, true) },
            is_too_large: text.as_ref().is_some_and(|text| text.len() > LARGEST),
            record: text.filter(|text| text.len() <= LARGEST).map(|text| pack(&text)),
            ply,
            has_moves: game.is_some() && tree.length() > tree.first_ply(),
            result: screen.result_to_share,
        };
        let is_answer = activity.mode() == Mode::Play && session.round.progress.link_seat.is_some();
        let has_more = Summary::of(record).is_annotated || !record.headers.is_empty();
        self.is_whole = shared.record.is_some() && has_more && !is_answer;
        self.showing = if shared.record.is_some() { Showing::Reader } else { Showing::Page };
        (self.shared, self.shows_embed) = (Some(shared), false);
        session.open_dialog(Dialog::Share);
        session.emit(Effect::Copy(view::LINK));
    }
}

impl Panel for Sharing {
    fn handle(&mut self, event: &Event, activity: &dyn Activity, session: &mut Session) {
        let Event::Share(request) = event else { return };
        match request {
            Request::Open => self.open(activity, session),
            Request::Copy(id) => session.emit(Effect::Copy(id)),
            Request::Whole(is_whole) => self.is_whole = *is_whole,
            Request::SavePicture => {
                let name = words::study::picture_name(activity.record(session));
                session.emit(Effect::SavePicture(name));
            }
            Request::SaveAnimation => {
                if let Some(round) = game(activity, session) {
                    let name = format!("{}.gif", round::file_name(&round));
                    session.emit(Effect::SaveAnimation(name, round.record.into()));
                }
            }
            Request::Embed(shows) => self.shows_embed = *shows,
            Request::Show(showing) => self.showing = *showing,
            Request::StartHere(is_on) => self.starts_here = *is_on,
            Request::Recolour(is_on) => self.is_recoloured = *is_on,
            Request::Accent(text) => self.accent = Rgb::read(text).unwrap_or(self.accent),
            Request::Background(text) => {
                self.background = Rgb::read(text).unwrap_or(self.background)
            }
        }
    }

    fn follow(&mut self, _: &dyn Activity, session: &mut Session) {
        self.shared.take_if(|_| session.dialog != Some(Dialog::Share));
    }

    fn view(&self, _: &dyn Activity, session: &Session) -> Vec<Node> {
        let contents = self.shared.iter().flat_map(|shared| view::contents(self, shared, session));
        vec![Node::slot(Dialog::Share.id()).children(contents)]
    }
}
