//! The events of the analysis board.

use parlour_engine::{
    game::{Notation, Seat},
    tree::NodeId,
};

/// A request about the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Put the game that is being played on it.
    Open,
    /// Show the position after this move.
    GoTo(NodeId),
    /// Show the variation before (−1) or after (+1) the one that the cursor is in.
    Sibling(isize),
    /// Add these moves from the position shown, and show the position after the first.
    AddLine(Vec<Notation>),
    /// Have the variation that the cursor is in change places with the line that it branches from.
    Promote,
    /// Delete the cursor's move, and all that follows it.
    Delete,
    /// Take back the last deletion or promotion.
    Restore,
    /// Replace the comment on the cursor's move.
    Comment(String),
    /// Play the computer from the position shown, taking over the side in this seat.
    PlayFromHere(Seat),
    /// Go on with the game that was being played.
    BackToGame,
}

impl Event {
    /// Whether a game in play goes onto the analysis board for it.
    pub(crate) const fn opens_board(&self) -> bool {
        !matches!(self, Self::PlayFromHere(_) | Self::BackToGame)
    }
}
