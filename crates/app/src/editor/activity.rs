//! Changing the position in the editor, and leaving with it.

use parlour_engine::{
    game::{Draft, Piece, Refusal, Seat, Setup, options},
    record::Record,
    tree::GameTree,
};

use super::{
    event::{Event as Request, Tool},
    view,
};
use crate::{
    activity::{Activity, Mode, Screen},
    analysis,
    event::{Control, Event},
    games::switching,
    notice::Refused,
    round::Origin,
    session::Session,
    words,
};

pub struct Editor {
    pub(super) draft: Draft,
    pub(super) tool: Tool,
    /// The position before each change, the latest last.
    pub(super) earlier: Vec<Draft>,
    /// The one that the editor was last left with.
    pub(super) left: Option<Draft>,
    /// The draft, to be drawn.
    pub(super) record: Record,
}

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
        view::tools(&draft)[0],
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

impl Editor {
    fn change(&mut self, edit: impl FnOnce(&mut Draft), session: &mut Session) {
        let before = self.draft.clone();
        edit(&mut self.draft);
        if self.draft != before {
            self.earlier.push(before);
            self.show(session);
        }
    }

    fn show(&mut self, session: &mut Session) {
        self.record.tree = GameTree::new(self.draft.unchecked());
        session.draft = Some(self.draft.clone());
    }

    /// Puts the position on the analysis board, as a study that is in Games.
    fn study(&self, session: &mut Session) -> Option<()> {
        let (setup, own) = (self.draft.check().ok()?, switching::options_in_use(session));
        let options = own
            .with(options::LEVEL, session.round.pending.level().id)
            .with_rules_of(&setup.options);
        let tree = GameTree::new(Setup { options, ..setup });
        let mut round = switching::new_round(tree, Origin::Exercise, session).for_analysis();
        round.progress.played = true;
        round.clock.tick(&format!("{:x}", round.id));
        (round.changed, round.date) =
            (session.now.millis, crate::round::write_date(session.now.date()));
        switching::replace(round, session);
        Some(())
    }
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
