//! The editor's answers to the app: presses on the board, and its own events.

use parlour_engine::{
    game::{Draft, Piece, Refusal, Seat},
    record::Record,
    tree::GameTree,
};

use super::{
    event::{Event as Request, Tool},
    state::{Editor, tools},
    view,
};
use crate::{
    activity::{Activity, Mode, Screen},
    analysis,
    event::{Control, Event},
    notice::Refused,
    session::Session,
    words,
};

/// The position that is shown. In a set-up position Green is Black, so the seats may change places.
fn draft_of(record: &Record) -> Draft {
    let mut setup = *record.setup();
    if record.white() == Some(Seat::Green) {
        setup.starter = setup.starter.other();
    }
    Draft::of(&setup, record.tree.position())
}

/// Gives the board to the editor, with `draft` in it or else the position that `shown` has.
pub fn start(
    draft: Option<&Draft>,
    shown: &dyn Activity,
    session: &mut Session,
) -> Box<dyn Activity> {
    let draft = draft.cloned().unwrap_or_else(|| draft_of(shown.record(session)));
    let (tool, left) = (
        tools(&draft)[0],
        session
            .draft
            .clone()
            .filter(|left| *left != draft && left.setup().game == draft.setup().game),
    );
    let record = Record::new(GameTree::new(draft.unchecked()));
    let mut editor = Editor { draft, tool, earlier: Vec::new(), left, record };
    editor.record.is_monochrome = session.settings().is_monochrome;
    Box::new(editor)
}

impl Activity for Editor {
    fn mode(&self) -> Mode {
        Mode::Exercise
    }

    fn record<'a>(&'a self, _: &'a Session) -> &'a Record {
        &self.record
    }

    fn chooser(&self, _: &Session) -> Result<Seat, Refused> {
        Ok(self.draft.to_move)
    }

    fn play(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        let place = self.draft.setup().grid().spell(text.trim());
        let place = place.ok_or_else(|| Refusal(words::marks::no_such_place(text)))?;
        let piece = match (self.tool, self.draft.get(&place)) {
            (Tool::Put(Piece::Stones(more)), Some(Piece::Stones(count))) => {
                Some(Piece::Stones(count + more))
            }
            (Tool::Lift, Some(Piece::Stones(count))) => {
                Some(Piece::Stones(count.saturating_sub(1)))
            }
            (Tool::Put(piece), there) => Some(piece).filter(|_| there != Some(piece)),
            (Tool::Lift, _) => None,
        };
        self.change(|draft| draft.set(&place, piece), session);
        session.announce(words::play::place(&self.record, &place));
        Ok(())
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        self.record.is_monochrome = session.settings().is_monochrome;
        let request = match event {
            Event::Editor(request) => request,
            Event::Control(Control::Undo) if !self.earlier.is_empty() => {
                self.draft = self.earlier.pop().expect("there is one");
                return self.show(session);
            }
            _ => return,
        };
        match *request {
            Request::Hold(tool) => self.tool = tool,
            Request::ToMove(seat) => self.change(|draft| draft.to_move = seat, session),
            Request::Captures(seat, stones) => {
                self.change(|draft| draft.captures[seat.index()] = stones, session)
            }
            Request::Rule(id, ref value) => {
                let mut options = self.draft.setup().options;
                if options.set(id, value).is_ok() {
                    self.change(|draft| *draft = draft.under(options), session);
                }
            }
            Request::Clear => self.change(|draft| *draft = Draft::empty(&draft.setup()), session),
            Request::Restore => {
                if let Some(left) = self.left.take() {
                    self.change(|draft| *draft = left, session);
                }
            }
            Request::Study => _ = self.study(session),
            Request::Play(seat) => {
                if self.study(session).is_some() {
                    analysis::play_from_here(seat, session);
                    session.note(words::editor::KEPT);
                }
            }
        }
    }

    fn screen(&self, _: &Session) -> Screen {
        view::screen(self)
    }
}
