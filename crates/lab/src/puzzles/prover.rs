//! Exact answers to "who wins in so many?", and the solution that they add up to.

use parlour_app::puzzles::Solution;
use parlour_engine::game::Notation;

/// A solution with more lines than this has too many ways to win to have a point.
const MOST_LINES: usize = 8;
/// So many of the most stubborn defences are compared.
const DEFENCES: usize = 4;

/// The search used up its nodes, and proved nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfNodes;

/// An exact search, at a position that it can walk from.
pub trait WinProver {
    /// Plays a legal move.
    fn play(&mut self, notation: &str);

    /// Takes back the last one.
    fn take_back(&mut self);

    /// The legal moves, the most natural first.
    fn moves(&mut self) -> Vec<Notation>;

    /// Whether the side to move wins within `length` moves, at least one, by beginning with this.
    fn wins_by(&mut self, notation: &str, length: usize) -> Result<bool, OutOfNodes>;

    /// Up to `most` moves with which the side to move wins within `length`.
    fn winners(&mut self, length: usize, most: usize) -> Result<Vec<Notation>, OutOfNodes> {
        let mut found = Vec::new();
        for notation in self.moves() {
            if found.len() < most && self.wins_by(&notation, length)? {
                found.push(notation);
            }
        }
        Ok(found)
    }

    /// Whether the side to move wins within `length` moves.
    fn wins(&mut self, length: usize) -> Result<bool, OutOfNodes> {
        Ok(length > 0 && !self.winners(length, 1)?.is_empty())
    }
}

/// The solution of a position whose fastest win takes `length` moves. `None` if two first moves
/// win that fast, or there are too many lines. After an error the prover is in mid-line.
pub fn solve(prover: &mut dyn WinProver, length: usize) -> Result<Option<Solution>, OutOfNodes> {
    let keys = prover.winners(length, 2)?;
    if keys.len() != 1 {
        return Ok(None);
    }
    Ok(lines(prover, keys, length)?.map(|lines| Solution::new(&lines)))
}

/// The lines that begin with `winners`, unless there are too many.
fn lines(
    prover: &mut dyn WinProver,
    winners: Vec<Notation>,
    length: usize,
) -> Result<Option<Vec<Vec<Notation>>>, OutOfNodes> {
    if length == 1 {
        return Ok(Some(vec![winners]));
    }
    let mut all = Vec::new();
    for attack in winners {
        prover.play(&attack);
        let (defence, next) = best_defence(prover, length - 1)?;
        prover.play(&defence);
        let sequels = lines(prover, next, length - 1)?;
        prover.take_back();
        prover.take_back();
        let Some(sequels) = sequels.filter(|more| all.len() + more.len() <= MOST_LINES) else {
            return Ok(None);
        };
        let start = [attack, defence];
        all.extend(sequels.iter().map(|sequel| [&start[..], sequel].concat()));
    }
    Ok(Some(all))
}

/// A defence after which the win takes all of `length` moves, and the moves that then win. Of the
/// first few such, it is the one that leaves the fewest.
fn best_defence(
    prover: &mut dyn WinProver,
    length: usize,
) -> Result<(Notation, Vec<Notation>), OutOfNodes> {
    let most = if length == 1 { 1 } else { MOST_LINES + 1 };
    let mut stubborn = Vec::new();
    for defence in prover.moves() {
        prover.play(&defence);
        if !prover.wins(length - 1)? {
            stubborn.push((defence, prover.winners(length, most)?));
        }
        prover.take_back();
        if stubborn.len() == DEFENCES || stubborn.last().is_some_and(|(_, left)| left.len() == 1) {
            break;
        }
    }
    let best = stubborn.into_iter().min_by_key(|(_, winners)| winners.len());
    Ok(best.expect("there is no faster win, so some defence lasts"))
}
