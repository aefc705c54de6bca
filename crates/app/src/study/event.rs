//! The events of the study panel.

/// A request to study the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Open or close the panel. Closing it ends analysis and review.
    Show(bool),
    /// Turn analysis on or off.
    Analyse(bool),
    /// Show the line of the analysis with this rank on the board, or none.
    Preview(Option<usize>),
    /// Offer a link to the position shown.
    Share,
    /// Offer a picture of it.
    Picture,
}
