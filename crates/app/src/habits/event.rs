//! The events of the screen of usual mistakes.

/// Something done beside the board there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The name of the player whose games are looked at now reads so.
    Name(String),
    /// Show the turning point of the game at this index.
    Show(usize),
}
