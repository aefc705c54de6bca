//! The events of the position editor.

use parlour_engine::game::{Piece, Seat};

/// What a press on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Puts this there, or lifts it if it is there. Stones are added to a pit's.
    Put(Piece),
    /// Lifts what is there, or one stone from a pit.
    Lift,
}

/// A request to the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Take up this tool.
    Hold(Tool),
    /// Give this seat the move.
    ToMove(Seat),
    /// Credit this seat with so many captured stones.
    Captures(Seat, u8),
    /// The rule with this id has this written value.
    Rule(&'static str, String),
    /// Empty the board.
    Clear,
    /// Bring back the position that was in the editor when it was last left.
    Restore,
    /// Keep the position in Games, and study it.
    Study,
    /// Play the computer from it, in this seat.
    Play(Seat),
}
