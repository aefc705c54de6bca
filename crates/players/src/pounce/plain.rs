//! Textbook alpha-beta, which the solver is compared with. It shares the bitboards and, like the
//! solver, tries no move that allows a pounce. It lacks symmetry, move order and yes-or-no questions.

use super::{
    score::{Bounds, Score, UNBOUNDED},
    state::State,
    table::BoundsTable,
};

#[derive(Default)]
pub struct PlainSolver {
    /// 64 MB, eight times the solver's, so that lack of room is not what it shows.
    table: BoundsTable<22>,
    /// Positions entered.
    pub nodes: u64,
}

impl PlainSolver {
    /// The exact score.
    pub fn score(&mut self, state: State) -> Score {
        self.search(state, -UNBOUNDED, UNBOUNDED)
    }

    fn search(&mut self, state: State, alpha: Score, beta: Score) -> Score {
        self.nodes += 1;
        let (safe, plain) = state.static_bounds();
        let mut known = plain.and(self.table.get(state));
        if known.lower >= beta || known.lower == known.upper {
            return known.lower;
        }
        if known.upper <= alpha {
            return known.upper;
        }
        let (alpha, beta) = (alpha.max(known.lower), beta.min(known.upper));
        let mut best = -UNBOUNDED;
        for to in safe {
            best = best.max(-self.search(state.after(to), -beta, -alpha.max(best)));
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
        self.table.set(state, known);
        best
    }
}
