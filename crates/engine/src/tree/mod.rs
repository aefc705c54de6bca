//! A game as a tree of legal moves, on the board, in the library and in a file.

mod changes;
mod flat;
mod nodes;
mod variations;

pub use changes::Revision;
pub use flat::{BadTree, FlatTree};
pub use nodes::{GameTree, Node, NodeId};
