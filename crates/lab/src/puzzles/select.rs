//! Chooses a set from the candidates.

use std::collections::HashSet;

use parlour_app::puzzles::Puzzle;

use super::maker::{PuzzleCandidate, PuzzleMaker};

/// The candidates of each length with the least penalty, no two from one game or of one shape. The long
/// ones choose first, because they are the rarest.
pub fn select(maker: &dyn PuzzleMaker, mut candidates: Vec<PuzzleCandidate>) -> Vec<Puzzle> {
    candidates.sort_by_cached_key(|candidate| {
        candidate.penalty
            + candidate.puzzle.diagram().map_or(0, |diagram| maker.unnaturalness(&diagram))
    });
    let (mut set, mut sources, mut shapes) = (Vec::new(), HashSet::new(), HashSet::new());
    for quota in maker.quotas().iter().rev() {
        let (mut taken, mut natural) = (0, 0);
        for candidate in candidates.iter().filter(|c| c.puzzle.solution.length() == quota.length) {
            let Ok(diagram) = candidate.puzzle.diagram() else { continue };
            let has_room =
                taken < quota.puzzles && (!candidate.is_natural || natural < quota.natural);
            if has_room
                && !sources.contains(&candidate.source)
                && shapes.insert(maker.shape(&diagram))
            {
                sources.insert(candidate.source);
                taken += 1;
                natural += usize::from(candidate.is_natural);
                set.push(candidate.puzzle.clone());
            }
        }
    }
    set.sort_by(|a, b| a.id.cmp(&b.id));
    set
}
