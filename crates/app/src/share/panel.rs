//! What Share has to offer of the screen, and what each press in it does.

use parlour_records::{
    Format, Summary,
    link::{LARGEST, pack},
    round::{self, Origin, Round},
};

use super::{embed::Showing, event::Event as Request, view};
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

/// What was on the screen when Share was opened. The computer may move behind the dialog, and a link
/// must not change while it is being copied.
pub struct Shared {
    /// The query that opens the position shown, or the lesson or the puzzle.
    pub query: String,
    /// The whole game, packed, if there is one to share and a link can hold it.
    pub record: Option<String>,
    /// Whether there is a game, and no link can hold it.
    pub is_too_large: bool,
    /// The moves of the game itself that lead to the position shown, or to its variation.
    pub ply: usize,
    /// Whether there is more than one position, to make an animation of.
    pub has_moves: bool,
    /// A puzzle's result, in words.
    pub result: Option<String>,
}

/// The dialog.
pub struct Sharing {
    pub(super) shared: Option<Shared>,
    pub(super) is_whole: bool,
    pub(super) shows_embed: bool,
    pub(super) showing: Showing,
    pub(super) starts_here: bool,
    pub(super) is_recoloured: bool,
    pub(super) accent: Rgb,
    pub(super) background: Rgb,
}

impl Default for Sharing {
    fn default() -> Self {
        let (is_whole, shows_embed, starts_here, is_recoloured) = Default::default();
        let (accent, background, showing) = (Rgb::of(0x2457a6), Rgb::of(0xffffff), Showing::Reader);
        Self {
            shared: None,
            is_whole,
            shows_embed,
            showing,
            starts_here,
            is_recoloured,
            accent,
            background,
        }
    }
}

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
        let (tree, line) = (&record.tree, record.game_line());
        let shared = Shared {
            query: if is_own_link { screen.link } else { Link::write(record, true) },
            is_too_large: text.as_ref().is_some_and(|text| text.len() > LARGEST),
            record: text.filter(|text| text.len() <= LARGEST).map(|text| pack(&text)),
            ply: tree.path(tree.cursor()).iter().filter(|id| line.contains(id)).count() - 1,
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

    /// The link.
    pub(super) fn link(&self, shared: &Shared, session: &Session) -> String {
        match shared.record.as_ref().filter(|_| self.is_whole) {
            Some(data) => format!("{}#record={data}", session.address),
            None => format!("{}?{}", session.address, shared.query),
        }
    }

    /// The address of the embed.
    pub(super) fn source(&self, shared: &Shared, session: &Session) -> String {
        let mut source = format!("{}?", session.address);
        if self.is_recoloured {
            source += &format!("accent={}&background={}&", self.accent, self.background);
        }
        if session.settings().is_monochrome {
            source += "stones=black-white&";
        }
        match (self.showing, &shared.record) {
            (Showing::Reader, Some(data)) if self.starts_here => {
                format!("{source}mode=view&ply={}#record={data}", shared.ply)
            }
            (Showing::Reader, Some(data)) => format!("{source}mode=view#record={data}"),
            (Showing::Board, _) => format!("{source}frame=board&{}", shared.query),
            _ => source + &shared.query,
        }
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
