//! Which moves the move list shows: all of a small tree, and of a large one those round the cursor.
//!
//! The list has each move, then the variations that take its place, then what follows it. That
//! order is walked from any move in either direction, so the cost does not depend on the tree's size.

use std::iter::successors;

use parlour_engine::{
    record::Record,
    tree::{GameTree, NodeId},
};

/// The most moves that are listed at once.
const MOST: usize = 400;
/// The window moves when the cursor comes within so many moves of an edge.
const MARGIN: usize = 20;

/// The order of the list.
pub struct Order<'a> {
    tree: &'a GameTree,
    /// Where the game stops. Every move after it opens a variation.
    end: NodeId,
}

/// A stretch of the list.
pub struct Window {
    pub moves: Vec<NodeId>,
    /// The nearest moves on either side that are left out.
    pub before: Option<NodeId>,
    pub after: Option<NodeId>,
}

impl<'a> Order<'a> {
    pub fn of(record: &'a Record) -> Self {
        Self { tree: &record.tree, end: record.game_end() }
    }

    fn children(&self, id: NodeId) -> &'a [NodeId] {
        &self.tree.node(id).children
    }

    /// Whether `id` is the first move of a variation.
    pub fn opens(&self, id: NodeId) -> bool {
        let parent = self.tree.node(id).parent;
        parent.is_some_and(|parent| parent == self.end || self.children(parent)[0] != id)
    }

    /// 0 in the game, 1 in a variation of it, 2 in a variation of that.
    pub fn depth(&self, id: NodeId) -> usize {
        successors(Some(id), |&id| self.tree.node(id).parent).filter(|&id| self.opens(id)).count()
    }

    fn next(&self, mut id: NodeId) -> Option<NodeId> {
        if let Some(variation) = self.tree.sibling(id, 1).filter(|_| !self.opens(id)) {
            return Some(variation);
        }
        while self.children(id).is_empty() {
            // A variation has ended. Next is another in its place, or the line that it interrupted.
            let mut path = successors(Some(id), |&id| self.tree.node(id).parent);
            let first = path.find(|&id| self.opens(id))?;
            if let Some(variation) = self.tree.sibling(first, 1) {
                return Some(variation);
            }
            id = self.children(self.tree.node(first).parent.filter(|&it| it != self.end)?)[0];
        }
        Some(self.children(id)[0])
    }

    fn previous(&self, id: NodeId) -> Option<NodeId> {
        if let Some(sibling) = self.tree.sibling(id, -1) {
            return Some(if self.opens(sibling) { self.last_of(sibling) } else { sibling });
        }
        let parent = self.tree.node(id).parent?;
        let last = *self.children(self.tree.node(parent).parent?).last()?;
        Some(if self.opens(parent) || last == parent { parent } else { self.last_of(last) })
    }

    /// The last move listed of the variation that `id` opens.
    fn last_of(&self, mut id: NodeId) -> NodeId {
        while let all @ [first, ..] = self.children(id) {
            id = if self.children(*first).is_empty() { all[all.len() - 1] } else { *first };
        }
        id
    }

    /// The window that starts at `first`, or earlier if that leaves it short.
    fn window_from(&self, first: Option<NodeId>) -> Window {
        let mut later = successors(first, |&id| self.next(id));
        let mut moves: Vec<_> = later.by_ref().take(MOST).collect();
        let mut earlier = successors(first, |&id| self.previous(id)).skip(1);
        let filling: Vec<_> = earlier.by_ref().take(MOST - moves.len()).collect();
        moves.splice(..0, filling.into_iter().rev());
        Window { moves, before: earlier.next(), after: later.next() }
    }

    /// The moves to list. They still start at `first` if the cursor is well among them, so that the
    /// list does not shift at every step.
    pub fn window(&self, first: Option<NodeId>) -> Window {
        let (start, cursor) = (self.children(GameTree::ROOT).first().copied(), self.tree.cursor());
        if cursor == GameTree::ROOT {
            return self.window_from(start);
        }
        let window = self.window_from(first.filter(|&id| self.tree.contains(id)).or(start));
        let is_inside = |index: usize| {
            (index >= MARGIN || window.before.is_none())
                && (index < MOST - MARGIN || window.after.is_none())
        };
        if window.moves.iter().position(|&id| id == cursor).is_some_and(is_inside) {
            return window;
        }
        self.window_from(successors(Some(cursor), |&id| self.previous(id)).take(MOST / 2).last())
    }
}
