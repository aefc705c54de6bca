//! The record that is being read, and the moves that the reader has tried in it.

use parlour_engine::{record::Record, tree::NodeId};

use crate::analysis::edits;

pub struct Reader {
    pub(super) record: Record,
    /// The link that it came by, less its `ply`.
    pub(super) link: String,
    /// The author's position from which the reader has tried moves of their own, and the first of those.
    pub(super) tried: Option<(NodeId, NodeId)>,
}

impl Reader {
    /// Drops the moves that were tried, once the position shown is the author's again.
    pub(super) fn forget_tries(&mut self) {
        let tree = &mut self.record.tree;
        let cursor = tree.cursor();
        if let Some((_, first)) =
            self.tried.take_if(|(_, first)| !tree.path(cursor).contains(first))
        {
            tree.detach(first);
            edits::go_to(&mut self.record, cursor);
        }
    }

    /// Where Back to the game leads: out of the tries, or else out of the variation.
    pub(super) fn way_back(&self) -> Option<NodeId> {
        let (_, fork) = self.record.fork();
        self.tried.map(|(from, _)| from).or((fork != self.record.tree.cursor()).then_some(fork))
    }
}
