//! The computer player: the levels, and analysis.
//!
//! A search looks ahead one ply further at a time, up to its level's horizon. Perfect and analysis
//! then solve the moves one by one, so that even when stopped early they have a sensible move.

use std::cmp::Reverse;

use parlour_engine::{
    game::{
        Goal, Line, Pace, Position, Report, Rng, Step, Task, Thinker,
        trace::{Branch, Branches, Method, Trace, Worth},
    },
    pounce::{Board, Square, levels},
};

use super::{
    ladder::{self, PounceRung},
    lookahead::{self, Evaluation, Lookahead},
    openings,
    score::{self, Score, UNBOUNDED},
    solver::{Problem, Solver},
    state::{State, seed_key},
    trace::settled_moves,
};
use crate::recorder::{Recorder, Visit};

/// Looking further than this costs more than solving, so a greater depth limit asks for a solution.
const FURTHEST_HORIZON: u32 = 8;

/// How a task is carried out.
#[derive(Clone, Copy, Default)]
struct SearchPlan {
    /// Plies to look ahead.
    horizon: u32,
    /// The worth of one more move than the opponent has.
    mobility: Evaluation,
    /// Whether to solve the position afterwards.
    solves: bool,
    /// How many moves to report.
    lines: usize,
    nodes: u64,
    traced: bool,
}

impl SearchPlan {
    fn new(task: Task, rung_depth: Option<u32>) -> Self {
        let (horizon, mobility, solves) = match (task.goal, rung_depth) {
            // Easy sees a pounce and a trap, but has no feeling for room.
            (Goal::Play(levels::EASY), _) | (_, Some(1)) => (1, 0, false),
            (Goal::Play(levels::MEDIUM), _) => (3, 40, false),
            (Goal::Play(levels::HARD), _) => (7, 40, false),
            (_, Some(depth @ ..=FURTHEST_HORIZON)) => (depth, 40, false),
            _ => (2, 40, true),
        };
        let (horizon, solves) = match task.depth.map(|limit| limit.max(1)) {
            Some(limit) if !solves => (horizon.min(limit), false),
            Some(limit) if limit <= FURTHEST_HORIZON => (limit, false),
            _ => (horizon, solves),
        };
        let lines = task.goal.lines();
        Self {
            horizon,
            mobility,
            solves,
            lines,
            nodes: task.nodes.unwrap_or(u64::MAX),
            traced: task.traced,
        }
    }
}

/// A legal move of the position searched, with what is known of it so far.
#[derive(Clone, Copy)]
struct RootMove {
    to: Square,
    evaluation: Evaluation,
}

/// Plays Pounce at any level, and analyses it exactly.
///
/// ```
/// # use parlour_engine::{game::*, pounce::Board};
/// # use parlour_players::pounce::Opponent;
/// let report = Opponent::default().think(&Board::new(), Task::new(Goal::Analyse(25), 0));
/// let winners = report.lines.iter().filter(|line| matches!(line.value, Value::Win(_)));
/// assert_eq!(winners.count(), 5);
/// ```
#[derive(Default)]
pub struct Opponent {
    solver: Solver,
    board: Board,
    plan: SearchPlan,
    /// In the order that breaks ties. A move proved not to be among the best is removed.
    candidates: Vec<RootMove>,
    /// The last depth that was looked at in full.
    depth: u32,
    /// The evaluations so far at the next depth, in the order of `candidates`.
    deeper: Vec<Evaluation>,
    /// How many of `candidates`, from the start, have their exact evaluation.
    solved: usize,
    /// The next candidate's solution, if it was paused.
    problem: Option<Problem>,
    lookahead_nodes: u64,
    /// Whether the move was chosen with no search.
    is_by_eye: bool,
    /// If it is traced, the searches of `candidates` at each depth in turn.
    visits: Vec<Visit<Square>>,
    /// The moves that were proved no better than another, and the most that each is worth.
    rejected: Vec<(Square, Score)>,
}

impl Thinker for Opponent {
    fn start(&mut self, position: &dyn Position, task: Task) {
        let board = *position.typed::<Board>();
        match task.goal.rung() {
            Some(rung) => self.start_as(ladder::RUNGS[rung - 1], board, task),
            None => self.begin(board, task.seed, SearchPlan::new(task, None)),
        }
    }

