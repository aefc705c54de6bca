//! What the explorer knows of the position on the analysis board.

use parlour_engine::record::Record;
use parlour_records::library::{Exploration, MoveSequence, Request};

#[derive(Default)]
pub struct Explorer {
    /// The position shown, while the explorer is.
    pub position: Option<MoveSequence>,
    /// The last answer, which stays in view until the next comes.
    pub found: Option<Exploration>,
    /// Whether that answer is about `position`.
    pub is_current: bool,
    /// Whether the worker has been asked since the position or the library last changed.
    pub is_asked: bool,
}

impl Explorer {
    /// Goes to the position shown in `record`, or to none.
    pub fn follow(&mut self, record: Option<&Record>) {
        let position =
            record.map(|it| MoveSequence { setup: *it.setup(), moves: it.tree.played() });
        if position != self.position {
            let found = self.found.take().filter(|_| position.is_some());
            *self = Self { position, found, ..Self::default() };
        }
    }

    /// What to ask the worker, unless it has been asked.
    pub fn request(&mut self) -> Option<Request> {
        let is_due = !std::mem::replace(&mut self.is_asked, true);
        self.position.as_ref().filter(|_| is_due).cloned().map(Request::Explore)
    }

    pub fn show(&mut self, position: &MoveSequence, found: &Exploration) {
        if self.position.as_ref() == Some(position) {
            (self.found, self.is_current) = (Some(found.clone()), true);
        }
    }
}
