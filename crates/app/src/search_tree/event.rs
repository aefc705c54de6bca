//! The events of the small search tree.

/// A press beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Show the step with this index.
    Show(usize),
    /// Look so many moves ahead: two or three.
    LookAhead(usize),
}
