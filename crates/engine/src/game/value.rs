//! What a search makes of a position.

use serde::{Deserialize, Serialize};

/// What a position or move is worth to the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// Proven: the game ends in a win after at most this many plies, the move itself included.
    Win(u16),
    /// Proven: the game ends in a loss after at most this many plies.
    Loss(u16),
    /// Not proven. The chance of winning is about `1 / (1 + e^(-n / 400))`.
    Estimate(i32),
}
