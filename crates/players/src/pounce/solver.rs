//! The exact solver.
//!
//! It asks only yes-or-no questions, "does the score reach this target?", and closes in on the
//! score from their answers (MTD). Its stack is its own, so it pauses anywhere and loses nothing.

use parlour_engine::{
    game::Pace,
    pounce::{Square, Squares},
};

use super::{
    score::{Bounds, Score, UNBOUNDED},
    state::State,
    table::BoundsTable,
};

/// Nodes between two looks at the pace: well under a millisecond.
const SLICE: u64 = 4096;

#[derive(Default)]
pub struct Solver {
    /// 8 MB. Twice that saves only one node in sixteen.
    table: BoundsTable<19>,
    stack: Vec<SolverFrame>,
    /// Positions entered, those settled by the rules or the table included.
    pub nodes: u64,
}

/// A position whose score is wanted, and how far the work has come.
#[derive(Clone, Copy)]
pub struct Problem {
    state: State,
    bounds: Bounds,
    ceiling: Score,
}

impl Problem {
    /// Asks for the exact score if it is below `ceiling`; if it is not, for proof of that alone.
    pub fn new(state: State, ceiling: Score) -> Self {
        Self { state, bounds: Bounds::UNKNOWN, ceiling }
    }

    /// The next question. Most games nearly fill the board, so scores lie close to zero: first who
    /// wins, then outwards. `None` once the problem is solved.
    fn target(self) -> Option<Score> {
        let Bounds { lower, upper } = self.bounds;
        (lower < upper.min(self.ceiling)).then(|| 1.clamp(lower + 1, upper.min(self.ceiling)))
    }
}

/// A question that waits for the answers of its moves.
struct SolverFrame {
    state: State,
    known: Bounds,
    target: Score,
    best: Score,
    untried: OrderedMoves,
}

impl Solver {
    /// Forgets a paused problem. What was proved stays in the table.
    pub fn abandon(&mut self) {
        self.stack.clear();
    }

    /// The exact score.
    pub fn score(&mut self, state: State) -> Score {
        self.abandon();
        let solved = self.solve(&mut Problem::new(state, UNBOUNDED), &mut |_| Pace::Go);
        solved.expect("nothing pauses it")
    }

    /// The score, or a lower bound that reaches the problem's ceiling. `None` if `pace`, which is
    /// told the node count, pauses it: go on with the same problem, or [`Self::abandon`] it.
    pub fn solve(
        &mut self,
        problem: &mut Problem,
        pace: &mut dyn FnMut(u64) -> Pace,
    ) -> Option<Score> {
        while let Some(target) = problem.target() {
            let bound = self.ask(problem.state, target, pace)?;
            problem.bounds = problem.bounds.and(Bounds::shown(bound, target));
        }
        Some(problem.bounds.lower)
    }

    /// What is known of a position without searching it.
    pub fn known(&self, state: State) -> Bounds {
        state.static_bounds().1.and(self.table.get(state.canonical()))
    }

    /// A lower bound that reaches `target`, or an upper bound that falls short of it.
    fn ask(
        &mut self,
        state: State,
        target: Score,
        pace: &mut dyn FnMut(u64) -> Pace,
    ) -> Option<Score> {
        let mut answer = if self.stack.is_empty() { self.enter(state, target) } else { None };
        let mut next_look = self.nodes + SLICE;
        while let Some(frame) = self.stack.last_mut() {
            if let Some(reply) = answer {
                frame.best = frame.best.max(-reply);
            }
            if self.nodes >= next_look {
                next_look += SLICE;
                if pace(self.nodes) == Pace::Pause {
                    return None;
                }
            }
            if frame.best < frame.target
                && let Some(to) = frame.untried.take_best()
            {
                let (next, target) = (frame.state.after(to), 1 - frame.target);
                answer = self.enter(next, target);
            } else {
                self.table
                    .set(frame.state, frame.known.and(Bounds::shown(frame.best, frame.target)));
                answer = Some(frame.best);
                self.stack.pop();
            }
        }
        answer
    }

    /// Answers a question at once, or puts it on the stack.
    #[inline]
    fn enter(&mut self, state: State, target: Score) -> Option<Score> {
        self.nodes += 1;
        let state = state.canonical();
        let (safe, plain) = state.static_bounds();
        if let Some(bound) = plain.settle(target) {
            return Some(bound);
        }
        let known = plain.and(self.table.get(state));
        if let Some(bound) = known.settle(target) {
            return Some(bound);
        }
        let untried = OrderedMoves::ranked(state, safe);
        self.stack.push(SolverFrame { state, known, target, best: -UNBOUNDED, untried });
        None
    }
}

/// Moves, each as its promise in the high byte and its square in the low one.
struct OrderedMoves {
    /// A queen in the centre has 16 moves, and no queen has more.
    ranks: [u16; 16],
    count: usize,
}

impl OrderedMoves {
    /// A move promises more the fewer safe replies it allows. After that, the less room it keeps:
    /// such a move is no better, but it is settled sooner.
    #[inline(always)]
    fn ranked(state: State, moves: Squares) -> Self {
        let mut ranked = Self { ranks: [0; 16], count: moves.len() };
        // A safe move lands on none of the opponent's lines, so it leaves them as they are.
        let replies = state.reach(state.waiter);
        for (rank, to) in ranked.ranks.iter_mut().zip(moves) {
            let room = state.reach(to);
            let promise = 255 - 8 * (replies - room).len() - (room - replies).len();
            *rank = (promise << 8 | to.index()) as u16;
        }
        ranked
    }

    #[inline]
    fn take_best(&mut self) -> Option<Square> {
        let (index, &rank) =
            self.ranks[..self.count].iter().enumerate().max_by_key(|(_, r)| **r)?;
        self.count -= 1;
        self.ranks[index] = self.ranks[self.count];
        Some(Square::at(usize::from(rank & 0xff)))
    }
}
