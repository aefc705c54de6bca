//! Textbook alpha-beta, the yardstick for the solver. It has the same bitboards and table and it
//! takes a pounce when there is one, but knows no symmetry, no move order and no unsafe squares.

use super::{
    duel::Duel,
    score::{Bounds, Score, UNBOUNDED, loss_in, win_in},
    table::Table,
};

#[derive(Default)]
pub struct Plain {
    table: Table,
    /// Positions entered.
    pub nodes: u64,
}

impl Plain {
    /// The exact score.
    pub fn score(&mut self, duel: Duel) -> Score {
        self.search(duel, -UNBOUNDED, UNBOUNDED)
    }

    fn search(&mut self, duel: Duel, alpha: Score, beta: Score) -> Score {
        self.nodes += 1;
        let seen = duel.empty.seen_from(duel.mover);
        if seen.contains(duel.waiter) {
            return win_in(1, duel.empty);
        }
        let mut known = self.table.get(duel);
        if known.lower >= beta || known.lower == known.upper {
            return known.lower;
        }
        if known.upper <= alpha {
            return known.upper;
        }
        let (alpha, beta) = (alpha.max(known.lower), beta.min(known.upper));
        let mut best = loss_in(0, duel.empty);
        for to in seen & duel.empty {
            best = best.max(-self.search(duel.after(to), -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        if best > alpha {
            known = known.and(Bounds { lower: best, ..Bounds::UNKNOWN });
        }
        if best < beta {
            known = known.and(Bounds { upper: best, ..Bounds::UNKNOWN });
        }
        self.table.set(duel, known);
        best
    }
}
