//! Which puzzle is wanted, and what can be done beside one.

use super::theme::Theme;

/// Which puzzle is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// One that suits the person, in the game shown.
    Next,
    /// Today's, in the game shown.
    Daily,
    /// The one with this id.
    Id(String),
}

impl Choice {
    /// What a link's `puzzle` parameter asks for.
    pub(crate) fn linked(text: Option<String>) -> Self {
        match text.filter(|text| !text.is_empty()) {
            None => Self::Next,
            Some(text) if text.eq_ignore_ascii_case("daily") => Self::Daily,
            Some(id) => Self::Id(id),
        }
    }
}

/// Something done in the panel beside a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Play the rest of the solution.
    ShowSolution,
    /// Open it on the analysis board.
    Analyse,
    /// Show and copy its link, with the result if it is the day's.
    Share,
    /// List more of the missed wins.
    ListMore,
    /// Keep to this theme, or to none, and go on to the next puzzle.
    Theme(Option<Theme>),
}
