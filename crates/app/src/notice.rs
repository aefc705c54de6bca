//! What the person is told besides the state of the game.

use parlour_engine::game::Refusal;

use parlour_records::round::BadLetter;

use crate::{
    limits::Limit,
    link,
    store::{Fault, Problem},
    worker::Worker,
};

/// A word that stays until it is dismissed, or no longer holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Something was wrong in the link.
    Link(link::Fault),
    /// A link's record cannot be read, for the cause that this sentence gives.
    BadRecord(String),
    /// A friend's link holds no game.
    Letter(BadLetter),
    /// It parts from the game here at this move, which is given with its number.
    Rewritten(String),
    /// It has a move, a resignation or an offer of the person's that they did not make here.
    ActedForYou,
    /// Something is wrong with storage.
    Storage(Problem),
    /// Not all that the person does is being kept.
    Unkept(Shortage),
    /// The browser is asking whether it may keep what is stored, and gives no reason of its own.
    Persisting,
    /// The browser has erased the library.
    LibraryLost,
    /// A part of Parlour is missing.
    Failed(Part),
}

/// Which of the browser's stores refuses to keep things, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// The page's own.
    Page(Fault),
    /// The library's.
    Library(Fault),
}

impl Notice {
    /// Whether a backup is the answer to it.
    pub const fn calls_for_export(&self) -> bool {
        matches!(self, Self::Unkept(_) | Self::LibraryLost | Self::Storage(Problem::Lost))
    }
}

/// A part of Parlour that is downloaded after the page, and so can be missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A worker.
    Worker(Worker),
    /// The search's weights for a rule of play, which it fetches when they are first wanted.
    Weights,
}

/// The parts without which no search can be made.
pub const SEARCH: [Part; 2] = [Part::Worker(Worker::Search(0)), Part::Weights];

/// Why a person's move was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refused {
    /// The learner is training.
    Training,
    /// The game is over.
    Over,
    /// The computer is choosing its move.
    Thinking,
    /// An earlier position is shown, in which it was the computer's turn.
    ComputersTurn,
    /// It is the turn of the friend who is played by link.
    FriendsTurn,
    /// A lesson or puzzle is not waiting for a move.
    NotNow,
    /// The game has as many moves as it can.
    Limit(Limit),
    /// The rules forbid it.
    Illegal(Refusal),
}
