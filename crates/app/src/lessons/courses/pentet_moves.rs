//! The few Pentet moves that can matter in a short fight.

use std::cmp::Reverse;

use parlour_engine::{
    game::{Notation, Position},
    pentet::{Board, Colour, Point},
};

/// The empty points that have two or more of one side's stones near them on one line, those with
/// the most and nearest first.
fn lively_points(board: &Board) -> Vec<Point> {
    // For each point: by side and axis, the stones in reach; and how closely they press on it.
    let mut counts = vec![[[0_u8; 4]; 2]; Point::CELLS];
    let mut nearness = vec![0_i16; Point::CELLS];
    let mut points = Vec::new();
    for (stone, colour) in board.points().filter_map(|point| Some((point, board.stone(point)?))) {
        for (axis, step) in Point::AXES.into_iter().enumerate() {
            for step in [step, -step] {
                let ray = (1..=4).map(|distance| (distance, stone.step(distance * step)));
                for (distance, point) in
                    ray.take_while(|(_, p)| board.stone(*p) != Some(colour.other()))
                {
                    let count = &mut counts[point.index()][colour.index()][axis];
                    nearness[point.index()] += i16::from(*count) * (5 - distance);
                    *count += 1;
                    if *count == 2 {
                        points.push(point);
                    }
                }
            }
        }
    }
    let most = |point: Point| counts[point.index()].as_flattened().iter().copied().max();
    let beside = |point: Point, colour: Colour| {
        let steps = Point::AXES.into_iter().flat_map(|step| [step, -step]);
        steps.filter(|&step| board.stone(point.step(step)) == Some(colour)).count()
    };
    points.sort_unstable_by_key(|point| point.index());
    points.dedup();
    points.retain(|&point| board.check(point).is_ok());
    points.sort_by_cached_key(|&point| {
        let touching = Colour::BOTH.map(|colour| beside(point, colour));
        Reverse((most(point), touching[0].max(touching[1]), nearness[point.index()]))
    });
    points
}

/// Against a threat to win, only a win, a block or a capture is worth trying.
pub fn candidates(position: &dyn Position) -> Vec<Notation> {
    let board: &Board = position.typed();
    let (own, enemy) = (board.turn(), board.turn().other());
    let mut points = lively_points(board);
    if points.iter().any(|&point| board.wins(point, enemy)) {
        points.retain(|&point| {
            board.wins(point, own)
                || board.wins(point, enemy)
                || board.captures(point, own).count() > 0
        });
    }
    if points.is_empty() {
        points.extend(board.moves().min_by_key(|point| point.distance(board.centre())));
    }
    points.iter().map(Point::to_string).collect()
}

/// A five or a capture is made at the end of two like stones in line, so no other point is judged.
pub fn winning_move(position: &dyn Position) -> Option<Notation> {
    let (board, mut ends): (&Board, _) = (position.typed(), Vec::new());
    for stone in board.points().filter(|&point| board.stone(point).is_some()) {
        for step in Point::AXES {
            if board.stone(stone.step(step)) == board.stone(stone) {
                ends.extend([stone.step(-step), stone.step(2 * step)]);
            }
        }
    }
    ends.retain(|&point| board.check(point).is_ok() && board.wins(point, board.turn()));
    ends.into_iter().min_by_key(|point| point.index()).map(|point| point.to_string())
}
