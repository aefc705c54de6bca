//! The games that a rating rests on.

use parlour_engine::game::Level;

/// How a game went for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// They won.
    Won,
    /// They lost, or resigned.
    Lost,
    /// Nobody won.
    Drawn,
}

/// A finished game, played without help. A list of them goes from the oldest to the latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedGame {
    /// When it ended, in milliseconds since 1970.
    pub time: u64,
    /// The rung or named level that the computer played at.
    pub opponent: Level,
    /// Whether the person moved first.
    pub moved_first: bool,
    /// How it went for them.
    pub verdict: Verdict,
}

impl RatedGame {
    pub(super) const fn score(&self) -> f64 {
        match self.verdict {
            Verdict::Won => 1.0,
            Verdict::Drawn => 0.5,
            Verdict::Lost => 0.0,
        }
    }
}
