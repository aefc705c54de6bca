//! Master and analysis in a game that follows the proof. `docs/proof.md` describes it.
//!
//! Each search follows the game from its first move, and so depends on no earlier search. A game
//! meets at most one step that is left to the solver, since the solver's wins are written out whole.

mod file;
mod lookup;
mod report;
#[cfg(test)]
mod tests;

use parlour_engine::{
    game::{
        Goal, Line, Pace, Report, Step, Task, Thinker,
        trace::{Branch, Branches, Method, Trace, Worth},
    },
    pentet::{Board, Colour, levels},
};
use parlour_proof::IndexedProof;

pub use self::file::{FILES, ProofFile};
use self::lookup::{Proven, Solution, Unproven, look_up};
use super::{Searcher, solver::AfreshSearch};

/// Master plays by the proof if it has so many nodes for a move, or no limit on them.
pub const NODES: u64 = 110_000;
/// And so many milliseconds, or no limit on them.
pub const MILLIS: u32 = 1000;
/// The ordinary search has so many nodes before the solver starts, to have a move if it is stopped.
const RESERVE_NODES: u64 = 5000;
/// How many of the solver's wins are kept. One game may need two, under two symmetries.
const SOLUTIONS: usize = 2;

/// The nodes that a task can be expected to have.
fn allowance(task: Task) -> u64 {
    let timed = task.millis.map(|millis| u64::from(millis) * NODES / u64::from(MILLIS));
    task.nodes.into_iter().chain(timed).min().unwrap_or(u64::MAX)
}

/// The proof that a search would look in. That does not say that it would find its position.
pub fn wanted(board: &Board, task: Task) -> Option<&'static ProofFile> {
    let file = FILES.iter().find(|file| file.rules() == board.rules())?;
    let asks = match task.goal {
        Goal::Play(levels::MASTER) => board.turn() == Colour::First && allowance(task) >= NODES,
        Goal::Play(_) => false,
        Goal::Analyse(_) => true,
    };
    // A limit of depth asks for a search, and any search sees a win in one.
    let is_wanted = asks
        && task.depth.is_none()
        && board.history().is_some()
        && board.result().is_none()
        && !board.moves().any(|point| board.wins(point, board.turn()));
    is_wanted.then_some(file)
}

/// How far the proof has been consulted about the position in hand.
#[derive(Default)]
enum State {
    #[default]
    Uncovered,
    Solving(Box<Solving>),
    Covered(Proven),
}

struct Solving {
    search: AfreshSearch,
    proof: &'static IndexedProof,
    board: Board,
    task: Task,
}

/// Consults the proof beside a [`Searcher`] that has been started on the same task. Master plays
/// the proof's move even if a search could find a quicker win, which the next might not find again.
#[derive(Default)]
pub(crate) struct ProofFollower {
    /// The latest wins that the solver has found. They only save finding them again.
    solutions: Vec<Solution>,
    state: State,
    task: Option<Task>,
    /// Those of the solver's finished searches for this task.
    nodes: u64,
}

impl ProofFollower {
    pub fn start(&mut self, board: &Board, task: Task) {
        (self.task, self.nodes) = (Some(task), 0);
        let proof = wanted(board, task).and_then(ProofFile::proof);
        self.state = proof.map_or(State::Uncovered, |proof| self.consult(proof, board, task));
    }

    fn consult(&self, proof: &'static IndexedProof, board: &Board, task: Task) -> State {
        match look_up(proof, &self.solutions, board) {
            Ok(proven) => State::Covered(proven),
            Err(Unproven::Uncovered) => State::Uncovered,
            Err(Unproven::Unsolved(layout)) => {
                // A short analysis keeps half of its nodes for the ordinary search.
                let nodes = allowance(task);
                let limit = if nodes >= NODES { proof.nodes } else { nodes / 2 };
                let search = AfreshSearch::new(proof.size, &layout, limit);
                State::Solving(Box::new(Solving { search, proof, board: board.clone(), task }))
            }
        }
    }

    /// The proof's move, if it is the one to play.
    fn choice(&self) -> Option<Line> {
        match (&self.state, self.task?.goal) {
            (State::Covered(proven), Goal::Play(_)) => proven.win(),
            _ => None,
        }
    }

    pub fn run(&mut self, searcher: &mut Searcher, pace: &mut dyn FnMut() -> Pace) -> Step {
        while let State::Solving(solving) = &mut self.state {
            while searcher.report().nodes < RESERVE_NODES
                && searcher.run(&mut || Pace::Pause) != Step::Done
            {
                if pace() == Pace::Pause {
                    return Step::Paused;
                }
            }
            let Some(attempt) = solving.search.run(pace) else { return Step::Paused };
            self.nodes += attempt.nodes;
            searcher.plan.nodes = searcher.plan.nodes.saturating_sub(attempt.nodes);
            let (proof, board, task) = (solving.proof, solving.board.clone(), solving.task);
            self.state = State::Uncovered;
            if let Some(parts) = attempt.win {
                self.solutions.insert(0, Solution::new(proof.size, parts));
                self.solutions.truncate(SOLUTIONS);
                self.state = self.consult(proof, &board, task);
            }
        }
        if self.choice().is_some() { Step::Done } else { searcher.run(pace) }
    }

    pub fn report(&self, searcher: &Searcher) -> Report {
        let mut report = searcher.report();
        report.nodes += self.nodes;
        match (&self.state, self.choice()) {
            (_, Some(line)) => (report.depth, report.lines) = (report.depth.max(1), vec![line]),
            (State::Covered(proven), _) => proven.add_to(&mut report.lines),
            (State::Solving(solving), _) => report.nodes += solving.search.nodes(),
            (State::Uncovered, _) => {}
        }
        report
    }

    pub fn trace(&self, searcher: &Searcher) -> Option<Trace> {
        let Some(line) = self.choice() else { return searcher.trace() };
        let leaf = |line: Line| Branch::leaf(&line.moves[0], Worth::Exactly(line.value));
        Some(Trace { method: Method::Solving, moves: Branches::new(0, vec![line], leaf) })
    }
}
