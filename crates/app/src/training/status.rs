//! What the panel has to say of the learner.

/// Where the learner stands with the person's game.
#[derive(Clone, Copy)]
pub enum LearnerStatus {
    Training,
    /// Another level, or a second person, has its seat.
    SittingOut,
    /// The game's end made it prune so many moves.
    Pruned(usize),
    /// It resigned, and still knows that it is lost.
    Resigned,
    /// The person resigned, and it neither learns from such a game nor counts it.
    PersonResigned,
    Untaught,
}
