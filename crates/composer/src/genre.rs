//! What each game supplies to make its puzzles.

use parlour_engine::game::{Game, Rng};
use parlour_puzzles::{Diagram, Puzzle};
use serde::{Deserialize, Serialize};

use crate::{check::Fault, pancet::Pancet, pentet::Pentet, pounce::Pounce};

/// A proved puzzle that may be chosen for the set. It has no rating yet.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidate {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The number of the game that it arose in. The set takes one puzzle from a game.
    pub source: u64,
    /// How much is wrong with it, as a player would feel it. The set prefers less.
    pub blemish: i32,
    /// Whether a player who looks no move ahead finds its first move.
    pub is_natural: bool,
}

/// How many puzzles of one length a set wants.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub length: usize,
    pub puzzles: usize,
    /// The most among them that [`Candidate::is_natural`].
    pub natural: usize,
}

/// One game's puzzles.
pub trait Genre {
    /// The text of the set that the site ships.
    fn shipped(&self) -> &'static str;

    /// What its set is made of, shortest first.
    fn quotas(&self) -> &'static [Quota];

    /// How many batches of games give enough candidates for that.
    fn batches(&self) -> u64;

    /// Plays a batch of games, and returns the puzzles in them. It depends on `rng` alone.
    fn compose(&self, rng: &mut Rng) -> Vec<Candidate>;

    /// How unlike real play a position looks. It counts as [`Candidate::blemish`] does.
    fn clutter(&self, _diagram: &Diagram) -> i32 {
        0
    }

    /// Text that two positions share just when one is the other turned, mirrored or shifted.
    fn shape(&self, diagram: &Diagram) -> String;

    /// Proves a puzzle again, as independently as its length allows.
    fn verify(&self, diagram: &Diagram, puzzle: &Puzzle) -> Result<(), Fault>;
}

/// The puzzles of `game`, if it has any.
pub fn genre(game: Game) -> Option<&'static dyn Genre> {
    let all: [(Game, &dyn Genre); 3] =
        [(Game::Pounce, &Pounce), (Game::Pentet, &Pentet), (Game::Pancet, &Pancet)];
    all.into_iter().find(|(own, _)| *own == game).map(|(_, genre)| genre)
}

/// The least writing of marked cells, `(column, row, mark)`, over the eight symmetries of a square,
/// each moved into the corner.
pub fn least_image(cells: &[(i32, i32, char)]) -> String {
    let image = |symmetry: u8| {
        let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
        let turn = |&(x, y, mark): &(i32, i32, char)| {
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            (x * sign(1), y * sign(2), mark)
        };
        let mut turned: Vec<_> = cells.iter().map(turn).collect();
        turned.sort_unstable();
        let left = turned.iter().map(|cell| cell.0).min().unwrap_or(0);
        let bottom = turned.iter().map(|cell| cell.1).min().unwrap_or(0);
        turned.iter().map(|(x, y, mark)| format!("{},{}{mark}", x - left, y - bottom)).collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}
