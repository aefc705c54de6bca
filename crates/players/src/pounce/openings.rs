//! The placements: their solved values, and solving them as a benchmark.
//!
//! `openings.txt` has a line for each first square and a letter for each second square, both row
//! by row from `a1`. A letter counts the plies from there to the end, `A` being 1; the first player
//! wins if that is odd. This makes it again:
//!
//! ```text
//! cargo run -p parlour-lab --example pounce_openings
//! ```

use parlour_engine::{
    pounce::{Square, Squares},
    symmetry::Symmetry,
};

use super::{
    plain::PlainSolver,
    score::{Score, UNBOUNDED, loss_in, win_in},
    solver::Solver,
    state::{State, image},
};

const TABLE: &[u8] = include_bytes!("openings.txt");

/// The score of the first player, who moves next.
pub(super) fn score(first: Square, second: Square) -> Score {
    let line = TABLE.len() / Square::COUNT;
    let plies = (TABLE[first.index() * line + second.index()] - b'@') as i8;
    let empty = State::opening(first, second).empty;
    if plies % 2 == 1 { win_in(plies, empty) } else { loss_in(plies, empty) }
}

/// The score of the first player for placing on `first`.
pub(super) fn score_of_first(first: Square) -> Score {
    let answers = Squares::ALL - Squares::of(first);
    answers.map(|second| score(first, second)).fold(UNBOUNDED, Score::min)
}

/// Solves all 600 pairs of placements. By first square and then by second, it gives the plies from
/// there to the end; or `None` where the two are one square.
pub fn solve_placements() -> Vec<Vec<Option<u8>>> {
    let mut solver = Solver::default();
    let mut plies = |first, second| {
        let state = (first != second).then(|| State::opening(first, second))?;
        Some((win_in(0, state.empty) - solver.score(state).abs()) as u8)
    };
    Square::all().map(|first| Square::all().map(|second| plies(first, second)).collect()).collect()
}

/// Finds the exact values of the 144 openings that follow the six distinct first squares, from an
/// empty table, and returns the number of nodes that it took.
///
/// # Panics
/// If a value differs from the opening table's, which is read only for this check.
pub fn solve_openings() -> u64 {
    let mut solver = Solver::default();
    check_distinct_openings(&mut |state| solver.score(state));
    solver.nodes
}

/// The same as [`solve_openings`], by plain alpha-beta with a table.
pub fn solve_openings_plainly() -> u64 {
    let mut plain = PlainSolver::default();
    check_distinct_openings(&mut |state| plain.score(state));
    plain.nodes
}

fn check_distinct_openings(solve: &mut dyn FnMut(State) -> Score) {
    let is_lowest = |square: &Square| {
        Symmetry::ALL.iter().all(|&symmetry| square.index() <= image(*square, symmetry).into())
    };
    for first in Square::all().filter(is_lowest) {
        for second in Squares::ALL - Squares::of(first) {
            let solved = solve(State::opening(first, second));
            assert!(solved == score(first, second), "{first} {second} was solved wrongly");
        }
    }
}
