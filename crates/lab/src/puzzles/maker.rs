//! What each game supplies to make its puzzles.

use parlour_app::puzzles::{Diagram, Puzzle};
use parlour_engine::game::Rng;
use serde::{Deserialize, Serialize};

use super::verify::PuzzleFault;

/// A proved puzzle that may be chosen for the set. It has no rating yet.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleCandidate {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The number of the game that it arose in. The set takes one puzzle from a game.
    pub source: u64,
    /// How much is wrong with it, as a player would feel it. The set prefers less.
    #[serde(rename = "blemish")]
    pub penalty: i32,
    /// Whether a player who looks no move ahead finds its first move.
    pub is_natural: bool,
}

/// How many puzzles of one length a set wants.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// The winner's moves.
    pub length: usize,
    /// How many are wanted.
    pub puzzles: usize,
    /// The most among them that [`PuzzleCandidate::is_natural`].
    pub natural: usize,
}

/// Finds and proves one game's puzzles.
pub trait PuzzleMaker {
    /// The text of the set that the site ships.
    fn shipped(&self) -> &'static str;

    /// What its set is made of, shortest first.
    fn quotas(&self) -> &'static [Quota];

    /// How many batches of games give enough candidates for that.
    fn batches(&self) -> u64;

    /// Plays a batch of games, and returns the puzzles in them. It depends on `rng` alone.
    fn find_candidates(&self, rng: &mut Rng) -> Vec<PuzzleCandidate>;

    /// How unlike real play a position looks. It counts as [`PuzzleCandidate::penalty`] does.
    fn unnaturalness(&self, _diagram: &Diagram) -> i32 {
        0
    }

    /// Whether Green could waste a move and still win. Only Pentet has moves to waste.
    fn can_wait(&self, _diagram: &Diagram) -> bool {
        false
    }

    /// Text that two positions share just when one is the other turned, mirrored or shifted.
    fn shape(&self, diagram: &Diagram) -> String;

    /// Proves a puzzle again, as independently as its length allows.
    fn verify(&self, diagram: &Diagram, puzzle: &Puzzle) -> Result<(), PuzzleFault>;
}