    fn run(&mut self, pace: &mut dyn FnMut() -> Pace) -> Step {
        if self.is_done() {
            return Step::Done;
        }
        let finished =
            if self.depth < self.plan.horizon { self.look_deeper(pace) } else { self.solve(pace) };
        match (self.is_done(), finished) {
            (true, _) => Step::Done,
            (false, true) => Step::Deepened,
            (false, false) => Step::Paused,
        }
    }

    fn report(&self) -> Report {
        let lines = self.ranked(self.candidates.len()).into_iter().take(self.plan.lines);
        let line = |candidate: RootMove| Line {
            moves: self.expected_play(candidate).iter().map(Square::to_string).collect(),
            value: lookahead::value(candidate.evaluation, self.board.empty()),
        };
        Report { depth: self.depth, nodes: self.nodes(), lines: lines.map(line).collect() }
    }

    fn trace(&self) -> Option<Trace> {
        let empty = self.board.empty();
        let value = |evaluation| lookahead::value(evaluation, empty);
        let ranked = self.ranked(self.candidates.len());
        let (method, moves) = if self.is_by_eye {
            (Method::ByEye, Branches::new(0, ranked, |c| Branch::leaf(&c.to, Worth::Unknown)))
        } else if self.solved > 0 {
            let kept = ranked.iter().map(|c| (c.to, Worth::Exactly(value(c.evaluation))));
            let rejected = self.rejected.iter();
            let rejected =
                rejected.map(|&(to, most)| (to, Worth::AtMost(score::value(most, empty))));
            let branch = |(to, worth): (Square, Worth)| {
                let state = State::of(&self.board.after(to));
                let replies = state.map(|state| settled_moves(&self.solver, state, 1, empty));
                Branch { replies: replies.unwrap_or_default(), ..Branch::leaf(&to, worth) }
            };
            (Method::Solving, Branches::new(0, kept.chain(rejected).collect(), branch))
        } else {
            let finished = self.visits.len().checked_sub(self.deeper.len())?;
            let mut visits: Vec<_> =
                self.visits[finished.checked_sub(ranked.len())?..finished].iter().collect();
            visits.sort_by_key(|visit| Reverse(visit.score));
            (
                Method::FullWidth,
                Branches::new(0, visits, |visit| visit.branch(0, &value, |_| false)),
            )
        };
        Some(Trace { method, moves })
    }
}

impl Opponent {
    /// Starts on the move of a rung that plays in this style.
    pub fn start_as(&mut self, style: PounceRung, board: Board, task: Task) {
        let mut rng = Rng::new(Rng::new(!task.seed).bits() ^ seed_key(&board));
        match style {
            PounceRung::ByEye(oversight) => {
                // Its choice is the only move that the search is left to give a value to.
                let choice = ladder::by_eye(board, oversight, &mut rng);
                self.begin(board, task.seed, SearchPlan::new(task, Some(1)));
                self.candidates.retain(|candidate| Some(candidate.to) == choice);
                self.is_by_eye = true;
            }
            PounceRung::Calculating { usual, deep, often } => {
                let depth = if rng.below(100) < often { deep } else { usual };
                self.begin(board, task.seed, SearchPlan::new(task, Some(depth)));
            }
        }
    }

    fn begin(&mut self, board: Board, seed: u64, plan: SearchPlan) {
        let mut moves: Vec<_> = board.moves().collect();
        Rng::new(Rng::new(seed).bits() ^ seed_key(&board)).shuffle(&mut moves);
        // A trap loses as soon as a pounce does, but the opponent has yet to find it.
        let (safe, exposed): (Vec<_>, _) =
            moves.iter().partition(|&&to| !board.after(to).can_pounce());
        let candidates =
            safe.into_iter().chain(exposed).map(|&to| RootMove { to, evaluation: 0 }).collect();
        let mut solver = std::mem::take(&mut self.solver);
        solver.abandon();
        solver.nodes = 0;
        *self = Self { solver, board, plan, candidates, ..Self::default() };
        // The first ply takes microseconds, and keeps even a search that never runs from blundering.
        self.look_deeper(&mut || Pace::Go);
    }

    fn nodes(&self) -> u64 {
        self.lookahead_nodes + self.solver.nodes
    }

