//! Quick games against a built-in opponent.

use serde::{Deserialize, Serialize};

use super::{Basis, Ending, Game, GameResult, Memory, Pit, board::Turn, solver};
use crate::game::{Rng, Seat};

/// Whom Pancet trains against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sparring {
    /// The Perfect level.
    Perfect,
    /// Plays any legal move.
    Random,
}

impl Sparring {
    pub(super) fn reply(self, turn: Turn, rng: &mut Rng) -> Option<Pit> {
        match self {
            Self::Perfect => solver::ranked(turn, rng).first().copied(),
            Self::Random => rng.pick(&turn.moves().collect::<Vec<_>>()).copied(),
        }
    }
}

/// A training game, finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    /// Its starter and moves.
    pub game: Game,
    /// On the board, or by Pancet's resignation.
    pub ending: Ending,
    /// How it went for Pancet.
    pub result: GameResult,
}

impl Memory {
    /// Plays one game and learns from it. The loser of the last game starts.
    pub fn train(&mut self, sparring: Sparring, rng: &mut Rng) -> Bout {
        let starter = self.results.listed.last().map_or(Seat::You, |(_, last)| last.loser());
        self.spar(starter, &mut |turn, rng| sparring.reply(turn, rng), rng)
    }

    pub(super) fn spar(
        &mut self,
        starter: Seat,
        reply: &mut dyn FnMut(Turn, &mut Rng) -> Option<Pit>,
        rng: &mut Rng,
    ) -> Bout {
        let mut game = Game::new(starter);
        loop {
            let pit = match self.choose(&game, rng) {
                Some(choice) if choice.basis == Basis::Hopeless => None,
                Some(choice) => Some(choice.pit),
                None => reply(game.turn(), rng),
            };
            let Some(pit) = pit else { break };
            game.try_play(pit).expect("both sides choose among legal moves");
        }
        // With the serial number mixed in, a seed that is used again still gives new ids.
        let id = rng.bits() ^ Rng::new(self.results.next_serial().into()).bits().rotate_left(32);
        let ending = if game.turn().is_over() { Ending::Board } else { Ending::Resigned };
        Bout { result: self.record(&game, id, true), game, ending }
    }
}
