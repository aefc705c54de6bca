//! What goes into the app. Each activity and panel has a type for its own events, gathered here.

use parlour_engine::{
    game::{Draft, Notation, Seat},
    record::Record,
};
use parlour_records::round::Letter;

use crate::{
    analysis, chat, editor, friends, games, habits, host, lessons, library,
    link::Params,
    play, puzzles, reader, review, search_tree,
    settings::Setting,
    share, study, thinking, training,
    worker::{News, Worker},
};

/// Something that happened: a press, a timer, a reply or a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A person clicked or typed a move.
    Move(String),
    /// A control that every activity has was pressed.
    Control(Control),
    /// A person pointed at the board without moving.
    Pointing(Pointing),
    /// Another activity is to have the board.
    Open(Destination),
    /// About which of the person's games is on the board.
    Games(games::Event),
    /// About the game that is being played.
    Play(play::Event),
    /// About playing a friend.
    Friend(friends::Event),
    /// About the analysis board.
    Analysis(analysis::Event),
    /// About the study panel.
    Study(study::Event),
    /// About the review.
    Review(review::Event),
    /// About the person's usual mistakes.
    Habits(habits::Event),
    /// About the small search tree.
    SearchTree(search_tree::Event),
    /// About a lesson.
    Lesson(lessons::Event),
    /// About a puzzle.
    Puzzle(puzzles::Event),
    /// About How it thinks.
    Thinking(thinking::Event),
    /// About Pancet's memory and its training.
    Training(training::Event),
    /// About files and the library.
    Library(library::Event),
    /// About Eliza.
    Chat(chat::Event),
    /// About the position editor.
    Editor(editor::Event),
    /// About the reader's view, and the records that come to it.
    Reader(reader::Event),
    /// About Share.
    Share(share::Event),
    /// A setting was changed.
    Set(Setting),
    /// A dialog is to open, in the place of any other.
    OpenDialog(Dialog),
    /// This dialog was closed.
    CloseDialog(Dialog),
    /// The host page sent a message.
    Host(host::Request),
    /// The link has news of a worker.
    Worker(Worker, News),
    /// The file of the site at this path has come, or could not be downloaded.
    Fetched(String, Option<String>),
    /// A host's message that took time has been carried out, or refused for this cause.
    Answer(Result<(), String>),
    /// The timer with this id ran out.
    Timer(u32),
    /// A link was followed that differs from the page's address only in its fragment.
    Link(Params),
    /// Time has passed: the day has changed, the tab has come back into view, or a clock has ticked.
    Tick,
    /// Another tab wrote to storage.
    Stored,
    /// The browser has begun to ask the person whether it may keep what is stored, or has its answer.
    Persisting(bool),
    /// All that has failed is to be tried again.
    Retry,
    /// The notices were dismissed.
    Dismiss,
    /// An activity tells the panels what has just happened on the board.
    Happened(Happening),
}

impl Event {
    /// Whether a person or a host page set it off, so that any passing note has been seen.
    pub(crate) const fn is_prompted(&self) -> bool {
        !matches!(
            self,
            Self::Timer(_)
                | Self::Tick
                | Self::Worker(..)
                | Self::Fetched(..)
                | Self::Stored
                | Self::Persisting(_)
                | Self::Chat(_)
                | Self::CloseDialog(_)
                | Self::Pointing(Pointing::Cursor(_) | Pointing::ReadPosition)
                | Self::Study(study::Event::Preview(_))
        )
    }

    /// Whether a game in play goes onto the analysis board for it.
    pub(crate) const fn needs_study(&self) -> bool {
        match self {
            Self::Analysis(request) => request.opens_board(),
            Self::Study(request) => !matches!(request, study::Event::Preview(_)),
            _ => matches!(self, Self::Review(review::Event::Start)),
        }
    }

