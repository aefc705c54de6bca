//! A game as a tree of legal moves, on the board, in the library and in a file.

mod changes;
mod flat;
mod marks;
mod nodes;
mod notes;
mod variations;

pub use changes::Revision;
pub use flat::{BadTree, FlatTree};
pub use marks::{BoardMark, Glyph};
pub use nodes::{GameTree, Node, NodeId};
