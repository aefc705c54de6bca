//! Walking between the variations of a tree, and changing which it has and in what order.

use super::nodes::{GameTree, Node, NodeId};
use crate::game::Notation;

impl GameTree {
    /// How many moves have ever been added.
    pub const fn size(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The main line, from the root.
    pub fn main_line(&self) -> Vec<NodeId> {
        self.main_line_from(Self::ROOT).collect()
    }

    /// Every node from the root, each main line first. This is the order that numbers them.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![Self::ROOT];
        std::iter::from_fn(move || {
            let id = waiting.pop()?;
            waiting.extend(self.node(id).children.iter().rev());
            Some(id)
        })
    }

    /// The moves tried in the position before `id`, and the index of `id` among them.
    fn siblings(&self, id: NodeId) -> Option<(&[NodeId], usize)> {
        let siblings = &self.node(self.nodes.get(id.0)?.parent?).children;
        Some((siblings, siblings.iter().position(|&sibling| sibling == id)?))
    }

    /// Whether `id` is a node of this tree that has not been deleted.
    pub fn contains(&self, id: NodeId) -> bool {
        id.0 < self.nodes.len() && self.path(id)[1..].iter().all(|&id| self.siblings(id).is_some())
    }

    /// The alternative to the move `id` that is `step` places after it.
    pub fn sibling(&self, id: NodeId, step: isize) -> Option<NodeId> {
        let (siblings, index) = self.siblings(id)?;
        siblings.get(index.checked_add_signed(step)?).copied()
    }

    /// The same, for the latest move up to `id` that had any alternative.
    pub fn alternative(&self, id: NodeId, step: isize) -> Option<NodeId> {
        let forks = |&id: &NodeId| self.siblings(id).is_some_and(|(all, _)| all.len() > 1);
        self.sibling(self.path(id).into_iter().rfind(forks)?, step)
    }

    /// Where the main line from `id` ends.
    pub fn end_from(&self, id: NodeId) -> NodeId {
        self.main_line_from(id).last().unwrap_or(id)
    }

    /// Adds as many of `moves` after `parent` as are legal, and returns their nodes.
    pub fn add_line(&mut self, parent: NodeId, moves: &[Notation]) -> Vec<NodeId> {
        let (mut position, mut last) = (self.position_at(parent), parent);
        let added = moves.iter().map_while(|text| {
            last = self.add(last, &mut *position, text).ok()?.0;
            Some(last)
        });
        added.collect()
    }

    /// Makes `id` the first of the moves tried in its position.
    pub fn put_first(&mut self, id: NodeId) {
        if let Some(((_, index), parent)) = self.siblings(id).zip(self.node(id).parent) {
            let children = &mut self.nodes[parent.0].children;
            children.remove(index);
            children.insert(0, id);
            self.rewrites += usize::from(index > 0);
        }
    }

    /// Makes the moves that lead to `id` the main line.
    pub fn promote(&mut self, id: NodeId) {
        for id in self.path(id) {
            self.put_first(id);
        }
    }

    /// Makes the moves that lead to `end` the whole of the main line, as a record needs. Moves that
    /// were tried beyond it stay, after a second copy of its last move.
    pub fn end_main_line_at(&mut self, end: NodeId) {
        self.promote(end);
        let is_chosen = self.node(end).depth > self.first_ply();
        let Some(parent) = self.node(end).parent.filter(|_| is_chosen) else { return };
        let beyond = std::mem::take(&mut self.nodes[end.0].children);
        if !beyond.is_empty() {
            let copy = NodeId(self.nodes.len());
            beyond.iter().for_each(|child| self.nodes[child.0].parent = Some(copy));
            self.nodes.push(Node { children: beyond, ..self.node(end).bare(parent) });
            self.nodes[parent.0].children.push(copy);
            (self.line, self.rewrites) = (self.path(self.end()), self.rewrites + 1);
        }
    }

    /// Takes the move `id` and all that follows it out of the tree, and goes to the move before,
    /// which it returns.
    pub fn detach(&mut self, id: NodeId) -> NodeId {
        let parent = self.node(id).parent.expect("a move has a position before it");
        self.nodes[parent.0].children.retain(|&child| child != id);
        self.rewrites += 1;
        self.follow(parent, usize::MAX);
        parent
    }
}
