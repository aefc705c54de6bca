//! Pancet's few puzzles: those in which the most choices must be made rightly.

use parlour_app::puzzles::{Diagram, Puzzle, Theme};
use parlour_engine::{
    game::{Game, Rng, Seat, Setup, Value},
    pancet::{Board, PERFECT},
};

use super::{
    maker::{PuzzleCandidate, PuzzleMaker, Quota},
    plain::PlainProver,
    solved::{self, SolvedPosition},
    verify::{PuzzleFault, agrees},
};

const GAMES: usize = 200;

pub struct Pancet;

impl PuzzleMaker for Pancet {
    fn shipped(&self) -> &'static str {
        include_str!("../../../app/src/puzzles/sets/pancet.txt")
    }

    fn quotas(&self) -> &'static [Quota] {
        &[
            Quota { length: 2, puzzles: 2, natural: 0 },
            Quota { length: 3, puzzles: 3, natural: 0 },
            Quota { length: 5, puzzles: 3, natural: 0 },
            Quota { length: 6, puzzles: 2, natural: 0 },
            Quota { length: 7, puzzles: 2, natural: 0 },
        ]
    }

    fn batches(&self) -> u64 {
        1
    }

    fn find_candidates(&self, rng: &mut Rng) -> Vec<PuzzleCandidate> {
        // In the protocol, player 1 has pits A and B.
        let setup = Setup {
            game: Game::Pancet,
            options: Game::Pancet.default_options(),
            starter: Seat::Red,
            layout: None,
        };
        let (mut thinker, mut found) = (parlour_players::thinker(Game::Pancet), Vec::new());
        for _ in 0..GAMES {
            let moves = solved::self_play(&mut *thinker, &setup, PERFECT, Some(2), rng);
            let source = rng.bits();
            for ply in 1..moves.len() {
                let find = solved::find(&mut *thinker, &setup, &moves[..ply], 7);
                found.extend(find.and_then(|find| candidate(find, source)));
            }
        }
        found
    }

    fn shape(&self, diagram: &Diagram) -> String {
        diagram.position().typed::<Board>().pattern().to_string()
    }

    fn verify(&self, diagram: &Diagram, puzzle: &Puzzle) -> Result<(), PuzzleFault> {
        agrees(&mut PlainProver(vec![diagram.position()]), &puzzle.solution, &[])
    }
}

/// A position in which the other pit loses.
fn candidate(
    SolvedPosition { diagram, solution, values }: SolvedPosition,
    source: u64,
) -> Option<PuzzleCandidate> {
    let [_, Value::Loss(_)] = values[..] else { return None };
    let line = solution.main_line();
    let is_choice = |&ply: &usize| {
        diagram.after(&line[..ply]).is_some_and(|position| position.legal_moves().len() > 1)
    };
    let choices = (0..line.len()).step_by(2).filter(is_choice).count();
    let discards = !diagram.position().play_written(&line[0]).ok()?.taken.is_empty();
    let themes = vec![if discards { Theme::Discard } else { Theme::Starve }];
    Some(PuzzleCandidate {
        puzzle: Puzzle { id: diagram.id(), rating: 0, can_wait: false, themes, solution },
        source,
        penalty: diagram.moves().len() as i32 - 100 * choices as i32,
        is_natural: false,
    })
}
