//! What has changed in a tree, and adding one tree's moves to another's.

use super::nodes::{GameTree, Node, NodeId};

/// A moment in the life of one tree. Two are equal if no move or note changed between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    nodes: usize,
    edits: usize,
    rewrites: usize,
}

impl GameTree {
    /// The present moment.
    pub const fn revision(&self) -> Revision {
        Revision { nodes: self.nodes.len(), edits: self.edited.len(), rewrites: self.rewrites }
    }

    /// A small tree that can be [applied](Self::apply) to this one as it was at `revision`, to give it as
    /// it is now, with the lines to `also` in it. Its cost follows the changes, not the tree's size.
    ///
    /// `None` if no such tree can tell them: a move or a note was deleted, moves changed places, or
    /// a changed move has a twin.
    pub fn changes_since(&self, revision: Revision, also: NodeId) -> Option<Self> {
        if revision.rewrites != self.rewrites || revision.nodes > self.nodes.len() {
            return None;
        }
        let mut edited = self.edited.get(revision.edits..)?.to_vec();
        edited.sort_unstable();
        edited.dedup();
        let mut changes = Self::empty(*self.setup());
        changes.copy_line(self, also)?;
        // New moves come in the order of their ids, which is their order among their siblings.
        for id in (revision.nodes..self.nodes.len()).map(NodeId) {
            changes.copy_line(self, id)?;
        }
        for id in edited {
            let copy = changes.copy_line(self, id)?;
            changes.overwrite(copy, self.node(id));
        }
        let end = changes.copy_line(self, self.end())?;
        changes.follow(end, self.ply());
        Some(changes)
    }

    /// Adds the moves that lead to `id` in `other`, unless its notation names another line first.
    fn copy_line(&mut self, other: &Self, id: NodeId) -> Option<NodeId> {
        other.path(id).windows(2).try_fold(Self::ROOT, |parent, pair| {
            let node = other.node(pair[1]);
            (other.child(pair[0], &node.notation) == Some(pair[1])).then(|| {
                self.child(parent, &node.notation).unwrap_or_else(|| self.copy(parent, node))
            })
        })
    }

    /// Adds another tree's move after `parent`, which is the same position. It needs no replaying.
    fn copy(&mut self, parent: NodeId, node: &Node) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(node.bare(parent));
        self.nodes[parent.0].children.push(id);
        id
    }

    /// Gives `id` each note that `node` has, in the place of its own.
    fn overwrite(&mut self, id: NodeId, node: &Node) {
        if !node.comment.is_empty() {
            self.set_comment(id, node.comment.clone());
        }
        if !node.marks.is_empty() {
            self.set_marks(id, node.marks.clone());
        }
        if node.glyph.is_some() {
            self.set_glyph(id, node.glyph);
        }
        if node.millis.is_some() {
            self.set_millis(id, node.millis);
        }
    }

    /// Makes the changes that [`Self::changes_since`] gave, and follows their line.
    pub fn apply(&mut self, changes: &Self) {
        let end = self.add_tree(changes, Self::overwrite);
        self.follow(end, changes.ply());
    }

    /// Adds every move of `other`, a tree with the same start, after those that are here. Where
    /// `other` has a comment, `join` makes the new one of ours and theirs. Its marks join ours, and
    /// its glyphs and times stand where we have none. Returns where the line that `other` follows
    /// ends here. A move that `other` has twice in one position becomes one.
    pub fn graft(&mut self, other: &Self, join: impl Fn(&str, &str) -> String) -> NodeId {
        self.add_tree(other, |tree, id, theirs| {
            let (ours, mut joined) = (tree.node(id), theirs.bare(id));
            if !theirs.comment.is_empty() {
                joined.comment = join(&ours.comment, &theirs.comment);
            }
            if !theirs.marks.is_empty() {
                joined.marks = [&ours.marks[..], &theirs.marks].concat();
            }
            joined.glyph = theirs.glyph.filter(|_| ours.glyph.is_none());
            joined.millis = theirs.millis.filter(|_| ours.millis.is_none());
            tree.overwrite(id, &joined);
        })
    }

    /// Adds the moves of `other`, and gives `take_notes` each of its nodes with the id that it has here.
    fn add_tree(&mut self, other: &Self, take_notes: impl Fn(&mut Self, NodeId, &Node)) -> NodeId {
        let (mut waiting, mut end) = (vec![(Self::ROOT, Self::ROOT)], Self::ROOT);
        while let Some((ours, theirs)) = waiting.pop() {
            let node = other.node(theirs);
            if theirs == other.end() {
                end = ours;
            }
            take_notes(self, ours, node);
            for &child in &node.children {
                let known = self.child(ours, &other.node(child).notation);
                waiting.push((known.unwrap_or_else(|| self.copy(ours, other.node(child))), child));
            }
        }
        end
    }
}
