//! The board as a [`Position`], which takes and gives written moves.

use super::{Board, Illegal, Pit, board::Turn};
use crate::game::{Notation, Outcome, Played, Player, Position, Refusal};

impl Position for Board {
    fn to_move(&self) -> Player {
        self.player(self.seat_to_move())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.turn.is_over().then(|| Outcome::Win(self.to_move().other()))
    }

    fn legal_moves(&self) -> Vec<Notation> {
        self.turn.moves().map(|pit| pit.to_string()).collect()
    }

    fn play_written(&mut self, text: &str) -> Result<Played, Refusal> {
        let text = text.trim();
        let play = |pit: Pit| {
            let taken = self.try_play(pit)?.iter().map(Pit::to_string).collect();
            Ok(Played { taken, ..Played::quiet(pit.to_string()) })
        };
        Pit::read(text)
            .ok_or_else(|| Illegal::NotAPit(text.into()))
            .and_then(play)
            .map_err(|illegal| Refusal(illegal.to_string()))
    }

    /// Counts the routes to each turn, ply by ply, and saturates at `u64::MAX`.
    fn perft(&self, depth: u32) -> u64 {
        let mut routes = vec![0_u64; Turn::possible().len()];
        routes[self.turn.rank()] = 1;
        for _ in 0..depth {
            let mut next = vec![0_u64; routes.len()];
            for (turn, &count) in
                Turn::possible().iter().zip(&routes).filter(|&(_, &count)| count > 0)
            {
                for pit in turn.moves() {
                    let sum = &mut next[turn.after(pit).rank()];
                    *sum = sum.saturating_add(count);
                }
            }
            routes = next;
        }
        routes.into_iter().fold(0, u64::saturating_add)
    }

    fn boxed(&self) -> Box<dyn Position> {
        Box::new(*self)
    }
}
