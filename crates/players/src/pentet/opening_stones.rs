//! Laying the stones of a D or Swap2 opening, so that neither colour is worth choosing.
//!
//! A seeded sample of points is searched in rounds. Each round keeps the half that come nearest to
//! the aim, and searches them four times as far.

use parlour_engine::{
    game::{Goal, Line, Pace, Report, Rng, Step, Task, Thinker, Value},
    pentet::{Board, Point},
};

use super::heuristic::mix;
use crate::master::{Limits, Searcher};

/// Points tried: the best at a glance, others within [`NEAR`] steps of the stone nearest the centre,
/// and some further off. The first colour's lead is often so large that only a stone far from the
/// others undoes it.
const SAMPLE: [usize; 3] = [10, 6, 8];
const NEAR: u8 = 3;
/// The nodes of that glance.
const GLANCE: u64 = 1000;
/// The first stone goes within so many steps of the centre.
const FIRST: u8 = 3;
/// Nodes for each point, in the first round and in the last that any level makes.
const FEWEST_NODES: u64 = 250;
const MOST_NODES: u64 = 64_000;
/// What a stone before the last should leave the next one's best to be worth. Lesser moves then
/// give every value from that down, so one of them is level.
const MARGIN: i32 = 250;
/// How far from its aim a proven result is taken to be.
const PROVEN: i32 = 6000;

struct TriedPoint {
    point: Point,
    /// How far from the aim its latest search put it.
    miss: i32,
}

pub struct OpeningStones {
    board: Board,
    task: Task,
    /// The value that the stone should leave to the other colour.
    aim: i32,
    /// The best of the last round first. The first so many are still `alive`.
    trials: Vec<TriedPoint>,
    alive: usize,
    /// The trial in hand, and whether its search has been started.
    index: usize,
    is_searching: bool,
    /// Nodes for each trial in this round, and in the last.
    nodes: [u64; 2],
    report: Report,
}

impl OpeningStones {
    /// Starts on a stone, of which there are to be `stones` in all, with at most so many nodes to
    /// a search.
    pub fn new(
        board: &Board,
        stones: usize,
        task: Task,
        most_nodes: u64,
        searcher: &mut Searcher,
    ) -> Self {
        let points = sample(board, task, searcher);
        let mut opening_stones = Self {
            board: board.clone(),
            task,
            aim: if board.plies() + 1 == stones { 0 } else { MARGIN },
            alive: if board.last().is_some() { points.len() } else { 0 },
            trials: points.into_iter().map(|point| TriedPoint { point, miss: 0 }).collect(),
            index: 0,
            is_searching: false,
            nodes: [FEWEST_NODES, most_nodes.min(MOST_NODES)],
            report: Report::default(),
        };
        opening_stones.rank();
        opening_stones
    }

    pub fn run(&mut self, searcher: &mut Searcher, pace: &mut dyn FnMut() -> Pace) -> Step {
        while self.index < self.alive {
            if !std::mem::replace(&mut self.is_searching, true) {
                let mut after = self.board.settled();
                after.play_unchecked(self.trials[self.index].point);
                let limits = Limits { nodes: self.nodes[0], noise: 0 };
                searcher.start_within(&after, Task::new(Goal::Analyse(1), self.task.seed), limits);
            }
            match searcher.run(pace) {
                Step::Paused => return Step::Paused,
                Step::Deepened => continue,
                Step::Done => self.take(&searcher.report()),
            }
            if self.index < self.alive && pace() == Pace::Pause {
                return Step::Paused;
            }
        }
        if self.alive == 0 {
            return Step::Done;
        }
        self.rank();
        self.report.depth += 1;
        (self.index, self.alive, self.nodes[0]) = (0, self.alive.div_ceil(2), 4 * self.nodes[0]);
        let is_spent = self.nodes[0] > self.nodes[1]
            || self.task.nodes.is_some_and(|most| self.report.nodes >= most)
            || self.task.depth.is_some_and(|most| self.report.depth >= most);
        if is_spent {
            self.alive = 0;
        }
        if is_spent { Step::Done } else { Step::Deepened }
    }

    fn take(&mut self, found: &Report) {
        self.trials[self.index].miss = match found.lines[0].value {
            Value::Estimate(score) => (score - self.aim).abs(),
            Value::Win(_) | Value::Loss(_) => PROVEN,
        };
        self.report.nodes += found.nodes;
        (self.index, self.is_searching) = (self.index + 1, false);
    }

    /// After the last stone, whatever is not level is the chooser's. Before it, all is still open.
    fn rank(&mut self) {
        self.trials[..self.alive].sort_by_key(|trial| trial.miss);
        let line = |trial: &TriedPoint| Line {
            moves: vec![trial.point.to_string()],
            value: Value::Estimate(if self.aim == 0 { -trial.miss } else { 0 }),
        };
        self.report.lines = self.trials.iter().take(self.task.goal.lines()).map(line).collect();
    }

    pub fn report(&self) -> Report {
        self.report.clone()
    }
}

fn sample(board: &Board, task: Task, searcher: &mut Searcher) -> Vec<Point> {
    let mut free: Vec<_> = board.moves().collect();
    Rng::new(mix(board, task.seed)).shuffle(&mut free);
    let centre = board.centre();
    let laid = board.points().filter(|&point| board.stone(point).is_some());
    let Some(hub) = laid.min_by_key(|stone| stone.distance(centre)) else {
        free.retain(|point| point.distance(centre) <= FIRST);
        return free.into_iter().take(task.goal.lines()).collect();
    };
    let glance = Task::new(Goal::Analyse(SAMPLE[0]), task.seed);
    searcher.start_within(&board.settled(), glance, Limits { nodes: GLANCE, noise: 0 });
    while searcher.run(&mut || Pace::Go) != Step::Done {}
    let lines = searcher.report().lines;
    let mut points: Vec<_> = lines.iter().filter_map(|line| Point::read(&line.moves[0])).collect();
    free.retain(|point| !points.contains(point));
    let (near, far): (Vec<_>, Vec<_>) =
        free.into_iter().partition(|point| point.distance(hub) <= NEAR);
    points.extend(near.into_iter().take(SAMPLE[1]).chain(far.into_iter().take(SAMPLE[2])));
    points
}
