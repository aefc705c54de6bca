//! The walk down the tree of the last search, with its position on the board.

use parlour_engine::record::Record;

use super::{
    event::Event as ThinkingEvent, last_search::LastSearch, position::TracePosition, view,
};
use crate::{
    activity::{Activity, Mode, Screen, SidePanel},
    effect::Effect,
    event::Event,
    exercise::Exercise,
    session::Session,
    study,
    value::shown,
    view::{Node, Overlay},
    words::{frame::label, thinking as words},
};

struct Thinking {
    last: LastSearch,
    board: Exercise,
    /// The branch taken at each ply, down to the list shown.
    path: Vec<usize>,
    /// The branch of that list that is on the board.
    pointed: usize,
}

/// Shows the last search, if that was in a game of the tab shown.
pub fn start(session: &mut Session) -> Option<Box<dyn Activity>> {
    let game = session.game();
    let Some(last) = session.last_search.clone().filter(|last| last.search.setup.game == game)
    else {
        session.note(words::NO_SEARCH);
        return None;
    };
    // It gives away what the computer expects, and fears. That is no help in another game, which
    // has not come to the position searched.
    let (search, tree) = (&last.search, &session.round.record.tree);
    if tree.size() > tree.first_ply() && tree.find(&search.moves).is_some() {
        study::help::count(&mut session.round);
    }
    let board = Exercise::pose(search.setup, &search.moves, session);
    session.emit(Effect::Focus(view::branch_id(0)));
    Some(Box::new(Thinking { last, board, path: Vec::new(), pointed: 0 }))
}

impl Thinking {
    fn position(&self) -> TracePosition<'_> {
        TracePosition::new(&self.last, self.board.position(), &self.path)
    }

    /// Whether the branch at `index` has replies, if there is such a branch.
    fn has_replies(&self, index: usize) -> Option<bool> {
        Some(!self.position().branches.listed.get(index)?.replies.listed.is_empty())
    }
}

impl Activity for Thinking {
    fn mode(&self) -> Mode {
        Mode::Exercise
    }

    fn record<'a>(&'a self, _: &'a Session) -> &'a Record {
        self.board.record()
    }

    fn handle(&mut self, event: &Event, session: &mut Session) {
        let Event::Thinking(event) = *event else { return };
        let depth = self.path.len();
        match event {
            ThinkingEvent::Open(index) if self.has_replies(index) == Some(true) => {
                self.path.push(index);
                self.pointed = 0;
            }
            ThinkingEvent::Point(index) | ThinkingEvent::Open(index) => {
                if self.has_replies(index).is_some() {
                    self.pointed = index;
                }
            }
            ThinkingEvent::Up(kept) => {
                self.pointed = self.path.get(kept).copied().unwrap_or(self.pointed);
                self.path.truncate(kept);
            }
            ThinkingEvent::Leave => {
                session.return_to_game();
                session.emit(Effect::Focus("board".into()));
            }
        }
        if self.path.len() != depth {
            session.emit(Effect::Focus(view::branch_id(self.pointed)));
        }
    }

    fn screen(&self, _: &Session) -> Screen {
        let position = self.position();
        let nodes = view::panel(&position, self.pointed);
        Screen {
            tip: words::TIP.into(),
            way_out: Some(Node::button(
                label::BACK_TO_MY_GAME,
                Event::Thinking(ThinkingEvent::Leave),
            )),
            overlay: Overlay {
                line: shown(&position.line(self.pointed)).into(),
                ..Overlay::default()
            },
            panel: Some(SidePanel { kind: "thinking", label: words::TITLE, nodes }),
            link: format!("game={}", self.last.search.setup.game.id),
            ..self.board.screen(words::STATUS)
        }
    }
}
