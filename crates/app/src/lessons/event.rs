//! What can be pressed in a lesson and in the list of lessons.

use super::piece::Piece;

/// A press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Begin the lesson with this id.
    Begin(&'static str),
    /// Open this piece on how machines play.
    Show(Piece),
    /// Take a wrong move back.
    TryAgain,
    /// Go on to this lesson's next challenge.
    Next,
    /// Play the game whose course is done.
    Play,
}
