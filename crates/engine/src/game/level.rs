//! The names of the computer's levels. Each game lists those that it has.

use serde::{Deserialize, Serialize};

/// How the computer chooses its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A beginner can beat it.
    Easy,
    /// Looks a few moves ahead.
    Medium,
    /// Looks far ahead.
    Hard,
    /// Never errs.
    Perfect,
    /// Mostly defends, with no look-ahead.
    Naive,
    /// Far harder, with no look-ahead either.
    Smart,
    /// A short search.
    Expert,
    /// The full search.
    Master,
    /// Learns from its losses.
    Learner,
}

impl Level {
    /// The name on the page.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Perfect => "Perfect",
            Self::Naive => "Naive",
            Self::Smart => "Smart",
            Self::Expert => "Expert",
            Self::Master => "Master",
            Self::Learner => "Learner",
        }
    }

    /// The name in links and protocols.
    pub fn id(self) -> String {
        self.name().to_ascii_lowercase()
    }
}
