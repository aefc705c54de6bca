//! The events that change which game is on the board.

use parlour_engine::{
    game::{Game, Level},
    record::Record,
};

/// A request about the person's games.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A tab was chosen.
    Show(Game),
    /// The option with this id was changed on the control panel, to this written value.
    Choose(&'static str, String),
    /// New Game was pressed.
    NewGame,
    /// Start the next game under the options of this one.
    Rematch,
    /// Start a game against this level.
    PlayLevel(Level),
    /// Bring back a game that was put aside.
    Resume,
    /// Bring back the game that last ended, now that the next has begun.
    LastGame,
    /// Put a game from a file or the library on the analysis board. The text tells it from others.
    OpenRecord(Box<Record>, String),
}
