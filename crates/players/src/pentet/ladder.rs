//! Pentet's rungs. Like a person, a rung plays some moves by eye and calculates others.
//!
//! By eye it weighs moves as Smart does, but on each move it may overlook some of what is there.
//! To calculate, it runs Master's search within limits. `docs/manual/ladder.md` has the results:
//! after any change here, run `parlour ladder` again.

use std::cmp::Reverse;

use parlour_engine::{
    game::Rng,
    pentet::{Board, Point, Run, Shape, levels},
};

use super::smart;
use crate::master::Limits;

/// How a rung plays.
#[derive(Clone, Copy, Debug)]
pub struct PentetRung {
    /// The chance, in percent, of each kind of oversight on a move by eye.
    pub oversight: usize,
    /// Whether it takes and stops a win in one, whatever it overlooks.
    pub vigilant: bool,
    /// The chance, in percent, that it calculates a move.
    pub calculation: usize,
    /// How far it then goes.
    pub limits: Limits,
}

const fn careless(oversight: usize) -> PentetRung {
    PentetRung { vigilant: false, ..vigilant(oversight, 0) }
}

const fn vigilant(oversight: usize, calculation: usize) -> PentetRung {
    PentetRung { oversight, vigilant: true, calculation, limits: Limits { nodes: 100, noise: 200 } }
}

const fn calculating(nodes: u64, noise: usize) -> PentetRung {
    PentetRung { limits: Limits { nodes, noise }, ..vigilant(0, 100) }
}

/// From the bottom up.
pub const RUNGS: [PentetRung; levels::RUNGS] = [
    careless(68),
    careless(57),
    careless(44),
    careless(32),
    careless(20),
    vigilant(15, 0),
    vigilant(3, 2),
    vigilant(0, 19),
    vigilant(0, 46),
    vigilant(0, 72),
    vigilant(0, 90),
    calculating(160, 175),
    calculating(340, 150),
    calculating(830, 120),
    calculating(1900, 110),
    calculating(12_000, 0),
];

/// What goes unnoticed on one move.
struct Oversights {
    /// The axes that are looked along: a diagonal may be missing.
    axes: Vec<i16>,
    /// Whatever is not close to the last stone.
    far: bool,
    /// Pairs that can be taken, on either side.
    captures: bool,
    /// What a stone would lead to after the next one.
    second_step: bool,
}

/// How many steps from the last stone a point is still close to it.
const CLOSE: u8 = 3;
/// Moves that score within this of each other take turns.
const NOISE: usize = 16;
const WIN: i32 = 1_000_000;

impl Oversights {
    fn draw(percent: usize, rng: &mut Rng) -> Self {
        let mut overlooks = || rng.below(100) < percent;
        let (straight, diagonal) = Point::AXES.split_at(2);
        let axes =
            straight.iter().chain(diagonal.iter().filter(|_| !overlooks())).copied().collect();
        Self { axes, far: overlooks(), captures: overlooks(), second_step: overlooks() }
    }

    /// How good a move looks.
    fn score(&self, board: &Board, point: Point) -> i32 {
        let me = board.turn();
        let [mut own, mut denied] = [me, me.other()].map(|colour| {
            let shape = Shape::along(&self.axes, board, point, colour);
            if self.captures { Shape { runs: shape.runs, ..Shape::default() } } else { shape }
        });
        if (own.best() == Run::Five || own.takes > 0) && board.wins(point, me) {
            return WIN;
        } else if board.backfires(point) {
            return -WIN;
        }
        if self.second_step {
            [own, denied] = [own, denied].map(first_step);
        }
        smart::weigh(board, point, own, denied)
    }
}

/// A shape as it looks to someone who only counts stones in one line: a five or a capture is
/// plain, but nothing seems to force an answer.
fn first_step(shape: Shape) -> Shape {
    let best = match shape.best() {
        Run::Four | Run::OpenFour => Run::Three,
        Run::Three | Run::OpenThree | Run::OpenTwo => Run::Two,
        other => other,
    };
    Shape { runs: [best, Run::Dead, Run::Dead, Run::Dead], threatens: 0, loose: 0, ..shape }
}

impl PentetRung {
    /// The moves near the stones, with their scores by eye. Its choice is the first.
    pub fn rank(self, board: &Board, rng: &mut Rng) -> Vec<(Point, i32)> {
        let oversights = Oversights::draw(self.oversight, rng);
        let mut score = |point| match self.vigilant && board.wins(point, board.turn()) {
            true => WIN,
            false => oversights.score(board, point) + rng.below(NOISE) as i32,
        };
        let mut ranked: Vec<_> = near_stones(board).into_iter().map(|p| (p, score(p))).collect();
        rng.shuffle(&mut ranked);
        let is_far = |point: Point| board.last().is_some_and(|last| last.distance(point) > CLOSE);
        ranked.sort_by_key(|&(point, score)| {
            let is_seen = !(oversights.far && is_far(point)) || self.vigilant && score >= WIN;
            // Nobody overlooks a finished five, or poofs the game away.
            let is_seen = is_seen && score > -WIN / 2;
            Reverse((is_seen, score))
        });
        if self.vigilant {
            let mut board = board.clone();
            if let Some(safe) = ranked.iter().position(|&(p, _)| smart::is_safe(&mut board, p)) {
                ranked[..=safe].rotate_right(1);
            }
        }
        ranked
    }
}

/// The legal moves within two steps of a stone.
fn near_stones(board: &Board) -> Vec<Point> {
    let stones: Vec<_> = board.points().filter(|&point| board.stone(point).is_some()).collect();
    // Tournament Rules bar all that is within two steps of the centre stone.
    let reach = if board.centre_is_barred() { 3 } else { 2 };
    let is_near = |&point: &Point| {
        stones.is_empty() || stones.iter().any(|stone| stone.distance(point) <= reach)
    };
    board.moves().filter(is_near).collect()
}
