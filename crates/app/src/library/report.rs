//! What the library's dialog is for, and what it has to report.

use parlour_records::{library::Reading, pente::Caveat};

use crate::store::Item;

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
    Exported(String, Option<Caveat>),
    Deleted {
        gone: usize,
        /// How many only left a file, and stay for another home.
        shared: usize,
    },
    Undeleted(usize),
    Saved(Caveat),
    Restored {
        new_games: usize,
        /// How many of its games the database would not take.
        unkept_games: usize,
        /// What the page's storage would not take.
        unkept: Vec<Item>,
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
