//! The events of the study panel.

/// A request to study the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Show this tab.
    Show(Tab),
    /// Show the explorer, although that counts as help.
    AcceptHelp,
    /// Turn analysis on or off.
    Analyse(bool),
    /// Show the line of the analysis with this rank on the board, or none.
    Preview(Option<usize>),
    /// Turn the board a quarter of the way round, clockwise.
    Turn,
    /// Have its left and right change places.
    Mirror,
}

/// A tab of the study panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    /// The moves, their comments and the engine's best lines.
    #[default]
    Moves,
    /// The review, and the coach.
    Review,
    /// What the library's games played.
    Explorer,
}

impl Tab {
    /// Every one, in order.
    pub const ALL: [Self; 3] = [Self::Moves, Self::Review, Self::Explorer];

    /// The id of its button.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Moves => "moves-tab",
            Self::Review => "review-tab",
            Self::Explorer => "explorer-tab",
        }
    }
}
