//! The events of files and the library.

use parlour_engine::game::{Game, Player};
use parlour_records::{
    Format,
    library::{GameKey, Request, ResultFilter, Scope, Variant},
    round::{Field, Kind},
};

use crate::worker::File;

/// A request about files or the library.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Games was pressed.
    ShowGames,
    /// Paste… was pressed.
    ShowOpen,
    /// List the games that reached the explorer's position.
    ShowReached,
    /// One of the explorer's own filters has changed.
    Explore(ExplorerChange),
    /// Put this to the worker, for an activity that listens for the answer itself.
    Ask(Request),
    /// Save was pressed.
    Save,
    /// Save the game on the board as SGF.
    SaveAsSgf,
    /// Save it without its variations and comments.
    SaveMainLine,
    /// Open the browser's picker for the file input with this id.
    Pick(&'static str),
    /// Files were picked, or dropped or pasted on the page.
    Dropped(Vec<File>),
    /// Text was dropped or pasted on the page.
    Pasted(String),
    /// The Record box now holds this.
    Typed(String),
    /// Read what it holds.
    ReadTyped,
    /// Stop reading files.
    Stop,
    /// Start the worker again.
    Retry,
    /// About the list of games.
    List(ListEvent),
    /// Open the game with this key.
    Open(GameKey),
    /// Open it at the explorer's position.
    OpenHere(GameKey),
    /// Begin to change its title and its players' names, or stop.
    Rename(Option<GameKey>),
    /// One of those now reads so.
    Describe(Field, String),
    /// Open the game that Go to game has marked.
    OpenFound,
    /// Export the games that are selected.
    Export(Format),
    /// Delete them.
    Delete,
    /// Bring them back.
    Undelete,
    /// Export everything was pressed.
    BackUp,
    /// A backup was picked.
    Restore(Vec<File>),
    /// Have the worker decode this file, whose size the asker has checked.
    ReadText(TextFor, File),
    /// Its name, and its text or a sentence on why there is none.
    TextRead(TextFor, String, Result<String, String>),
}

/// A change to what the list shows, or to what is selected in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEvent {
    /// A filter's field has changed.
    Filter(FilterChange),
    /// Empty all of them but From.
    ClearFilters,
    /// Turn to this page, from 0.
    Page(usize),
    /// Go to game now holds this.
    GoTo(String),
    /// Select the game with this key, or no longer.
    Tick(GameKey),
    /// Ask whether the selected games are to be deleted, or no longer.
    AskToDelete(bool),
}

/// A filter's field, and its new value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FilterChange {
    /// Player.
    Player(String),
    /// Result.
    Result(Option<ResultFilter>),
    /// From.
    Scope(Scope),
    /// Game.
    Game(Option<Game>),
    /// Variant.
    Variant(Option<Variant>),
    /// One of the buttons above the list.
    Kind(Option<Kind>),
    /// By its index: the fewest moves, the most, the lowest rating or the highest.
    Bound(usize, String),
}

/// A filter of the explorer, and its new value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExplorerChange {
    /// Only the games of this player.
    Player(String),
    /// Only those in which that player had this side.
    Side(Option<Player>),
    /// Only those of players with at least this rating, as it was typed.
    Rating(String),
}

/// Who wants a file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFor {
    /// Pancet's memory.
    Memory,
    /// Eliza's script editor.
    Script,
}
