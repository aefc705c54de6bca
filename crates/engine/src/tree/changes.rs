//! What has changed in a tree, and adding one tree's moves to another's.

use super::nodes::{GameTree, Node, NodeId};

/// A moment in the life of one tree. Two are equal if no move or comment changed between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    nodes: usize,
    comments: usize,
    reorderings: usize,
}

impl GameTree {
    /// The present moment.
    pub const fn revision(&self) -> Revision {
        Revision {
            nodes: self.nodes.len(),
            comments: self.commented.len(),
            reorderings: self.reorderings,
        }
    }

    /// A small tree that [grafts](Self::graft) onto this one as it was at `revision` to give it as
    /// it is now, with the lines to `also` in it. Its cost follows the changes, not the tree's size.
    ///
    /// `None` if a graft cannot tell them: a move or a comment was deleted, moves changed places, or
    /// a changed move has a twin.
    pub fn changes_since(&self, revision: Revision, also: NodeId) -> Option<Self> {
        if revision.reorderings != self.reorderings || revision.nodes > self.nodes.len() {
            return None;
        }
        let mut commented = self.commented.get(revision.comments..)?.to_vec();
        commented.sort_unstable();
        commented.dedup();
        let mut changes = Self::empty(*self.setup());
        changes.copy_line(self, also)?;
        // New moves come in the order of their ids, which is their order among their siblings.
        for id in (revision.nodes..self.nodes.len()).map(NodeId) {
            changes.copy_line(self, id)?;
        }
        for id in commented {
            let comment = Some(&self.node(id).comment).filter(|text| !text.is_empty())?;
            let copy = changes.copy_line(self, id)?;
            changes.set_comment(copy, comment.clone());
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
        let (id, notation) = (NodeId(self.nodes.len()), node.notation.clone());
        let (comment, children) = (String::new(), Vec::new());
        self.nodes.push(Node { notation, comment, children, parent: Some(parent), ..*node });
        self.nodes[parent.0].children.push(id);
        id
    }

    /// Adds every move of `other`, a tree under the same rules, after those that are here. Where
    /// `other` has a comment, `join` makes the new one of ours and theirs. Returns where the line
    /// that `other` follows ends here. A move that `other` has twice in one position becomes one.
    pub fn graft(&mut self, other: &Self, join: impl Fn(&str, &str) -> String) -> NodeId {
        let (mut waiting, mut end) = (vec![(Self::ROOT, Self::ROOT)], Self::ROOT);
        while let Some((ours, theirs)) = waiting.pop() {
            let node = other.node(theirs);
            if theirs == other.end() {
                end = ours;
            }
            if !node.comment.is_empty() {
                self.set_comment(ours, join(&self.node(ours).comment, &node.comment));
            }
            for &child in &node.children {
                let known = self.child(ours, &other.node(child).notation);
                waiting.push((known.unwrap_or_else(|| self.copy(ours, other.node(child))), child));
            }
        }
        end
    }
}
