//! Pentet's computer player at every level.

mod colour_choice;
mod heuristic;
pub mod ladder;
mod naive;
mod opening_stones;
mod smart;
#[cfg(test)]
mod tests;

use parlour_engine::{
    game::{Goal, Pace, Position, Report, Rng, Step, Task, Thinker, trace::Trace},
    pentet::{Board, Stage, levels},
};

use self::{
    colour_choice::ColourChoice, heuristic::Heuristic, ladder::PentetRung,
    opening_stones::OpeningStones,
};
use crate::master::{Limits, Searcher, proven::ProofFollower};

/// What the move in hand is found by.
#[derive(Default)]
enum MoveSource {
    #[default]
    Heuristic,
    Search,
    /// The search, and the proof wherever that applies.
    SearchOrProof,
    OpeningStones(Box<OpeningStones>),
    ColourChoice(ColourChoice),
}

/// Hands Naive, Smart and moves by eye to the heuristics, and every other task to the search.
#[derive(Default)]
pub struct Opponent {
    heuristic: Heuristic,
    searcher: Searcher,
    follower: ProofFollower,
    source: MoveSource,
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
    pub fn start_as(&mut self, style: PentetRung, board: &Board, task: Task) {
        let mut rng = Rng::new(heuristic::mix(board, task.seed));
        if rng.below(100) < style.calculation {
            self.source = MoveSource::Search;
            self.searcher.start_within(board, task, style.limits);
        } else {
            self.source = MoveSource::Heuristic;
            self.heuristic.adopt(board, style.rank(board, &mut rng), 1);
        }
    }

    fn start_choosing(&mut self, board: &Board, task: Task) {
        self.source = MoveSource::ColourChoice(ColourChoice::new(board, task));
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
                let opening_stones =
                    OpeningStones::new(board, stones, task, nodes, &mut self.searcher);
                self.source = MoveSource::OpeningStones(Box::new(opening_stones));
            }
            (Stage::Choosing(..), ..) => self.start_choosing(board, task),
            (_, Some(rung), _) => self.start_as(ladder::RUNGS[rung - 1], board, task),
            (.., Goal::Play(levels::NAIVE | levels::SMART)) => {
                self.source = MoveSource::Heuristic;
                self.heuristic.start(board, task);
            }
            _ => {
                self.source = MoveSource::SearchOrProof;
                self.searcher.start(board, task);
                self.follower.start(board, task);
            }
        }
    }

    fn run(&mut self, pace: &mut dyn FnMut() -> Pace) -> Step {
        match &mut self.source {
            MoveSource::Heuristic => self.heuristic.run(pace),
            MoveSource::Search | MoveSource::ColourChoice(_) => self.searcher.run(pace),
            MoveSource::SearchOrProof => self.follower.run(&mut self.searcher, pace),
            MoveSource::OpeningStones(opening_stones) => {
                opening_stones.run(&mut self.searcher, pace)
            }
        }
    }

    fn report(&self) -> Report {
        match &self.source {
            MoveSource::Heuristic => self.heuristic.report(),
            MoveSource::Search => self.searcher.report(),
            MoveSource::SearchOrProof => self.follower.report(&self.searcher),
            MoveSource::OpeningStones(opening_stones) => opening_stones.report(),
            MoveSource::ColourChoice(colour_choice) => colour_choice.report(self.searcher.report()),
        }
    }

    fn trace(&self) -> Option<Trace> {
        match self.source {
            MoveSource::Heuristic => self.heuristic.trace(),
            MoveSource::Search => self.searcher.trace(),
            MoveSource::SearchOrProof => self.follower.trace(&self.searcher),
            MoveSource::OpeningStones(_) | MoveSource::ColourChoice(_) => None,
        }
    }
}
