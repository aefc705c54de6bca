//! Makes a set from batches of games. Each batch's candidates are kept in a file, so that a stopped
//! run can go on.

use std::{fs, io, path::Path};

use parlour_app::puzzles::Puzzle;
use parlour_engine::game::{Game, Rng};

use super::{
    games::maker_for,
    maker::{PuzzleCandidate, PuzzleMaker},
    rate::rate,
    select::select,
};

/// A rated set from so many `batches` of games, whose work is kept in `folder`. After each batch,
/// `report` is told how many are done and how many candidates they gave.
pub fn make(
    game: Game,
    folder: &Path,
    seed: u64,
    batches: u64,
    mut report: impl FnMut(u64, usize),
) -> Result<Vec<Puzzle>, String> {
    let maker = maker_for(game).ok_or_else(|| format!("{} has no puzzles", game.name))?;
    fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut candidates = Vec::new();
    for batch in 0..batches {
        let file = folder.join(format!("{}-{seed}-{batch}.json", game.id));
        let found = batch_candidates(maker, &file, seed, batch);
        candidates.extend(found.map_err(|error| format!("{}: {error}", file.display()))?);
        report(batch + 1, candidates.len());
    }
    let mut set = select(maker, candidates);
    rate(game, &mut set);
    for puzzle in &mut set {
        puzzle.can_wait = puzzle.diagram().is_ok_and(|diagram| maker.can_wait(&diagram));
    }
    Ok(set)
}

/// The candidates of one batch: from its file if there is one, or else from games played now.
fn batch_candidates(
    maker: &dyn PuzzleMaker,
    file: &Path,
    seed: u64,
    batch: u64,
) -> io::Result<Vec<PuzzleCandidate>> {
    if file.exists() {
        return Ok(serde_json::from_slice(&fs::read(file)?)?);
    }
    let found = maker.find_candidates(&mut Rng::new(Rng::new(seed).bits() ^ batch));
    // A run that is stopped leaves no half of a file.
    let part = file.with_extension("part");
    fs::write(&part, serde_json::to_vec(&found)?)?;
    fs::rename(part, file)?;
    Ok(found)
}
