//! A game as a tree of legal moves, on the board, in the library and in a file.

mod flat;
mod nodes;
mod variations;

pub use flat::{BadTree, FlatTree};
pub use nodes::{GameTree, Node, NodeId};
