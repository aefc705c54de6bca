//! What the explorer knows of the position on the analysis board.

use parlour_engine::record::Record;
use parlour_records::library::{Exploration, GameFilter, MoveSequence, Request};

use super::event::ExplorerChange;

#[derive(Default)]
pub struct Explorer {
    /// The position shown, while the explorer is.
    pub position: Option<MoveSequence>,
    /// Whose games it counts. The position is not part of this.
    pub limits: GameFilter,
    /// The least rating, as it was typed.
    pub rating: String,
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
            self.found.take_if(|_| position.is_none());
            (self.position, self.is_current, self.is_asked) = (position, false, false);
        }
    }

    pub fn change(&mut self, change: ExplorerChange) {
        match change {
            ExplorerChange::Player(name) => self.limits.player = name,
            ExplorerChange::Side(side) => self.limits.side = side,
            ExplorerChange::Rating(text) => {
                (self.limits.rating[0], self.rating) = (text.parse().ok(), text)
            }
        }
        (self.is_current, self.is_asked) = (false, false);
    }

    /// The games that it counts, while it is shown.
    pub fn filter(&self) -> Option<GameFilter> {
        self.position
            .is_some()
            .then(|| GameFilter { reached: self.position.clone(), ..self.limits.clone() })
    }

    /// What to ask the worker, unless it has been asked.
    pub fn request(&mut self) -> Option<Request> {
        let is_due = !std::mem::replace(&mut self.is_asked, true);
        self.filter().filter(|_| is_due).map(|filter| Request::Explore(filter.into()))
    }

    pub fn show(&mut self, filter: &GameFilter, found: &Exploration) {
        if self.filter().as_ref() == Some(filter) {
            (self.found, self.is_current) = (Some(found.clone()), true);
        }
    }
}
