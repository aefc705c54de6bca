//! What Master does for the puzzles: it plays the games, and it proves each long puzzle again.

use parlour_engine::{
    game::{Notation, Outcome, Rng, Value},
    pentet::{Board, Rules},
};
use parlour_players::master::Searcher;

use crate::{
    master::{best, first_move, plausible},
    puzzles::verify::PuzzleFault,
};

/// The smaller board, which is easier to touch on a phone.
pub const RULES: Rules = Rules::pente(19, true);
/// Nodes for a move of a game.
const PLAYING: u64 = 500;
/// Nodes to look for a win in a game that has been played, and to prove a puzzle.
const LOOKING: u64 = 3000;
const PROVING: u64 = 50_000;
/// Nodes to prove that a win has outlasted a wasted move.
const WAITING: u64 = 20_000;
/// The first so many moves are any of the likeliest, and later ones are once in [`SLIPS`].
const OPENING: usize = 6;
const SLIPS: usize = 7;
/// A longer game leaves too crowded a board.
const LONGEST: usize = 64;

/// The moves of a game of Master against itself, if it is won in time.
pub fn self_play(searcher: &mut Searcher, rng: &mut Rng) -> Option<Vec<Notation>> {
    let (mut board, mut moves) = (Board::new(RULES), Vec::new());
    while board.result().is_none() {
        if moves.len() == LONGEST {
            return None;
        }
        let line = best(searcher, &board, PLAYING, rng.bits());
        let slips = moves.len() < OPENING || rng.below(SLIPS) == 0;
        let is_open = matches!(line.value, Value::Estimate(_));
        let point =
            if slips && is_open { plausible(searcher, &board, rng) } else { first_move(&line) };
        board.play_unchecked(point);
        moves.push(point.to_string());
    }
    Some(moves)
}

/// The first move of a win that Master soon proves, and the most plies that it takes.
pub fn win(searcher: &mut Searcher, board: &Board) -> Option<(Notation, usize)> {
    let mut line = best(searcher, board, LOOKING, 0);
    let Value::Win(plies) = line.value else { return None };
    Some((line.moves.swap_remove(0), plies.into()))
}

/// Whether the side to move still has a proven win after a stone in a corner.
pub fn can_wait(start: &Board) -> bool {
    let mut board = start.clone();
    let Some(corner) = start.moves().next() else { return false };
    board.play_unchecked(corner);
    matches!(best(&mut Searcher::default(), &board, WAITING, 0).value, Value::Loss(_))
}

/// Whether a Master that has never seen the position proves a win in `plies`, and at each later
/// turn in what is left of them, against its own best defence.
pub fn proves_win(start: &Board, plies: usize) -> Result<(), PuzzleFault> {
    let (mut searcher, mut board, mut played) = (Searcher::default(), start.clone(), Vec::new());
    while board.result().is_none() {
        let mut line = best(&mut searcher, &board, PROVING, 0);
        let left = plies.saturating_sub(played.len());
        let is_in_time = matches!(line.value, Value::Win(n) if usize::from(n) <= left);
        if board.turn() == start.turn() && !is_in_time {
            return Err(PuzzleFault::Master(played));
        }
        board.play_unchecked(first_move(&line));
        played.push(line.moves.swap_remove(0));
    }
    let is_won = board.result() == Some(Outcome::Win(start.turn()));
    if is_won { Ok(()) } else { Err(PuzzleFault::Master(played)) }
}
