//! The kinds of mistake, by which a player's lost games are counted.

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// The mover had a win, or a winning attack, and played something else.
    MissedWin,
    /// Pentet: a four or an open three was left alone.
    ThreatLeft,
    /// Pentet: the opponent was let make two threats at once.
    Fork,
    /// Pentet: stones were left to be captured.
    PairExposed,
    /// Pentet: the opponent was let start a run of threats.
    Attack,
    /// Pentet: a quiet stone made fewer open twos than it could have.
    MissedLine,
    /// Pounce: the piece stepped into the other's line.
    Pounced,
    /// Pounce: the last way out was closed.
    Trapped,
    /// Pancet: the mover runs out of stones.
    RanOut,
}
