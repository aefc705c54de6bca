//! The way back from a loss to the move that is to blame for it.

use super::{Memory, MoveHistory, Pattern, Pit};

/// One of Pancet's moves in a lost game, met on the way back from its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blame {
    /// How many moves came before it.
    pub ply: usize,
    /// Where it was made.
    pub pattern: Pattern,
    /// The move, which is pruned.
    pub pit: Pit,
    /// What else it could have done there.
    pub alternative: Alternative,
}

/// The other move in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alternative {
    /// There is none.
    None,
    /// It is pruned too, so the pattern is lost.
    Pruned(Pit),
    /// It is not pruned, and will be played next time. The way back ends here.
    Open(Pit),
}

impl Memory {
    /// Pancet's moves in a game that it has lost and learnt from, the last first, as far back as
    /// the loss has pruned them. Empty if it has not lost the game.
    pub fn blame(&self, game: &MoveHistory) -> Vec<Blame> {
        let mut blamed = Vec::new();
        if !self.knowledge.is_lost(game.turn()) {
            return blamed;
        }
        for (ply, &(turn, pit)) in game.steps.iter().enumerate().rev().skip(1).step_by(2) {
            if !self.knowledge.is_pruned(turn, pit) {
                break;
            }
            let alternative = match turn.moves().find(|&other| other != pit) {
                None => Alternative::None,
                Some(other) if self.knowledge.is_pruned(turn, other) => Alternative::Pruned(other),
                Some(other) => Alternative::Open(other),
            };
            blamed.push(Blame { ply, pattern: turn.pattern, pit, alternative });
            if matches!(alternative, Alternative::Open(_)) {
                break;
            }
        }
        blamed
    }
}
