//! The learner's memory as a tree of its choices.
//!
//! A node is a pattern in which Pancet has a real choice, or the start of a game. An edge is one of
//! its moves, with all the replies and forced moves up to its next choice. A pattern has one node,
//! however many routes lead to it, and a pruned move is cut back to a stub.

use super::{Pattern, Pit};
use crate::game::Seat;

/// All the choices that it has met, and the path of one game through them.
#[derive(Clone, Debug, PartialEq)]
pub struct MemoryTree {
    /// Row by row, from left to right. The first two are the starts: Pancet's, then yours.
    pub nodes: Vec<TreeNode>,
    /// Those of each node together, in the order of the nodes.
    pub edges: Vec<TreeEdge>,
}

/// A choice of Pancet's, or the start of a game that you begin.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeNode {
    /// The label.
    pub pattern: Pattern,
    /// Who moves here: [`Seat::Green`] only at your start.
    pub to_move: Seat,
    /// Whether both moves are pruned.
    pub lost: bool,
    /// Whether this game has come through here.
    pub on_path: bool,
    /// Whether this is the last node that the game has reached.
    pub current: bool,
}

/// A move, and one of the places that it has led to.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeEdge {
    /// An index into [`MemoryTree::nodes`].
    pub from: usize,
    /// The move.
    pub pit: Pit,
    /// Where it leads.
    pub to: EdgeEnd,
    /// What Pancet makes of the move.
    pub status: MoveStatus,
    /// Whether this game has come this way.
    pub on_path: bool,
}

/// Where an edge leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeEnd {
    /// To this node, in the next row. Every node but the starts has one such edge into it.
    Child(usize),
    /// To this node, which hangs from another route. It may be in any row, or be the same node.
    Link(usize),
    /// A stub: Pancet won with no further choice.
    Won,
    /// A stub: Pancet loses this way.
    Lost,
    /// A stub: no further choice has come up yet.
    Open,
}

/// What Pancet makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveStatus {
    /// It guessed it in this game.
    Guessed,
    /// It will play it again.
    Stored,
    /// It will play it again, because the other move is pruned.
    Forced,
    /// It knows that it loses.
    Pruned,
    /// Not its own choice: your opening, or a move made on its behalf.
    Given,
}
