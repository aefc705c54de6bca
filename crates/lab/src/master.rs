//! Questions to Master that both training and the puzzles ask while they play games.

use parlour_engine::{
    game::{Goal, Line, Rng, Task, Thinker, Value},
    pentet::{Board, Point, levels},
};
use parlour_players::master::Searcher;

/// Master's choice after so many nodes.
pub fn best(searcher: &mut Searcher, board: &Board, nodes: u64, seed: u64) -> Line {
    let task = Task { nodes: Some(nodes), ..Task::new(Goal::Play(levels::MASTER), seed) };
    searcher.think(board, task).lines.swap_remove(0)
}

/// One of the few moves that look best after a search of one ply.
pub fn plausible(searcher: &mut Searcher, board: &Board, rng: &mut Rng) -> Point {
    let task = Task { depth: Some(1), ..Task::new(Goal::Analyse(6), rng.bits()) };
    let lines = searcher.think(board, task).lines;
    let sound = lines.iter().filter(|line| !matches!(line.value, Value::Loss(_))).count();
    first_move(&lines[rng.below(sound)])
}

pub fn first_move(line: &Line) -> Point {
    Point::read(&line.moves[0]).expect("Master names a point")
}
