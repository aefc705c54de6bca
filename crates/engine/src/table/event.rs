//! What goes into the table, and what comes out.

use super::{Key, Params, Settings};
use crate::{
    game::Played,
    games::Game,
    pancet::Sparring,
    work::{Order, Reply},
};

/// Something that happened: a press, a timer, a reply or a message.
#[derive(Clone, Debug)]
pub enum Event {
    /// A tab was chosen.
    Show(Game),
    /// An option on the control panel was changed to this written value.
    Choose(Key, String),
    /// A preference was changed.
    Prefer(Settings),
    /// New Game was pressed.
    NewGame,
    /// A person clicked or typed a move.
    Move(String),
    /// The countdown to the next game was stopped.
    Stay,
    /// Master was told to play its best move so far.
    MoveNow,
    /// The computer was asked to make the next move, for whichever side.
    AskComputer,
    /// The game on the shelf was asked for.
    Resume,
    /// A game was chosen from a record file.
    Open(Opened),
    /// A request to study the game.
    Study(Study),
    /// A request about Pancet's memory.
    Teach(Teach),
    /// The host page sent `parlour:new`.
    HostNew(Params),
    /// The host page sent `parlour:move`.
    HostMove(String),
    /// The timer with this id ran out.
    Timer(u32),
    /// The worker spoke.
    Reply(Reply),
    /// The worker is gone. With a cause, no other will take its place.
    WorkerLost(Option<String>),
    /// Another tab wrote to storage.
    Stored,
    /// The page has a passing word for the player.
    Note(String),
    /// The notices were dismissed.
    Dismiss,
}

/// A request to study the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Study {
    /// Back to a person's last turn.
    Undo,
    /// On to a person's next turn.
    Redo,
    /// Show the position after so many moves.
    Seek(usize),
    /// Mark a good move.
    Hint,
    /// Turn analysis on or off.
    Analyse(bool),
    /// Start the review, or go on with it.
    Review,
    /// Stop the review where it is.
    StopReview,
    /// Put the review away.
    CloseReview,
    /// Go back to the mistake at this place, with the better move marked.
    TryAgain(usize),
}

/// A request about Pancet's memory.
#[derive(Clone, Debug)]
pub enum Teach {
    /// Turn its resignation down.
    PlayOut,
    /// Play so many quick games; none stops the training.
    Train(Sparring, u32),
    /// Empty it.
    Forget,
    /// Replace it with the contents of this file.
    Import(Vec<u8>),
}

/// A game from a record file.
#[derive(Clone, Debug)]
pub struct Opened {
    /// Which game it is.
    pub game: Game,
    /// Its board size.
    pub size: u8,
    /// Whether it follows Tournament Rules.
    pub tournament: bool,
    /// Its moves.
    pub moves: Vec<String>,
    /// A line that tells it from the others.
    pub title: String,
    /// Its headers.
    pub headers: Vec<(String, String)>,
}

/// Something for the page to do. All else follows from the table's state.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Post this to the worker.
    Order(Order),
    /// Send [`Event::Timer`] this long after the board comes to rest. It replaces any other timer.
    Timer {
        /// What to send back.
        id: u32,
        /// How long to wait.
        millis: u32,
    },
    /// Show this move being made.
    Moved(Played),
    /// Add this line of Eliza's to the transcript.
    Say(String),
    /// Have a screen reader speak this.
    Announce(String),
    /// Answer the host page's message: with the state, even if it looks the same, or with a refusal.
    Answer(Result<(), String>),
}
