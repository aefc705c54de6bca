//! The events that change which game is on the board.

use parlour_engine::game::{Game, Level, Setup};
use parlour_records::round::SavedRound;

/// A request about the person's games.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A tab was chosen.
    Show(Game),
    /// The option with this id was changed on the control panel, to this written value.
    Choose(&'static str, String),
    /// The rarely used options are to unfold, or fold away.
    MoreOptions(bool),
    /// Open an empty analysis board under these rules.
    Explore(Setup),
    /// New Game was pressed.
    NewGame,
    /// Start the next game under the options of this one.
    Rematch,
    /// Start a game against this level.
    PlayLevel(Level),
    /// Leave a lesson or a puzzle, for the game that it took the board from.
    LeaveExercise,
    /// Leave a game that has borrowed the board, for the person's own.
    MyGame,
    /// The game on the board has been deleted.
    Drop,
    /// Bring back the game that last ended, now that the next has begun.
    LastGame,
    /// Put a game of the library on the board. The text tells it from others.
    Open(Box<SavedRound>, String),
}