    fn is_done(&self) -> bool {
        let complete = if self.plan.solves {
            self.solved == self.candidates.len()
        } else {
            self.depth >= self.plan.horizon
                || self.candidates.iter().all(|c| lookahead::proof(c.evaluation).is_some())
        };
        complete || self.nodes() >= self.plan.nodes
    }

    /// The first `count` candidates, from best to worst, equal ones in their own order.
    fn ranked(&self, count: usize) -> Vec<RootMove> {
        let mut ranked = self.candidates[..count].to_vec();
        ranked.sort_by_key(|candidate| Reverse(candidate.evaluation));
        ranked
    }

    /// Works on the next depth, and returns whether it is finished.
    fn look_deeper(&mut self, pace: &mut dyn FnMut() -> Pace) -> bool {
        while let Some(candidate) = self.candidates.get(self.deeper.len()) {
            let recorder = Recorder::new(self.plan.traced);
            let mut lookahead = Lookahead { mobility: self.plan.mobility, nodes: 0, recorder };
            self.deeper.push(lookahead.judge(self.board, candidate.to, self.depth + 1));
            self.visits.extend(lookahead.recorder.take());
            self.lookahead_nodes += lookahead.nodes;
            if self.depth > 0 && (self.nodes() >= self.plan.nodes || pace() == Pace::Pause) {
                return false;
            }
        }
        for (candidate, evaluation) in self.candidates.iter_mut().zip(self.deeper.drain(..)) {
            candidate.evaluation = evaluation;
        }
        self.depth += 1;
        true
    }

    /// Works on the exact evaluations, and returns whether they are all found.
    fn solve(&mut self, pace: &mut dyn FnMut() -> Pace) -> bool {
        while let Some(&RootMove { to, evaluation }) = self.candidates.get(self.solved) {
            // Once there are enough lines, a move matters only if it beats the last of them.
            let last = self.ranked(self.solved).get(self.plan.lines - 1).map(|c| c.evaluation);
            let bar = last.and_then(lookahead::proof).unwrap_or(-UNBOUNDED);
            let next = self.board.after(to);
            let score = match State::of(&next) {
                None if next.is_placing() => Some(openings::score_of_first(to)),
                None => lookahead::proof(evaluation),
                Some(state) if self.board.is_placing() => Some(-openings::score(state.mover, to)),
                Some(state) => self.solve_reply(state, -bar, pace).map(|reply| -reply),
            };
            let Some(score) = score else { return false };
            if score > bar {
                self.candidates[self.solved].evaluation = lookahead::proven(score);
                self.solved += 1;
            } else {
                self.rejected.push((to, score));
                self.candidates.remove(self.solved);
            }
        }
        // No game outlasts the empty squares by more than a pounce.
        self.depth = self.board.empty().len() as u32 + 1;
        true
    }

    fn solve_reply(
        &mut self,
        state: State,
        ceiling: Score,
        pace: &mut dyn FnMut() -> Pace,
    ) -> Option<Score> {
        let allowed = self.plan.nodes.saturating_sub(self.lookahead_nodes);
        let mut pace = |nodes| if nodes >= allowed { Pace::Pause } else { pace() };
        let problem = self.problem.get_or_insert(Problem::new(state, ceiling));
        let score = self.solver.solve(problem, &mut pace)?;
        self.problem = None;
        Some(score)
    }

    /// A move and, if it is solved, the best play after it for as far as the tables show it.
    fn expected_play(&self, candidate: RootMove) -> Vec<Square> {
        let mut play = vec![candidate.to];
        let mut board = self.board.after(candidate.to);
        let solved = self.candidates[..self.solved].iter().any(|c| c.to == candidate.to);
        let Some(mut score) = lookahead::proof(candidate.evaluation).filter(|_| solved) else {
            return play;
        };
        // `score` belongs to the player who has just moved, and best play leaves it as it is.
        let keeps = |board: Board, to: Square, score: Score| match State::of(&board.after(to)) {
            Some(state) if board.is_placing() => openings::score(state.mover, to) == score,
            Some(state) => self.solver.known(state).upper <= score,
            None => true,
        };
        while let Some(to) = board.moves().find(|&to| keeps(board, to, score)) {
            play.push(to);
            (board, score) = (board.after(to), -score);
        }
        play
    }
}
