//! The events of How it thinks.

/// A press in its panel. An index is that of a move in the list shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Show this move's line on the board.
    Point(usize),
    /// The same, and list its replies if it has any.
    Open(usize),
    /// Go back up to the list after so many moves.
    Up(usize),
    /// Give the board back.
    Leave,
}
