//! Finds the puzzles in a game of Pentet. The cheap reasons to pass a position over come first.

use parlour_app::puzzles::{Diagram, Puzzle, Solution};
use parlour_engine::{
    game::{Game, Goal, Level, Notation, Setup, Task},
    pentet::{Board, Colour, Point, levels},
};
use parlour_players::master::Searcher;

use super::{
    exact::ExactProver,
    grid::{CAPTURE, ThreatBoard, WindowShape},
    master,
    themes::{self, MoveEffect},
};
use crate::puzzles::{
    maker::PuzzleCandidate,
    prover::{OutOfNodes, WinProver, solve},
};

const LONGEST: usize = 7;
/// Positions before this ply look alike.
const EARLIEST: usize = 10;
/// Nodes for the exact search of one position.
pub const BUDGET: u64 = 300_000;
/// So many of the likeliest other moves get so many nodes each, to see if they win too.
const RIVALS: usize = 8;
const SHORT_SEARCH: u64 = 1500;

/// The puzzles among the winner's last turns, back to the first at which Master sees no win.
pub fn candidates(
    searcher: &mut Searcher,
    moves: &[Notation],
    source: u64,
) -> Vec<PuzzleCandidate> {
    let setup = Setup::new(Game::Pentet, master::RULES.chosen_in(Game::Pentet.default_options()));
    let mut found = Vec::new();
    for ply in (EARLIEST..moves.len() - 2).rev().step_by(2) {
        let Some(diagram) = Diagram::new(&setup, moves[..ply].to_vec()) else { break };
        let board = diagram.position().typed::<Board>().clone();
        let Some((key, plies)) = master::win(searcher, &board) else { break };
        if let Ok(Some(solution)) = prove(&mut ExactProver::new(&board, 0), &key, plies.div_ceil(2))
        {
            found.extend(candidate(&diagram, &board, solution, source));
        }
    }
    found
}

/// Whether a short search shows that a move wins in `length`.
fn wins_in_short_search(exact: &mut ExactProver, notation: &str, length: usize) -> bool {
    exact.budget = SHORT_SEARCH;
    exact.wins_by(notation, length) == Ok(true)
}

/// The solution of a position that `key` wins in at most `length` moves, if it makes a puzzle.
fn prove(
    exact: &mut ExactProver,
    key: &str,
    length: usize,
) -> Result<Option<Solution>, OutOfNodes> {
    if !(2..=LONGEST).contains(&length) || is_obvious(&mut exact.grid, key) {
        return Ok(None);
    }
    // Hundreds of idle moves must be refuted, and each costs about what the idlest does.
    let rivals: Vec<_> = exact.moves().into_iter().filter(|other| other != key).collect();
    exact.budget = BUDGET / rivals.len() as u64;
    if exact.wins_by(&rivals[rivals.len() - 1], length)?
        || rivals[..RIVALS].iter().any(|rival| wins_in_short_search(exact, rival, length))
    {
        return Ok(None);
    }
    exact.budget = BUDGET;
    if exact.wins(length - 1)? {
        let faster = exact.winners(length - 1, 1)?;
        return prove(exact, &faster[0], length - 1);
    }
    solve(exact, length)
}

/// A solution that has a theme, and that Master can prove too.
fn candidate(
    diagram: &Diagram,
    board: &Board,
    solution: Solution,
    source: u64,
) -> Option<PuzzleCandidate> {
    let line = solution.main_line();
    let (effects, end) = themes::effects(board, &line);
    let themes = themes::themes(&effects, &end);
    if themes.is_empty() || solution.length() > 3 && master::proves_win(board, line.len()).is_err()
    {
        return None;
    }
    let mut exact = ExactProver::new(board, 0);
    let rivals = exact.moves().into_iter().filter(|other| *other != line[0]).take(RIVALS);
    let slower =
        rivals.filter(|rival| wins_in_short_search(&mut exact, rival, solution.length() + 1));
    Some(PuzzleCandidate {
        penalty: penalty(board, &solution, &effects, slower.count()),
        is_natural: finds(levels::SMART, board, &line[0]),
        puzzle: Puzzle { id: diagram.id(), rating: 0, can_wait: false, themes, solution },
        source,
    })
}

/// Whether `key` is forced, is the only move that makes or takes anything, or makes an open four.
fn is_obvious(grid: &mut ThreatBoard, key: &str) -> bool {
    let mover = grid.board.turn();
    let tempting =
        grid.gaps(mover, &[WindowShape::Line(3, 0), WindowShape::Line(2, 0), CAPTURE]).len();
    let is_forced = grid.parries(mover.other()).is_some_and(|parries| parries.len() < 2);
    let effect = MoveEffect::of(grid, Point::read(key).expect("Master names a point"));
    grid.take_back();
    tempting < 3 || is_forced || effect.is_open_four
}

fn finds(level: Level, board: &Board, key: &str) -> bool {
    let report =
        parlour_players::thinker(Game::Pentet).think(board, Task::new(Goal::Play(level), 0));
    report.lines[0].moves[0] == key
}

/// What spoils a puzzle: a crowded board, other ways to win, and fours that only put off the end.
fn penalty(board: &Board, solution: &Solution, effects: &[MoveEffect], slower: usize) -> i32 {
    let pairs: u8 = Colour::BOTH.iter().map(|&colour| board.pairs(colour)).sum();
    let stones = board.plies() - 2 * usize::from(pairs);
    let delays =
        effects.iter().skip(1).step_by(2).filter(|effect| effect.threatens && !effect.parries);
    (stones + 4 * solution.lines().count() + 6 * slower + 15 * delays.count()) as i32
}
