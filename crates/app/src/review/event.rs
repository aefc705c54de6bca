//! The events of the review.

/// A request about the review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Show its tab and start the review, or go on with it.
    Start,
    /// Stop it where it is.
    Stop,
    /// Go back to the mistake that was made after so many moves.
    TryAgain(usize),
    /// Now that the position before that mistake is shown, have a person try another move.
    Retry(usize),
}
