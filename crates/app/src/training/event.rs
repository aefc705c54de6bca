//! The events of Pancet's panel and its demonstrations.

use parlour_engine::{game::Sparring, pancet::MoveHistory};

use crate::worker::File;

/// A way of training Pancet, or of watching it learn.
#[derive(Clone, Debug, PartialEq)]
pub enum Programme {
    /// So many quick games, shown only on the tree.
    Quick(Sparring, u32),
    /// One training game, a step at a time.
    StepByStep(Sparring),
    /// The way back from this game, which it has lost and learnt from.
    WalkBack(MoveHistory),
    /// The lesson `four-games`.
    FourGames,
}

/// Something about Pancet's memory or its training.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The number of training games was chosen.
    SetGames(u32),
    /// The training opponent was chosen.
    SetSparring(Sparring),
    /// Quick training has just played this game.
    Trained(MoveHistory),
    /// Offer the memory as a file.
    Export,
    /// Let the person pick a file to replace it with.
    Import,
    /// They picked these.
    Picked(Vec<File>),
    /// Ask whether to empty it.
    Forget,
    /// They agreed to replace it or empty it.
    Confirm,
    /// Show the slide of a demonstration with this index.
    Show(usize),
    /// Start or stop a demonstration going on by itself.
    Autoplay(bool),
    /// Demonstrate the next game.
    NextGame,
    /// End a demonstration.
    Leave,
}
