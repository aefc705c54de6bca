//! What goes into the app, and what comes out.

pub use crate::game::Teach;
use crate::{
    bridge::{Happening, Request},
    game::{Game, Played, Seat},
    guide::Cue,
    link::Params,
    play::Edit,
    settings::Setting,
    work::{Order, Reply},
};

/// Something that happened: a press, a timer, a reply or a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A tab was chosen.
    Show(Game),
    /// The option with this id was changed on the control panel, to this written value.
    Choose(&'static str, String),
    /// A preference was changed.
    Prefer(Setting),
    /// New Game was pressed.
    NewGame,
    /// Rematch was pressed: the next game, under the options of this one.
    Rematch,
    /// A game that was put aside was asked for.
    Resume,
    /// The game that last ended was asked for, after the next had begun.
    LastGame,
    /// A person clicked or typed a move.
    Move(String),
    /// A request about the game in play.
    Play(Play),
    /// A request to study the game.
    Study(Study),
    /// A request about the analysis board.
    Board(Board),
    /// A request about the learner's memory.
    Teach(Teach),
    /// A late module asked for something.
    Request(Request),
    /// The host page sent `parlour:new`.
    HostNew(Params),
    /// The host page sent `parlour:move`.
    HostMove(String),
    /// The timer with this id ran out.
    Timer(u32),
    /// The worker spoke.
    Reply(Reply),
    /// The page can start so many helpers: workers that take a share of a review.
    Helpers(usize),
    /// The helper with this index spoke.
    HelperReply(usize, Reply),
    /// The worker is gone and another is on its way, which must be asked again.
    WorkerRestarted,
    /// A part of Parlour could not be loaded, or keeps failing, and is not being tried again.
    Failed(Part),
    /// A late module has loaded.
    Loaded(Part),
    /// The player asked for all that has failed to be tried again.
    Retry,
    /// Another tab wrote to storage.
    Stored,
    /// Something went amiss in the page.
    Mishap(Mishap),
    /// The notices were dismissed.
    Dismiss,
}

impl Event {
    /// Whether it is about the player's own games, and so takes a lesson or puzzle off the board.
    pub const fn ends_exercise(&self) -> bool {
        matches!(
            self,
            Self::Show(_)
                | Self::Choose(..)
                | Self::NewGame
                | Self::Rematch
                | Self::Resume
                | Self::LastGame
                | Self::Teach(_)
                | Self::Study(Study::Show(true))
                | Self::Request(Request::Open(_))
        )
    }

    /// Whether a person or a host page set it off, so that any passing word has been seen.
    pub const fn is_prompted(&self) -> bool {
        !matches!(
            self,
            Self::Timer(_)
                | Self::Reply(_)
                | Self::Helpers(_)
                | Self::HelperReply(..)
                | Self::Study(Study::Preview(_))
                | Self::WorkerRestarted
                | Self::Failed(_)
                | Self::Loaded(_)
                | Self::Stored
                | Self::Request(Request::Keep(..) | Request::Helped | Request::Guide(_))
        )
    }
}

/// A request about the game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// Back to a person's last turn.
    Undo,
    /// On to a person's next turn.
    Redo,
    /// Show the position after so many moves of the line followed.
    Seek(usize),
    /// Stop the countdown to the next game.
    Stay,
    /// Have the computer play its best move so far.
    MoveNow,
    /// Have the computer make the next move, for whichever side.
    AskComputer,
    /// The person gives up; of two people, the one to move.
    Resign,
    /// Turn the learner's resignation down.
    PlayOut,
}

/// A request to study the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Study {
    /// Open or close the study panel. Closing it ends analysis and review.
    Show(bool),
    /// Mark a good move.
    Hint,
    /// Turn analysis on or off.
    Analyse(bool),
    /// Show the line of the analysis with this rank on the board, or none.
    Preview(Option<usize>),
    /// Put the numbers of the moves on the board, or take them off.
    Numbers(bool),
    /// Offer a link to the position shown.
    Share,
    /// Offer a picture of it.
    Picture,
    /// Open the panel and start the review, or go on with it.
    Review,
    /// Stop the review where it is.
    StopReview,
    /// Go back to the mistake at this place: to try another move, or to see the computer's better one.
    TryAgain(usize),
}

/// A request about the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// Put the game that is being played on it.
    Open,
    /// Change the tree or the place in it. This opens it first, if need be.
    Edit(Edit),
    /// Play the computer from the position shown, taking over the side in this seat.
    PlayFromHere(Seat),
    /// Go on with the game that was being played.
    BackToGame,
}

/// A part of Parlour that is loaded after the first screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The worker, in which the computer thinks.
    Worker,
    /// Its weights for a rule of play, which it fetches when they are first wanted.
    Weights,
    /// Eliza.
    Chat,
    /// Record files and the library of games.
    Library,
    /// The lessons and puzzles. It is loaded when it is first wanted.
    Learn,
}

impl Part {
    /// Every part.
    pub const ALL: [Self; 5] =
        [Self::Worker, Self::Weights, Self::Chat, Self::Library, Self::Learn];
}

/// Something amiss that only the page can notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// A click was too far from any intersection.
    StrayClick,
}

/// Something for the page to do. All else follows from the view.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Post this to the worker.
    Order(Order),
    /// Post this to the helper with this index, which is started for it. A cancel ends the helper.
    Helper(usize, Order),
    /// Offer the view's link.
    Share,
    /// Offer a picture of the board as a download.
    Picture,
    /// Send [`Event::Timer`] this long after the board comes to rest. It replaces any other timer.
    Timer {
        /// What to send back.
        id: u32,
        /// How long to wait.
        millis: u32,
    },
    /// Show this move being made.
    Moved(Played),
    /// Tell the late modules. A game's end is also the moment for its sound.
    Happened(Happening),
    /// Have a screen reader speak this.
    Announce(String),
    /// Answer the host page's message: with the state, even if it looks the same, or with a refusal.
    Answer(Result<(), String>),
    /// Tell the module with the lessons and puzzles, which is loaded for it if need be.
    Cue(Cue),
    /// Tell the host page that a puzzle is solved.
    Solved {
        /// Its id.
        puzzle: String,
        /// Whether without a wrong move or a hint.
        clean: bool,
    },
    /// Try once more to load or start this part.
    Retry(Part),
    /// There is something worth keeping: ask the browser not to erase storage.
    Persist,
    /// Bring the board into view.
    RevealBoard,
    /// Bring the study panel into view.
    RevealStudy,
}