    /// Whether it needs the person's own game on the board, and so ends a lesson or a puzzle.
    pub(crate) const fn needs_own_game(&self) -> bool {
        matches!(
            self,
            Self::Games(_) | Self::Friend(friends::Event::Invite | friends::Event::SitDown)
        )
    }
}

/// A control that every activity has, though not every one lets it be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Go back.
    Undo,
    /// Go on again.
    Redo,
    /// Walk along the line that is followed.
    Step(Step),
    /// Point to a good move.
    Hint,
    /// Have the computer make the next move, for whichever side.
    AskComputer,
    /// Have the computer play its best move so far.
    MoveNow,
    /// Stop the countdown to the next game.
    Stay,
}

/// A way along a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To its start.
    First,
    /// One back.
    Back,
    /// One on.
    On,
    /// To its end.
    Last,
}

/// A use of the board that is no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pointing {
    /// A first touch has aimed at this move, or the aim is dropped.
    Aim(Option<Notation>),
    /// A click was too far from any intersection.
    Stray,
    /// The keyboard's cursor has come to this place.
    Cursor(Notation),
    /// The whole position is to be read out.
    ReadPosition,
}

/// What the board can be given to.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// The person's own game, in play or on the analysis board, as it was left.
    OwnGame,
    /// The lesson with this id, or else the next to do in the game shown; at this step, from 0.
    Lesson(Option<String>, usize),
    /// The small search tree, from the position of Pounce after these moves, or else the usual one.
    SearchTree(Option<Vec<Notation>>),
    /// The game by link that this is about. If it is new here, the person takes this seat.
    Letter(Box<Letter>, Seat),
    /// The position editor, with this in it, or else the position shown.
    Editor(Option<Box<Draft>>),
    /// The reader's view of a record. The text is that of the link which it came by, less its `ply`.
    Reader(Box<Record>, String),
    /// The wait for the record in this link.
    Record(String),
    /// The mistakes that the person makes most.
    Habits,
    /// A puzzle.
    Puzzle(puzzles::Choice),
    /// The search behind the computer's last move.
    Thinking,
    /// Pancet's training.
    Training(training::Programme),
}

/// Something that has just happened to the game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A move was played in the person's game, which goes on.
    Moved,
    /// A move or a resignation ended it.
    Ended,
    /// Undo took moves of it back.
    TakenBack,
    /// Another game, or another position, is on the board.
    Changed,
}

/// A dialog of `index.html`. At most one is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it shows")]
pub enum Dialog {
    Options,
    Menu,
    Settings,
    Share,
    Friend,
    Send,
    Help,
    About,
    Games,
    Score,
    Lessons,
    Why,
    Script,
    EnlargedTree,
    MemoryQuestion,
}

impl Dialog {
    /// Every dialog.
    pub const ALL: [Self; 15] = [
        Self::Options,
        Self::Menu,
        Self::Settings,
        Self::Share,
        Self::Friend,
        Self::Send,
        Self::Help,
        Self::About,
        Self::Games,
        Self::Score,
        Self::Lessons,
        Self::Why,
        Self::Script,
        Self::EnlargedTree,
        Self::MemoryQuestion,
    ];

    /// The id of its element.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Options => "options",
            Self::Menu => "menu",
            Self::Settings => "settings",
            Self::Share => "share",
            Self::Friend => "friend",
            Self::Send => "send",
            Self::Help => "help",
            Self::Games => "records",
            Self::About => "about",
            Self::Score => "ladder",
            Self::Lessons => "lessons",
            Self::Why => "why",
            Self::Script => "script",
            Self::EnlargedTree => "enlarged-tree",
            Self::MemoryQuestion => "memory-question",
        }
    }
}

impl Step {
    /// Where it leads from `index`, in a list with no end.
    pub const fn from(self, index: usize) -> usize {
        match self {
            Self::First => 0,
            Self::Back => index.saturating_sub(1),
            Self::On => index.saturating_add(1),
            Self::Last => usize::MAX,
        }
    }
}
