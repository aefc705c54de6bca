//! Choosing a move with no look-ahead: the part that Naive and Smart share.

use std::cmp::Reverse;

use parlour_engine::{
    game::{
        Goal, Level, Line, Pace, Position, Report, Rng, Step, Task, Thinker, Value,
        trace::{Branch, Branches, Method, Trace, Worth},
    },
    pentet::{Board, Point, Run, Shape, levels},
};

use super::{naive, smart};

/// Plays as Naive when asked to, and otherwise as Smart. It is done as soon as it is started.
#[derive(Default)]
pub struct Heuristic {
    report: Report,
    /// The moves that it weighed, with their scores.
    ranked: Vec<(Point, i32)>,
}

impl Heuristic {
    /// Reports the first so many of these moves.
    pub fn adopt(&mut self, board: &Board, ranked: Vec<(Point, i32)>, wanted: usize) {
        let line = |&(point, _): &(Point, i32)| Line {
            moves: vec![point.to_string()],
            value: value(board, point),
        };
        let lines = ranked.iter().take(wanted).map(line).collect();
        self.report = Report { depth: 1, nodes: ranked.len() as u64, lines };
        self.ranked = ranked;
    }
}

impl Thinker for Heuristic {
    fn start(&mut self, position: &dyn Position, task: Task) {
        let board = position.typed::<Board>();
        let (level, wanted) = match task.goal {
            Goal::Play(level) => (level, 1),
            Goal::Analyse(lines) => (levels::SMART, lines.max(1)),
        };
        self.adopt(board, rank(board, level, task.seed), wanted);
    }

    fn run(&mut self, _: &mut dyn FnMut() -> Pace) -> Step {
        Step::Done
    }

    fn report(&self) -> Report {
        self.report.clone()
    }

    fn trace(&self) -> Option<Trace> {
        let leaf = |(point, score)| Branch::leaf(&point, Worth::Points(score));
        Some(Trace { method: Method::ByEye, moves: Branches::new(0, self.ranked.clone(), leaf) })
    }
}

/// The moves that `level` would consider, with their scores, its choice first.
pub(super) fn rank(board: &Board, level: Level, seed: u64) -> Vec<(Point, i32)> {
    let is_naive = level == levels::NAIVE;
    // Moves that score within this of each other take turns.
    let noise = if is_naive { 8 } else { 16 };
    let mut rng = Rng::new(mix(board, seed));
    let mut ranked: Vec<_> = board
        .moves()
        .filter(|&point| !is_naive || naive::allows(board, point))
        .map(|point| {
            let score = match is_naive {
                _ if board.wins(point, board.turn()) => 1_000_000,
                _ if board.backfires(point) => -1_000_000,
                true => naive::score(board, point),
                false => smart::score(board, point),
            };
            (Reverse(score * 64 + rng.below(noise * 64) as i32), point)
        })
        .collect();
    ranked.sort_unstable();
    let mut ranked: Vec<_> =
        ranked.into_iter().map(|(Reverse(score), point)| (point, score / 64)).collect();
    if !is_naive {
        let mut board = board.clone();
        if let Some(safe) = ranked.iter().position(|&(point, _)| smart::is_safe(&mut board, point))
        {
            ranked[..=safe].rotate_right(1);
        }
    }
    ranked
}

/// A seed for this very position.
pub(super) fn mix(board: &Board, seed: u64) -> u64 {
    board.stones().fold(Rng::new(seed).bits(), |mixed, (point, colour)| {
        Rng::new(mixed ^ (2 * point.index() + colour.index()) as u64).bits()
    })
}

/// A rough worth of a move, from the pairs taken and the threat that it makes.
fn value(board: &Board, point: Point) -> Value {
    let me = board.turn();
    if board.wins(point, me) {
        return Value::Win(1);
    } else if board.backfires(point) {
        return Value::Loss(1);
    }
    let shape = Shape::of(board, point, me);
    let lead = i32::from(board.progress(me) + shape.takes) - i32::from(board.progress(me.other()));
    Value::Estimate(match shape.best() {
        _ if !smart::is_safe(&mut board.clone(), point) => -2000,
        Run::OpenFour => 1200,
        _ if shape.forks() => 700 + 120 * lead,
        Run::Four | Run::OpenThree => 150 + 120 * lead,
        _ => 120 * lead,
    })
}
