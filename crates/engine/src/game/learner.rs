//! A computer player that plays from a memory, and changes it when a game ends.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::{position::Notation, side::Seat};
use crate::format::{Mergeable, Unreadable};

/// Why a learner plays a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The choice is new to it, or this game has come round to it again.
    Guess,
    /// It repeats its stored move.
    Remembered,
    /// It remembers that the other move loses.
    OtherPruned,
    /// It has no other move.
    Forced,
    /// Every move here is pruned. It resigns, if it may.
    Hopeless,
}

/// A learner's next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The move; when it is hopeless, the one to play instead of resigning.
    pub notation: Notation,
    /// The reason for it.
    pub basis: Basis,
}

/// Whom a learner trains against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sparring {
    /// The Perfect level.
    Perfect,
    /// Plays any legal move.
    Random,
}

/// How much a learner knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learning {
    /// Moves that it will repeat.
    pub stored: usize,
    /// Moves that it has given up.
    pub pruned: usize,
    /// Games that it has played.
    pub games: u32,
}

/// A learner's memory. It plays Red, and a game is given to it as a starter and legal moves.
pub trait Learner: Mergeable + Any {
    /// Its move, or `None` if the game is over or the turn is not Red's.
    fn decide(&self, starter: Seat, moves: &[Notation], seed: u64) -> Option<Decision>;

    /// The same move as the other seat makes it, with the board turned round.
    fn opposite(&self, notation: &str) -> Notation;

    /// For each move, why it would now make it; `None` for one that it would not.
    fn explain(&self, starter: Seat, moves: &[Notation]) -> Vec<Option<Basis>>;

    /// Learns from a game that has ended, by its own resignation or else on the board. With an
    /// `id`, the game is also added to its results.
    fn learn_from(&mut self, starter: Seat, moves: &[Notation], resigned: bool, id: Option<u64>);

    /// Plays one game and learns from it. Returns its starter and moves.
    fn train_once(&mut self, sparring: Sparring, seed: u64) -> (Seat, Vec<Notation>);

    /// Learns from a training game that was played elsewhere, and adds it to its results.
    fn learn_from_training(&mut self, starter: Seat, moves: &[Notation], id: u64);

    /// How much it knows, with the guesses of this game so far.
    fn learning(&self, starter: Seat, moves: &[Notation]) -> Learning;

    /// Empties it, in a way that no merge with an earlier copy undoes.
    fn clear(&mut self);

    /// Replaces it with a stored memory, in a way that no merge with an earlier copy undoes.
    fn replace(&mut self, text: &str) -> Result<(), Unreadable>;

    /// Adds what a memory from elsewhere knows, however often either has been emptied.
    fn absorb(&mut self, text: &str) -> Result<(), Unreadable>;
}

impl dyn Learner {
    /// The memory as its own game's type, if it is of that game.
    pub fn downcast<L: Learner>(&self) -> Option<&L> {
        (self as &dyn Any).downcast_ref()
    }
}
