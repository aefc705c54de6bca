//! The events that only a game in play has.

/// A request about the game that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The person gives up; of two people at one table, the one to move.
    Resign,
    /// Turn the learner's resignation down.
    PlayOut,
    /// Stop a person's clock, or start it again.
    Pause,
}
