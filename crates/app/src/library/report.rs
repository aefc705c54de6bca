//! What the library's dialog is for, and what it has to report.

use parlour_records::{library::Reading, pente::Caveat};

/// Which button opened the dialog.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    Open,
    #[default]
    Games,
}

/// What is being done, or was done last.
#[derive(Clone)]
pub enum Report {
    Reading(Reading),
    BackingUp,
    Restoring,
    Deleting,
    /// The worker stopped in the middle of such work.
    Interrupted,
    /// A file of this name was offered.
    Exported(String),
    Deleted(usize),
    Saved(Caveat),
    Restored {
        new_games: usize,
        /// Whether storage took all of the page's part.
        is_kept: bool,
    },
    /// A backup was refused, for the cause that this clause names.
    NotRestored(String),
}

impl Report {
    /// Whether it tells of work other than reading that only the worker can end.
    pub const fn is_working(&self) -> bool {
        matches!(self, Self::BackingUp | Self::Restoring | Self::Deleting)
    }
}
