//! The events of the reader's view.

use parlour_engine::tree::NodeId;

/// A record to open, or a press in the reader's view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Open this text of a link, after so many moves if that is given.
    FromLink(String, Option<usize>),
    /// Open this text of a host's message.
    FromHost(String),
    /// Follow this move.
    Follow(NodeId),
    /// Leave a variation, or the moves that have been tried.
    Return,
}
