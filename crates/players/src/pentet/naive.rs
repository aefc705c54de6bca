//! Naive: a defender with gaps that a regular player learns to use.
//!
//! It stops a five. Short of that it sees only stones that touch, one line at a time, so a
//! split three or a fork takes it by surprise. It never guards a pair.

use parlour_engine::pentet::{Board, Cell, Colour, Point, Run, Shape};

/// For so many turns of its own, it attacks only if a defence happens to.
pub(super) const QUIET_TURNS: usize = 6;

/// Whether Naive would consider the point: it keeps Tournament Rules even when they are off.
pub(super) fn allows(board: &Board, point: Point) -> bool {
    board.plies() != 2 || point.distance(board.centre()) >= 3
}

/// How much Naive likes a move that does not win.
pub(super) fn score(board: &Board, point: Point) -> i32 {
    let me = board.turn();
    let own = Shape::of(board, point, me);
    let attack = if board.plies() / 2 >= QUIET_TURNS {
        attack(own)
    } else if is_attack(own) {
        -500
    } else {
        0
    };
    let nearness = 20 - 2 * i32::from(point.distance(board.last().unwrap_or(board.centre())));
    defence(board, point, me.other()) + attack + nearness - 300 * i32::from(own.poofs)
}

/// Whether a stone takes or threatens a pair, or makes three or more of a possible five.
pub(super) fn is_attack(own: Shape) -> bool {
    own.best() >= Run::Three || own.takes + own.threatens > 0
}

fn attack(own: Shape) -> i32 {
    let line = match own.best() {
        Run::Five | Run::OpenFour => 3000,
        Run::Four => 90,
        Run::OpenThree => 110,
        Run::Three => 35,
        Run::OpenTwo => 30,
        Run::Two | Run::One | Run::Dead => 0,
    };
    line + 200 * i32::from(own.takes)
}

/// The worth of blocking the most pressing row of touching stones that ends at `point`.
fn defence(board: &Board, point: Point, enemy: Colour) -> i32 {
    if Shape::of(board, point, enemy).best() == Run::Five {
        return 10_000;
    }
    let row = |step: i16| {
        let at = |n: i16| board.cell(point.step(n * step));
        let length = (1..5).take_while(|&n| at(n) == Cell::Stone(enemy)).count() as i16;
        match (length, at(length + 1) == Cell::Empty) {
            (3, true) => 1000,
            (3, false) => 80,
            (2, true) => 120,
            (1, true) => 10,
            _ => 0,
        }
    };
    Point::AXES.into_iter().map(|axis| row(axis).max(row(-axis))).max().unwrap_or(0)
}
