//! Pentet's puzzles.

mod exact;
mod extract;
mod grid;
mod master;
mod plain;
mod points;
#[cfg(test)]
mod tests;
mod themes;
mod windows;

use parlour_app::puzzles::{Diagram, Puzzle};
use parlour_engine::{game::Rng, pentet::Board};
use parlour_players::master::Searcher;

use self::{exact::ExactProver, plain::PlainPentetProver};
use crate::puzzles::{
    maker::{PuzzleCandidate, PuzzleMaker, Quota},
    shape::least_image,
    verify::{PuzzleFault, agrees},
};

const GAMES: usize = 25;
/// The plies before a puzzle in which the loser may know that the game is lost.
const LATE: usize = 10;

pub struct Pentet;

impl PuzzleMaker for Pentet {
    fn shipped(&self) -> &'static str {
        include_str!("../../../../app/src/puzzles/sets/pentet.txt")
    }

    fn quotas(&self) -> &'static [Quota] {
        &[
            Quota { length: 2, puzzles: 130, natural: 70 },
            Quota { length: 3, puzzles: 430, natural: 220 },
            Quota { length: 4, puzzles: 340, natural: 130 },
            Quota { length: 5, puzzles: 150, natural: 60 },
            Quota { length: 6, puzzles: 50, natural: 25 },
            Quota { length: 7, puzzles: 20, natural: 10 },
        ]
    }

    fn batches(&self) -> u64 {
        160
    }

    fn find_candidates(&self, rng: &mut Rng) -> Vec<PuzzleCandidate> {
        let (mut searcher, mut found) = (Searcher::default(), Vec::new());
        for _ in 0..GAMES {
            if let Some(moves) = master::self_play(&mut searcher, rng) {
                found.extend(extract::candidates(&mut searcher, &moves, rng.bits()));
            }
        }
        found
    }

    /// Once Master knows that it has lost, it spends every four that it has, as few people would.
    fn unnaturalness(&self, diagram: &Diagram) -> i32 {
        let (early, late) = diagram.moves().split_at(diagram.moves().len().saturating_sub(LATE));
        let Ok(start) = diagram.setup().after(early) else { return 0 };
        let (effects, _) = themes::effects(start.typed(), late);
        15 * effects.iter().rev().step_by(2).filter(|effect| effect.threatens).count() as i32
    }

    fn can_wait(&self, diagram: &Diagram) -> bool {
        master::can_wait(&board_of(diagram))
    }

    fn shape(&self, diagram: &Diagram) -> String {
        let board = board_of(diagram);
        let cell = |point| {
            let mark = if board.stone(point)? == board.turn() { 'G' } else { 'R' };
            Some((point.column().into(), point.row().into(), mark))
        };
        least_image(&board.points().filter_map(cell).collect::<Vec<_>>())
    }

    fn verify(&self, diagram: &Diagram, puzzle: &Puzzle) -> Result<(), PuzzleFault> {
        let (board, solution) = (board_of(diagram), &puzzle.solution);
        if solution.length() <= 3 {
            return agrees(&mut PlainPentetProver::new(&board), solution, &[]);
        }
        master::proves_win(&board, solution.plies())?;
        agrees(&mut ExactProver::new(&board, 100 * extract::BUDGET), solution, &[])
    }
}

fn board_of(diagram: &Diagram) -> Board {
    diagram.position().typed::<Board>().clone()
}
