//! Holds a puzzle to all that it claims.

use parlour_app::puzzles::Puzzle;
use parlour_engine::game::Outcome;

use super::{games::maker_for, verify::PuzzleFault};

/// Proves a puzzle afresh: its result, its length, its one first move, every move that it accepts
/// later, and that each defence is the most stubborn.
pub fn check(puzzle: &Puzzle) -> Result<(), PuzzleFault> {
    let diagram =
        puzzle.diagram().ok().filter(|read| read.id() == puzzle.id).ok_or(PuzzleFault::Id)?;
    let won = Some(Outcome::Win(diagram.position().to_move()));
    for line in puzzle.solution.lines() {
        let wins = diagram.after(&line).is_some_and(|end| end.outcome() == won);
        if !wins || line.len() != puzzle.solution.plies() {
            return Err(PuzzleFault::Line(line));
        }
    }
    if puzzle.solution.after(&[]).len() > 1 {
        return Err(PuzzleFault::TwoFirstMoves);
    }
    maker_for(diagram.game()).ok_or(PuzzleFault::Id)?.verify(&diagram, puzzle)
}
