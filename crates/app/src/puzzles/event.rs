//! Which puzzle is wanted, and what can be done beside one.

use super::theme::Theme;

/// Which puzzle is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// One that suits the person, in the game shown.
    Next,
    /// The same, and from now on with this theme, or any.
    Theme(Option<Theme>),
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Play the rest of the solution.
    ShowSolution,
    /// Open it on the analysis board.
    Analyse,
    /// Take the missed win with this id off the list.
    Remove(String),
    /// List more of the missed wins.
    ListMore,
}
