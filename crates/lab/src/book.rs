//! Makes the opening book: it analyses the positions that Master is likeliest to meet.

use std::fmt::Write;

use parlour_engine::{
    game::{Goal, Task, Thinker, Value},
    pentet::{Board, Opening, PlayRule, Point, Rules},
};
use parlour_players::master::{
    Searcher,
    book::{OPENINGS, SIZE, image, symmetries},
};

use crate::master::first_move;

/// No position in the book has more stones.
const LONGEST: usize = 5;
/// Moves that are analysed in each position, apart from their mirror images.
const LINES: usize = 5;
/// A move is in the book if it is no further than this behind the best. A score at this depth
/// is no surer than that, and a narrower book would be one line to learn by heart.
const MARGIN: i32 = 250;
/// Or than one part in so many of either side's large lead, where a point changes the chances less.
const LEAD_SHARE: i32 = 3;
/// No position has more moves in the book.
const CHOICES: usize = 3;
/// An opponent is taken to play a move half as often for being so far behind.
const HALVING: f64 = 300.0;

/// A position that waits to be analysed.
struct QueuedPosition {
    moves: Vec<Point>,
    /// The chance of reaching it with Master as each player.
    chances: [f64; 2],
}

/// The text of a book with so many `positions` for each opening, each searched to so many `nodes`.
pub fn write(positions: usize, nodes: u64) -> String {
    std::thread::scope(|scope| {
        let part = |(name, opening)| scope.spawn(move || part(name, opening, positions, nodes));
        OPENINGS.map(part).map(|part| part.join().expect("a search returns")).concat()
    })
}

fn part(name: &str, opening: Opening, positions: usize, nodes: u64) -> String {
    let empty = Board::new(Rules { size: SIZE, play: PlayRule::PENTE, opening });
    let mut waiting = vec![QueuedPosition { moves: vec![empty.centre()], chances: [1.0; 2] }];
    let (mut searcher, mut done, mut text) = (Searcher::default(), Vec::new(), String::new());
    while done.len() < positions {
        let worth = |queued: &QueuedPosition| queued.chances[queued.moves.len() % 2];
        waiting.sort_by(|a, b| worth(a).total_cmp(&worth(b)));
        let Some(QueuedPosition { moves, chances }) = waiting.pop() else { break };
        let mut board = empty.clone();
        for &point in &moves {
            board.play_unchecked(point);
        }
        let is_reached = |moves: &Vec<Point>| symmetries(moves, &board).next().is_some();
        if !is_reached(&moves) || done.iter().any(is_reached) {
            // A stone was captured, or the book has it by another order of moves.
            continue;
        }
        let answers = analyse(&mut searcher, &board, &moves, nodes);
        let Some(&(_, best)) = answers.first() else { continue };
        let least = best - MARGIN.max(best.abs() / LEAD_SHARE);
        let good = answers.iter().take(CHOICES).take_while(|&&(_, score)| score >= least).count();
        let odds = |score: i32| (f64::from(score - best) / HALVING).exp2();
        let total: f64 = answers.iter().map(|&(_, score)| odds(score)).sum();
        for (rank, &(point, score)) in answers.iter().enumerate().filter(|_| moves.len() < LONGEST)
        {
            let mut chances = chances;
            chances[moves.len() % 2] *= if rank < good { 1.0 / good as f64 } else { 0.0 };
            chances[1 - moves.len() % 2] *= odds(score) / total;
            waiting.push(QueuedPosition { moves: [&moves[..], &[point]].concat(), chances });
        }
        let moves_so_far: Vec<_> = moves.iter().map(Point::to_string).collect();
        let answers: Vec<_> =
            answers[..good].iter().map(|(point, score)| format!("{point} {score}")).collect();
        _ = writeln!(text, "{name} {}: {}", moves_so_far.join(" "), answers.join(", "));
        done.push(moves);
    }
    text
}

/// The best moves that are not mirror images of each other, or none if a search proves the result.
fn analyse(
    searcher: &mut Searcher,
    board: &Board,
    moves_so_far: &[Point],
    nodes: u64,
) -> Vec<(Point, i32)> {
    let own: Vec<_> = symmetries(moves_so_far, board).collect();
    let task = Task::new(Goal::Analyse(LINES * own.len()), 0);
    let task = Task { nodes: Some(nodes * own.len() as u64), ..task };
    let mut answers = Vec::new();
    for line in searcher.think(board, task).lines {
        let Value::Estimate(score) = line.value else { break };
        let point = first_move(&line);
        let mut images = own.iter().filter_map(|&symmetry| image(point, symmetry, board));
        if !images.any(|image| answers.iter().any(|&(other, _)| other == image)) {
            answers.push((point, score));
        }
    }
    answers
}
