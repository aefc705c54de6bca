//! The position in the editor, its changes, and the way from it into Study.

use parlour_engine::{
    game::{Draft, Piece, Seat},
    record::Record,
    tree::GameTree,
};

use super::event::Tool;
use crate::{games::switching, round::Origin, session::Session};

/// No rule lets a side hold more captured stones and play on.
pub const MOST_CAPTURES: u8 = 14;

/// The tools that the game has.
pub fn tools(draft: &Draft) -> Vec<Tool> {
    let pieces = [Piece::Of(Seat::Green), Piece::Of(Seat::Red), Piece::Block, Piece::Stones(1)];
    pieces
        .into_iter()
        .filter(|&piece| draft.takes(piece))
        .map(Tool::Put)
        .chain([Tool::Lift])
        .collect()
}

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

impl Editor {
    pub(super) fn change(&mut self, edit: impl FnOnce(&mut Draft), session: &mut Session) {
        let before = self.draft.clone();
        edit(&mut self.draft);
        if self.draft != before {
            self.earlier.push(before);
            self.show(session);
        }
    }

    pub(super) fn show(&mut self, session: &mut Session) {
        self.record.tree = GameTree::new(self.draft.unchecked());
        session.draft = Some(self.draft.clone());
    }

    /// Puts the position on the analysis board, as a study that is in Games.
    pub(super) fn study(&self, session: &mut Session) -> Option<()> {
        let tree = GameTree::new(switching::under_own_options(self.draft.check().ok()?, session));
        let mut round = switching::new_round(tree, Origin::Exercise, session).for_analysis();
        switching::mark_changed(&mut round, session);
        switching::replace(round, session);
        Some(())
    }
}
