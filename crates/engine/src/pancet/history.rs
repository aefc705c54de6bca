//! A game from its first move, as the learner needs it: the route matters, not just the position.

use super::{Board, Illegal, Pit, board::Turn};
use crate::game::{Notation, Seat};

/// A starter and the moves since, all legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveHistory {
    board: Board,
    /// Each move, with the turn at which it was made.
    pub(super) steps: Vec<(Turn, Pit)>,
}

/// How a game came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The side to move has no stones.
    Board,
    /// Pancet was to move, and resigned.
    Resigned,
}

impl MoveHistory {
    /// A game with no moves yet.
    pub fn new(starter: Seat) -> Self {
        Self { board: Board::new(starter), steps: Vec::new() }
    }

    /// Replays written moves.
    ///
    /// # Errors
    /// At the first that is illegal.
    pub fn read(starter: Seat, moves: &[impl AsRef<str>]) -> Result<Self, Illegal> {
        let mut game = Self::new(starter);
        for text in moves.iter().map(AsRef::as_ref) {
            game.try_play(Pit::read(text).ok_or_else(|| Illegal::NotAPit(text.into()))?)?;
        }
        Ok(game)
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If it is illegal. The game is then unchanged.
    pub fn try_play(&mut self, pit: Pit) -> Result<(), Illegal> {
        let turn = self.turn();
        self.board.try_play(pit)?;
        self.steps.push((turn, pit));
        Ok(())
    }

    /// Who moved first.
    pub const fn starter(&self) -> Seat {
        self.board.starter
    }

    /// The moves so far.
    pub fn moves(&self) -> impl Iterator<Item = Pit> {
        self.steps.iter().map(|&(_, pit)| pit)
    }

    /// The moves so far, as they are written.
    pub fn notations(&self) -> Vec<Notation> {
        self.moves().map(|pit| pit.to_string()).collect()
    }

    /// The game as it stood after `ply` moves, or all of it if it has fewer.
    #[must_use]
    pub fn up_to(&self, ply: usize) -> Self {
        let Some(&(turn, _)) = self.steps.get(ply) else { return self.clone() };
        Self { board: Board { turn, ..self.board }, steps: self.steps[..ply].to_vec() }
    }

    /// The position now.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub(super) const fn turn(&self) -> Turn {
        self.board.turn
    }
}
