//! Pounce's puzzles.

use parlour_app::puzzles::{Diagram, Puzzle, Theme};
use parlour_engine::{
    game::{Game, Player, Rng, Setup, Value},
    pounce::{Board, Ending, Square, levels},
};

use super::{
    maker::{PuzzleCandidate, PuzzleMaker, Quota},
    plain::PlainProver,
    shape::least_image,
    solved::{self, SolvedPosition},
    verify::{PuzzleFault, agrees},
};

const GAMES: usize = 50;
/// Earlier positions are dear to solve, and seldom won so soon.
const EARLIEST: usize = 7;

pub struct Pounce;

impl PuzzleMaker for Pounce {
    fn shipped(&self) -> &'static str {
        include_str!("../../../app/src/puzzles/sets/pounce.txt")
    }

    fn quotas(&self) -> &'static [Quota] {
        &[
            Quota { length: 2, puzzles: 30, natural: 30 },
            Quota { length: 3, puzzles: 90, natural: 20 },
            Quota { length: 4, puzzles: 90, natural: 10 },
            Quota { length: 5, puzzles: 60, natural: 0 },
            Quota { length: 6, puzzles: 40, natural: 0 },
            Quota { length: 7, puzzles: 20, natural: 0 },
        ]
    }

    fn batches(&self) -> u64 {
        160
    }

    fn find_candidates(&self, rng: &mut Rng) -> Vec<PuzzleCandidate> {
        let setup = Setup::new(Game::Pounce, Game::Pounce.default_options());
        let (mut thinker, mut found) = (parlour_players::thinker(Game::Pounce), Vec::new());
        for game in 0..GAMES {
            let level = [levels::EASY, levels::MEDIUM][game % 2];
            let moves = solved::self_play(&mut *thinker, &setup, level, None, rng);
            let source = rng.bits();
            for ply in EARLIEST..moves.len() {
                let find = solved::find(&mut *thinker, &setup, &moves[..ply], 7);
                found.extend(find.and_then(|find| candidate(find, source)));
            }
        }
        found
    }

    fn shape(&self, diagram: &Diagram) -> String {
        let board: Board = *diagram.position().typed();
        let mark = |square| match square {
            _ if board.is_block(square) => '#',
            _ if board.piece(board.to_move()) == Some(square) => 'G',
            _ if board.piece(board.to_move().other()) == Some(square) => 'R',
            _ => '.',
        };
        let cell = |square: Square| (square.column().into(), square.row().into(), mark(square));
        least_image(&Square::all().map(cell).collect::<Vec<_>>())
    }

    fn verify(&self, diagram: &Diagram, puzzle: &Puzzle) -> Result<(), PuzzleFault> {
        agrees(&mut PlainProver(vec![diagram.position()]), &puzzle.solution, &[])
    }
}

/// A position with three or more safe moves, whose key is not the one that most cramps the opponent.
fn candidate(
    SolvedPosition { diagram, solution, values }: SolvedPosition,
    source: u64,
) -> Option<PuzzleCandidate> {
    let mut boards: Vec<Board> = vec![*diagram.position().typed()];
    for notation in solution.main_line() {
        boards.push(after(boards[boards.len() - 1], Square::read(&notation)?));
    }
    let room = |board: Board| safe_moves(board).count();
    let rivals: Vec<_> =
        safe_moves(boards[0]).filter(|&next| next != boards[1]).map(room).collect();
    let (left, least, most) = (room(boards[1]), *rivals.iter().min()?, *rivals.iter().max()?);
    // A win in 2 must leave the opponent next to nothing, so it is excused.
    if rivals.len() < 2 || left < least && solution.length() > 2 {
        return None;
    }
    let is_trap = boards[boards.len() - 1].ending_kind() == Some(Ending::Trap);
    let shown = [
        (Theme::Wall, boards[..boards.len() - 3].iter().any(|&board| is_parted(board))),
        (Theme::Quiet, left >= most && left > least),
        (Theme::Trap, is_trap),
        (Theme::Ambush, !is_trap),
    ];
    let themes = shown.iter().filter(|(_, holds)| *holds).map(|&(theme, _)| theme).collect();
    let slower = values[1..].iter().filter(|value| matches!(value, Value::Win(_))).count();
    let penalty =
        30 * slower + 5 * solution.lines().count() + 5 * 5_usize.saturating_sub(rivals.len());
    (!is_parted(boards[0])).then(|| PuzzleCandidate {
        puzzle: Puzzle { id: diagram.id(), rating: 0, can_wait: false, themes, solution },
        source,
        penalty: penalty as i32,
        is_natural: left <= least,
    })
}

fn after(mut board: Board, to: Square) -> Board {
    board.try_play(to).expect("a legal move");
    board
}

/// The positions after each move that allows no pounce.
fn safe_moves(board: Board) -> impl Iterator<Item = Board> {
    let is_safe = move |&to: &Square| !after(board, to).moves().contains(to);
    board.moves().filter(is_safe).map(move |to| after(board, to))
}

/// Whether no way leads from one piece to the other.
fn is_parted(board: Board) -> bool {
    let touch = |a: Square, b: Square| {
        a.column().abs_diff(b.column()) <= 1 && a.row().abs_diff(b.row()) <= 1
    };
    let mut reached = Vec::from_iter(board.piece(Player::First));
    while let Some(next) = Square::all().find(|&square| {
        !board.is_block(square)
            && !reached.contains(&square)
            && reached.iter().any(|&other| touch(square, other))
    }) {
        reached.push(next);
    }
    board.piece(Player::Second).is_some_and(|square| !reached.contains(&square))
}
