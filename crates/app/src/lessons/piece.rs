//! The three pieces on how machines play.

/// A hands-on piece on how machines play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A small search, stepped through.
    SearchTree,
    /// Pancet's tree at full size.
    PancetTree,
    /// Eliza's rules, in the editor.
    ElizaRules,
}

impl Piece {
    /// Every one, in order.
    pub const ALL: [Self; 3] = [Self::SearchTree, Self::PancetTree, Self::ElizaRules];

    /// Its name in links, where it stands as a lesson's does.
    pub const fn id(self) -> &'static str {
        match self {
            Self::SearchTree => "search-tree",
            Self::PancetTree => "pancet-tree",
            Self::ElizaRules => "eliza-rules",
        }
    }
}
