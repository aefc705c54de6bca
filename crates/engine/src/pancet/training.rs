//! Quick games against a built-in opponent.

use super::{Conclusion, LearnerResult, Memory, MoveHistory, Pit, board::Turn, solver};
use crate::game::{Basis, Rng, Seat, Sparring};

/// The move of a training opponent.
pub(super) fn reply(sparring: Sparring, turn: Turn, rng: &mut Rng) -> Option<Pit> {
    match sparring {
        Sparring::Perfect => solver::ranked(turn, rng).first().copied(),
        Sparring::Random => rng.pick(&turn.moves().collect::<Vec<_>>()).copied(),
    }
}

/// A training game, finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrainingGame {
    /// Its starter and moves.
    pub game: MoveHistory,
    /// On the board, or by Pancet's resignation.
    pub ending: Conclusion,
    /// How it went for Pancet.
    pub result: LearnerResult,
}

impl Memory {
    /// Plays one game and learns from it. The loser of the last game starts.
    pub fn train(&mut self, sparring: Sparring, rng: &mut Rng) -> TrainingGame {
        let starter = self.results.latest().next().map_or(Seat::Green, LearnerResult::loser);
        self.spar(starter, &mut |turn, rng| reply(sparring, turn, rng), rng)
    }

    pub(super) fn spar(
        &mut self,
        starter: Seat,
        reply: &mut dyn FnMut(Turn, &mut Rng) -> Option<Pit>,
        rng: &mut Rng,
    ) -> TrainingGame {
        let mut game = MoveHistory::new(starter);
        loop {
            let pit = match self.choose(&game, rng) {
                Some(choice) if choice.basis == Basis::Hopeless => None,
                Some(choice) => Some(choice.pit),
                None => reply(game.turn(), rng),
            };
            let Some(pit) = pit else { break };
            game.try_play(pit).expect("both sides choose among legal moves");
        }
        // With the game's number mixed in, a seed that is used again still gives new ids.
        let number = u64::from(self.totals().games()) + 1;
        let id = rng.bits() ^ Rng::new(number).bits().rotate_left(32);
        let ending = if game.turn().is_over() { Conclusion::Board } else { Conclusion::Resigned };
        TrainingGame { result: self.record(&game, id, true), game, ending }
    }
}
