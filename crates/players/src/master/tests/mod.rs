//! Positions for the search's tests, and the plain search that its proofs are held to.

mod book;
mod incremental;
mod play;
mod proofs;
mod prover;
mod resistance;
mod set_up;
mod solver;
mod table;

use parlour_engine::{
    game::{Line, Outcome, Rng, Value, Words},
    pentet::{Board, Opening, PlayRule, Point, Rules},
};

fn empty(size: u8, tournament: bool) -> Board {
    Board::new(Rules::pente(size, tournament))
}

fn under(play: PlayRule, size: u8) -> Board {
    Board::new(Rules { size, play, opening: Opening::Centre })
}

fn point(name: &str) -> Point {
    Point::read(name).unwrap()
}

fn after(moves: &str) -> Board {
    let mut board = empty(19, false);
    for name in moves.split(' ') {
        board.try_play(point(name)).unwrap();
    }
    board
}

fn then(board: &Board, point: Point) -> Board {
    let mut board = board.clone();
    board.play_unchecked(point);
    board
}

/// A random move that does not end the game. It keeps close to the last, so that pairs get taken.
fn close_move(board: &Board, rng: &mut Rng) -> Option<Point> {
    let quiet: Vec<_> =
        board.moves().filter(|&p| board.judge(p, board.turn()).winner.is_none()).collect();
    let close = |p: &Point| board.last().is_some_and(|last| last.distance(*p) <= 2);
    let close: Vec<_> = quiet.iter().copied().filter(close).collect();
    rng.pick(&close)
        .or(rng.pick(&quiet))
        .copied()
        .filter(|_| board.plies() == 0 || board.moves().nth(1).is_some())
}

/// A random position of up to so many moves, in which the player to move cannot win at once.
fn crowded(rule: PlayRule, size: u8, moves: usize, rng: &mut Rng) -> Board {
    let mut board = under(rule, size);
    let mut kept = board.clone();
    while let Some(point) = close_move(&board, rng).filter(|_| board.plies() < moves) {
        board.play_unchecked(point);
        if !wins_within(&mut board, 1) {
            kept = board.clone();
        }
    }
    kept
}

/// Whether the player to move can force a win in so many plies, by trying everything.
fn wins_within(board: &mut Board, plies: u16) -> bool {
    let wins_at_once = board.moves().any(|point| board.wins(point, board.turn()));
    wins_at_once
        || plies >= 3
            && board
                .moves()
                .collect::<Vec<_>>()
                .iter()
                .any(|&point| move_wins_within(board, point, plies))
}

fn move_wins_within(board: &mut Board, point: Point, plies: u16) -> bool {
    if board.wins(point, board.turn()) {
        return true;
    }
    let undo = board.play_unchecked(point);
    let mut replies: Vec<_> = board.moves().collect();
    replies.sort_by_cached_key(|&reply| !board.wins(reply, board.turn().other()));
    let wins = plies >= 2
        && !replies.is_empty()
        && replies.iter().all(|&reply| move_loses_within(board, reply, plies - 1));
    board.unmake(undo);
    wins
}

fn move_loses_within(board: &mut Board, point: Point, plies: u16) -> bool {
    let undo = board.play_unchecked(point);
    let loses = board.result() == Some(Outcome::Win(board.turn()))
        || plies > 1 && wins_within(board, plies - 1);
    board.unmake(undo);
    loses
}

/// Holds each win or loss of up to six plies to the plain search, and counts it by its length.
fn check_short_proofs(board: &mut Board, lines: &[Line], checked: &mut [usize; 7]) {
    for line in lines {
        let first = point(&line.moves[0]);
        let (plies, holds) = match line.value {
            Value::Win(n @ ..=5) => (n, move_wins_within(board, first, n)),
            Value::Loss(n @ ..=6) => (n, move_loses_within(board, first, n)),
            _ => continue,
        };
        assert!(holds, "{:?}: {line:?} in {}", board.rules(), board.describe(["First", "Second"]));
        checked[usize::from(plies)] += 1;
    }
}
