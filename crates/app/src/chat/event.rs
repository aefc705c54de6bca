//! What a person can do in the chat and its dialogs.

use parlour_eliza::service::Sample;

use super::voice::VoiceKind;
use crate::worker::File;

/// Something done in the chat.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The Message box now has this text.
    Type(String),
    /// Return was pressed on this text.
    Send(String),
    /// An offered line was pressed.
    Ask {
        /// The line.
        line: String,
        /// Whether a finger pressed it.
        by_touch: bool,
    },
    /// Show why she said the transcript's line with this number.
    Explain(usize),
    /// A voice was chosen.
    Choose(VoiceKind),
    /// About the script in the editor.
    Edit(Edit),
}

/// Something done in the script editor.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// The script now has this text.
    Type(String),
    /// Open the picker of files.
    Open,
    /// This file was picked.
    Picked(Vec<File>),
    /// Download the script.
    Save,
    /// Replace the text with one of the scripts that come with Parlour.
    StartFrom(Sample),
    /// Bring back the text that was last replaced.
    PutBack,
    /// Select this line, counted from 1.
    GoTo(usize),
    /// The line to try now has this text.
    TypeLine(String),
    /// Say this line to the script.
    Try(String),
}
