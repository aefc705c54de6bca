//! What comes out of the app: things for the browser to do, once it has shown the new view.

use parlour_engine::{game::Played, record::Record};

use crate::{
    host,
    worker::{File, Request, Worker},
};

/// Something for the browser to do. An element is named by its id.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "an event has only a few")]
pub enum Effect {
    /// Start this worker afresh, in the place of any that is running.
    Start(Worker),
    /// Post this to a worker, which is started for it if need be.
    Ask(Worker, Request),
    /// End this worker, to give its memory back.
    End(Worker),
    /// Download the file of the site at this path, and send it as `Event::Fetched`.
    Fetch(String),
    /// Send `Event::Timer` this long after the board comes to rest.
    Timer {
        /// Which timer this is. It replaces the last one with the same number.
        number: usize,
        /// What to send back.
        id: u32,
        /// How long to wait.
        millis: u32,
    },
    /// Show and sound this move being made.
    Moved(Played),
    /// Mark the end of the game, once its last move has been shown.
    Ended {
        /// Whether somebody at this page has won.
        is_win: bool,
    },
    /// Sound a warning that a person's time is running out.
    LowTime,
    /// Offer a link, with these words, in the device's share sheet. Answer with the friends' event
    /// `Sent`, or `Compose` if there was no sheet to be had.
    ShareSheet {
        /// What the link is.
        text: String,
        /// The link.
        url: String,
    },
    /// Have a screen reader speak this.
    Announce(String),
    /// Post this to the host page.
    Tell(host::Message),
    /// Offer this text as a download with this name.
    Save(String, String),
    /// Offer a file that a worker has made as a download with this name.
    SaveFile(String, File),
    /// Offer a picture of the board as a download with this name.
    SavePicture(String),
    /// Offer the line that this record follows as an animated GIF with this name.
    SaveAnimation(String, Box<Record>),
    /// Copy this field's text, and say how that went in the element `ID-copied`.
    Copy(&'static str),
    /// Give this element the focus, and leave the page scrolled as it is.
    Focus(String),
    /// Give the focus to the Move box if the last move was typed there, and else to the board.
    FocusBoard,
    /// Open the browser's picker for this file input.
    PickFiles(&'static str),
    /// Select this line, counted from 1, of a text area, and scroll to it.
    SelectLine(&'static str, usize),
    /// Scroll this list to its item that is `aria-current`, or else to its top.
    ScrollToCurrent(&'static str),
    /// Scroll this log to its last line, wherever the reader had left it.
    ScrollToEnd(&'static str),
    /// Bring the board into view, and the top of what is beside it.
    RevealBoard,
    /// Bring the study panel's tabs to the top of what is beside the board.
    RevealStudy,
    /// There is something worth keeping: ask the browser not to erase storage.
    Persist,
}
