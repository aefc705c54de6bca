//! The first player's answer to each second move.

use parlour_engine::{
    game::{Goal, Task, Thinker, Value},
    pentet::{Board, Point, Rules},
};
use parlour_players::master::Searcher;

/// The nodes that Master has to judge a move.
const NODES: u64 = 150_000;
/// A second move this far from the centre has no bearing on the choice.
const FAR: u8 = 5;
/// What a move is worth for having the usual shape, and so sharing the wins after others.
const USUAL_BONUS: i32 = 100;

/// Master's best move, and its value to the player who makes it.
fn analyse(board: &Board) -> Option<(Point, i32)> {
    let task = Task { nodes: Some(NODES), ..Task::new(Goal::Analyse(1), 0) };
    let line = Searcher::default().think(board, task).lines.into_iter().next()?;
    let value = match line.value {
        Value::Estimate(value) => value,
        Value::Win(_) => i32::from(i16::MAX),
        _ => i32::from(i16::MIN),
    };
    Some((Point::read(line.moves.first()?)?, value))
}

/// The usual answer is two points from the centre along a row or a column. Near the centre, Master
/// chooses among those four and its own best move.
pub(super) fn third_move(size: u8, second: Point) -> Point {
    let mut board = Board::new(Rules::pente(size, false));
    let centre = board.centre();
    board.play_unchecked(centre);
    board.play_unchecked(second);
    let usual = [-2, -64, 64, 2].map(|step| centre.step(step));
    if second.distance(centre) >= FAR {
        // A second move is taken to be on the right, so this is the farthest from it.
        return usual[0];
    }
    let own = analyse(&board).map(|(point, _)| point).filter(|point| !usual.contains(point));
    let value = |&point: &Point| {
        let mut after = board.clone();
        after.play_unchecked(point);
        let bonus = if usual.contains(&point) { USUAL_BONUS } else { 0 };
        analyse(&after).map_or(0, |(_, value)| bonus - value)
    };
    let legal = usual.into_iter().chain(own).filter(|&point| board.check(point).is_ok());
    legal.max_by_key(value).expect("one stone cannot take four points")
}
