//! Pentet's computer player at every level.

mod choosing;
mod heuristic;
pub mod ladder;
mod laying;
mod naive;
mod smart;
#[cfg(test)]
mod tests;

use parlour_engine::{
    game::{Goal, Pace, Position, Report, Rng, Step, Task, Thinker, trace::Trace},
    pentet::{Board, Stage, levels},
};

use self::{choosing::Choosing, heuristic::Heuristic, ladder::Style, laying::Laying};
use crate::master::{Limits, Searcher};

/// What the move in hand is found by.
#[derive(Default)]
enum Way {
    #[default]
    Eye,
    Search,
    Laying(Box<Laying>),
    Choosing(Choosing),
}

/// Hands Naive, Smart and moves by eye to the heuristics, and every other task to the search.
#[derive(Default)]
pub struct Opponent {
    heuristic: Heuristic,
    searcher: Searcher,
    way: Way,
}

/// How far a level searches before it has a colour, unless that is as far as it is let.
fn opening_nodes(goal: Goal) -> Option<u64> {
    match goal {
        Goal::Play(levels::NAIVE | levels::SMART) => Some(100),
        Goal::Play(levels::EXPERT) => Some(5000),
        _ => goal.rung().map(|rung| ladder::RUNGS[rung - 1].limits.nodes),
    }
}

/// Whether a level never searches, once each player has a colour.
pub fn plays_by_eye(goal: Goal) -> bool {
    matches!(goal, Goal::Play(levels::NAIVE | levels::SMART))
        || goal.rung().is_some_and(|rung| ladder::RUNGS[rung - 1].calculation == 0)
}

impl Opponent {
    /// Starts on the move of a rung that plays in this style.
    pub fn start_as(&mut self, style: Style, board: &Board, task: Task) {
        let mut rng = Rng::new(heuristic::mix(board, task.seed));
        if rng.below(100) < style.calculation {
            self.way = Way::Search;
            self.searcher.start_within(board, task, style.limits);
        } else {
            self.way = Way::Eye;
            self.heuristic.adopt(board, style.rank(board, &mut rng), 1);
        }
    }

    fn start_choosing(&mut self, board: &Board, task: Task) {
        self.way = Way::Choosing(Choosing::new(board, task));
        match opening_nodes(task.goal) {
            Some(nodes) => {
                self.searcher.start_within(&board.settled(), task, Limits { nodes, noise: 0 })
            }
            None => self.searcher.start(&board.settled(), Task { goal: Goal::Analyse(1), ..task }),
        }
    }
}

impl Thinker for Opponent {
    fn start(&mut self, position: &dyn Position, task: Task) {
        let board: &Board = position.typed();
        match (board.stage(), task.goal.rung(), task.goal) {
            (Stage::Laying(_, stones), ..) => {
                let nodes = opening_nodes(task.goal).unwrap_or(u64::MAX);
                let laying = Laying::new(board, stones, task, nodes, &mut self.searcher);
                self.way = Way::Laying(Box::new(laying));
            }
            (Stage::Choosing(..), ..) => self.start_choosing(board, task),
            (_, Some(rung), _) => self.start_as(ladder::RUNGS[rung - 1], board, task),
            (.., Goal::Play(levels::NAIVE | levels::SMART)) => {
                self.way = Way::Eye;
                self.heuristic.start(board, task);
            }
            _ => {
                self.way = Way::Search;
                self.searcher.start(board, task);
            }
        }
    }

    fn run(&mut self, pace: &mut dyn FnMut() -> Pace) -> Step {
        match &mut self.way {
            Way::Eye => self.heuristic.run(pace),
            Way::Search | Way::Choosing(_) => self.searcher.run(pace),
            Way::Laying(laying) => laying.run(&mut self.searcher, pace),
        }
    }

    fn report(&self) -> Report {
        match &self.way {
            Way::Eye => self.heuristic.report(),
            Way::Search => self.searcher.report(),
            Way::Laying(laying) => laying.report(),
            Way::Choosing(choosing) => choosing.report(self.searcher.report()),
        }
    }

    fn trace(&self) -> Option<Trace> {
        match self.way {
            Way::Eye => self.heuristic.trace(),
            Way::Search => self.searcher.trace(),
            Way::Laying(_) | Way::Choosing(_) => None,
        }
    }
}
