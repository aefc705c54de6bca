//! The events of the analysis board.

use parlour_engine::{
    game::{Notation, Seat},
    tree::{BoardMark, Glyph, NodeId},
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
    /// Take up this tool, so that a press on the board draws; or put it down.
    Hold(Option<Tool>),
    /// Add this mark to the cursor's move, or take it off if it is there.
    Mark(BoardMark),
    /// Take all its marks off.
    ClearMarks,
    /// Give it this verdict, or none.
    Glyph(Option<Glyph>),
    /// Prove a win from the position shown, and make a puzzle of it.
    MakePuzzle,
    /// Play the computer from the position shown, taking over the side in this seat.
    PlayFromHere(Seat),
    /// Go on with the game that was being played.
    BackToGame,
}

/// Something to draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// It takes two presses.
    Arrow,
    /// A circle round a place.
    Ring,
    /// The next letter that is free.
    Letter,
}

impl Tool {
    /// Every one, in order.
    pub const ALL: [Self; 3] = [Self::Arrow, Self::Ring, Self::Letter];
}

impl Event {
    /// Whether a game in play goes onto the analysis board for it.
    pub(crate) const fn opens_board(&self) -> bool {
        !matches!(self, Self::PlayFromHere(_) | Self::BackToGame)
    }
}
