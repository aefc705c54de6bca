//! Compares a solution with what a prover finds, and says what is wrong with it.

use std::fmt;

use parlour_app::puzzles::Solution;
use parlour_engine::game::Notation;

use super::prover::{OutOfNodes, WinProver};

/// A claim that did not hold. Moves are those from the puzzle's position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleFault {
    /// The id is not the standard one of a position in a game with puzzles.
    Id,
    /// This line is illegal, of another length, or no win.
    Line(Vec<Notation>),
    /// There is more than one first move.
    TwoFirstMoves,
    /// After these moves there is a faster win.
    Faster(Vec<Notation>),
    /// After the first moves, the winning moves are the second, and not those of the solution.
    Winners(Vec<Notation>, Vec<Notation>),
    /// After these moves the solution has more than one defence.
    TwoDefences(Vec<Notation>),
    /// After these moves Master does not prove the win in time.
    Master(Vec<Notation>),
    /// The search gave up.
    OutOfNodes,
}

impl From<OutOfNodes> for PuzzleFault {
    fn from(_: OutOfNodes) -> Self {
        Self::OutOfNodes
    }
}

impl fmt::Display for PuzzleFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id => f.write_str("its id cannot be read"),
            Self::Line(line) => write!(f, "{line:?} is not a win of its length"),
            Self::TwoFirstMoves => f.write_str("it has more than one first move"),
            Self::Faster(played) => write!(f, "after {played:?} there is a faster win"),
            Self::Winners(played, real) => write!(f, "after {played:?} the wins are {real:?}"),
            Self::TwoDefences(played) => write!(f, "after {played:?} it has two defences"),
            Self::Master(played) => write!(f, "after {played:?} Master proves no win in time"),
            Self::OutOfNodes => f.write_str("the search ran out of nodes"),
        }
    }
}

/// Holds the part of a solution that follows `played` to a prover which stands there.
pub fn agrees(
    prover: &mut dyn WinProver,
    solution: &Solution,
    played: &[Notation],
) -> Result<(), PuzzleFault> {
    let length = solution.length() - played.len() / 2;
    if length == 1 {
        return Ok(());
    }
    if prover.wins(length - 1)? {
        return Err(PuzzleFault::Faster(played.to_vec()));
    }
    let (mut claimed, mut real) = (solution.after(played), prover.winners(length, usize::MAX)?);
    claimed.sort();
    real.sort();
    if claimed != real {
        return Err(PuzzleFault::Winners(played.to_vec(), real));
    }
    for attack in claimed {
        let mut line = [played, &[attack]].concat();
        match &solution.after(&line)[..] {
            [defence] => line.push(defence.clone()),
            _ => return Err(PuzzleFault::TwoDefences(line)),
        }
        for notation in &line[played.len()..] {
            prover.play(notation);
        }
        agrees(prover, solution, &line)?;
        prover.take_back();
        prover.take_back();
    }
    Ok(())
}
