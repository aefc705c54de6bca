//! The events of Share.

use super::embed::Showing;

/// Something done in Share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Open it, and copy the link.
    Open,
    /// Copy the field with this id.
    Copy(&'static str),
    /// Have the link hold the whole game, or only the moves to the position shown.
    Whole(bool),
    /// Save a picture of the board.
    SavePicture,
    /// Save the game as an animated GIF.
    SaveAnimation,
    /// Show the embed code and its preview, or fold them away.
    Embed(bool),
    /// Embed it so.
    Show(Showing),
    /// Have a reader start at the move shown, or else at the start.
    StartHere(bool),
    /// Give the embed colours of its own, or not.
    Recolour(bool),
    /// Its accent is this.
    Accent(String),
    /// Its background is this.
    Background(String),
}
