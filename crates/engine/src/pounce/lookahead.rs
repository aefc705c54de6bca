//! The search of the lower levels: alpha-beta to a fixed depth, then a count of each side's moves.

use super::{
    Board, Square, Squares,
    duel::Duel,
    score::{self, Score},
};
use crate::game::Value;

/// An estimate or a proven score, on one scale.
pub type Worth = i32;

/// What a proven score adds to its distance from zero. No estimate comes near it.
const PROVEN: Worth = 10_000;
const UNBOUNDED: Worth = 2 * PROVEN;

pub fn proven(score: Score) -> Worth {
    Worth::from(score) + Worth::from(score.signum()) * PROVEN
}

/// The score in a worth, if that is proven.
pub fn proof(worth: Worth) -> Option<Score> {
    (worth.abs() > PROVEN).then_some((worth % PROVEN) as Score)
}

/// A worth as seen from a position with these empty squares.
pub fn value(worth: Worth, empty: Squares) -> Value {
    proof(worth).map_or(Value::Estimate(worth), |score| score::value(score, empty))
}

pub struct Lookahead {
    /// The worth of having one more move than the opponent.
    pub mobility: Worth,
    pub nodes: u64,
}

impl Lookahead {
    /// What a legal move is worth to its maker, looking `depth` plies ahead, itself included.
    pub fn judge(&mut self, board: Board, to: Square, depth: u32) -> Worth {
        let next = board.after(to);
        if let Some(duel) = next.duel() {
            return -self.search(duel, depth - 1, -UNBOUNDED, UNBOUNDED);
        }
        self.nodes += 1;
        if !next.is_placing() {
            return proven(score::win_in(1, board.empty()));
        }
        if depth == 1 {
            return 0;
        }
        next.moves().fold(UNBOUNDED, |worst, second| {
            worst.min(self.search(Duel::opening(to, second), depth - 2, -UNBOUNDED, worst))
        })
    }

    fn search(&mut self, duel: Duel, depth: u32, alpha: Worth, beta: Worth) -> Worth {
        self.nodes += 1;
        let (safe, bounds) = duel.glance();
        if bounds.lower == bounds.upper {
            return proven(bounds.lower);
        }
        if depth == 0 {
            let moves = |from| duel.reach(from).len() as Worth;
            return self.mobility * (moves(duel.mover) - moves(duel.waiter));
        }
        let mut best = -UNBOUNDED;
        for to in safe {
            best = best.max(-self.search(duel.after(to), depth - 1, -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        best
    }
}
