//! The questions that the search asks of positions.

use super::score::Score;

/// One ply of depth. Reductions come in fractions of it.
pub(super) const PLY: i32 = 16;

/// What is asked of a position: its score if that lies between two bounds, to some depth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Query {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
}

impl Query {
    /// Whether it asks only on which side of `alpha` the score lies.
    pub const fn is_scout(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// The same question, put to the opponent.
    pub const fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth }
    }
}

/// What the walk does next.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// Search the position on the field.
    Open(Query),
    /// Hand its score to the node above.
    Close(Score),
}
