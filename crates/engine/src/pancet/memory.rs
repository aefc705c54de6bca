//! The learner: its lessons and results, and what keeps them whole across tabs.

use std::cmp::Ordering;

use super::{
    ChosenPit, Conclusion, LearnerResult, MoveHistory, Totals, board::Turn, knowledge::Knowledge,
    logs::Logs,
};
use crate::game::{Basis, Rng, Seat};

/// All that Pancet has learnt. It changes only when a game ends, so undoing moves or abandoning a
/// game costs nothing: the guesses of a game in progress are read from its moves.
///
/// Before each change, [`merge`](Self::merge) in what is stored; after it, store the result.
///
/// ```
/// use parlour_engine::game::{Basis, Rng, Seat};
/// use parlour_engine::pancet::{ChosenPit, Conclusion, MoveHistory, Memory, Pit};
///
/// let moves = ["B", "D", "A", "D", "B", "C", "A", "D", "B", "D"];
/// let mut memory = Memory::default();
/// memory.learn(&MoveHistory::read(Seat::Red, &moves)?, Conclusion::Board, 1);
///
/// let at_last_guess = MoveHistory::read(Seat::Red, &moves[..6])?;
/// let choice = memory.choose(&at_last_guess, &mut Rng::new(0));
/// assert_eq!(choice, Some(ChosenPit { pit: Pit::B, basis: Basis::OtherPruned }));
/// # Ok::<(), parlour_engine::pancet::Illegal>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// How often it has been forgotten or replaced. In a merge the higher number wins outright.
    pub(super) generation: u32,
    pub(super) knowledge: Knowledge,
    pub(super) results: Logs,
}

impl Memory {
    /// Pancet's move, or `None` if the game is over or the turn is not Pancet's.
    pub fn choose(&self, game: &MoveHistory, rng: &mut Rng) -> Option<ChosenPit> {
        self.knowledge.choose(game, rng)
    }

    /// For each move of a game, why Pancet made it. `None` for the other side's moves, and for any
    /// that was made on its behalf and that it would not have chosen.
    ///
    /// Ask the memory as it was before it learnt from this game: afterwards nothing is a guess.
    pub fn bases(&self, game: &MoveHistory) -> Vec<Option<Basis>> {
        let basis = |(ply, &(turn, pit))| {
            let (pits, basis) = self.knowledge.options(turn, &game.steps[..ply]);
            (turn.computer && pits.contains(&pit)).then_some(basis)
        };
        game.steps.iter().enumerate().map(basis).collect()
    }

    /// Learns from a finished game, whoever chose its moves. Returns false, and changes nothing,
    /// if the game has not ended in that way.
    ///
    /// `id` is a random number, by which merges tell one game from another.
    pub fn learn(&mut self, game: &MoveHistory, ending: Conclusion, id: u64) -> bool {
        let ended = match ending {
            Conclusion::Board => game.turn().is_over(),
            Conclusion::Resigned => game.turn().computer,
        };
        if ended {
            self.record(game, id, false);
        }
        ended
    }

    /// Learns the moves of a game that was counted when it first ended, before an undo.
    pub(super) fn relearn(&mut self, game: &MoveHistory) {
        if self.knowledge.note(game) {
            self.knowledge.prune();
        }
    }

    /// Learns from a game that the side to move has lost.
    pub(super) fn record(&mut self, game: &MoveHistory, id: u64, trained: bool) -> LearnerResult {
        self.relearn(game);
        let started = game.starter() == Seat::Red;
        let result = LearnerResult { won: !game.turn().computer, started, trained };
        self.results.add(id, result);
        result
    }

    /// The counter: at how many choices it has a move to repeat, those of `game` included.
    pub fn stored_moves(&self, game: &MoveHistory) -> usize {
        let mut knowledge = self.knowledge.clone();
        knowledge.note(game);
        choices().filter_map(|turn| knowledge.stored(turn)).count()
    }

    /// How many moves it has pruned at its choices.
    pub fn pruned(&self) -> usize {
        let pruned =
            |turn: Turn| turn.moves().filter(|&pit| self.knowledge.is_pruned(turn, pit)).count();
        choices().map(pruned).sum()
    }

    /// In how many patterns it would resign.
    #[cfg(test)]
    pub(super) fn losing_patterns(&self) -> usize {
        Turn::all().iter().filter(|&&turn| !turn.is_over() && self.knowledge.is_lost(turn)).count()
    }

    /// The latest games, oldest first: at most 400.
    pub fn results(&self) -> Vec<LearnerResult> {
        let mut results: Vec<_> = self.results.latest().collect();
        results.reverse();
        results
    }

    /// The count of all its games.
    pub fn totals(&self) -> Totals {
        self.results.totals()
    }

    /// Takes in another tab's copy. Neither the order of merges nor their repetition matters.
    pub fn merge(&mut self, other: &Self) {
        match self.generation.cmp(&other.generation) {
            Ordering::Less => self.clone_from(other),
            Ordering::Equal => {
                self.knowledge.merge(&other.knowledge);
                self.results.merge(&other.results);
            }
            Ordering::Greater => {}
        }
    }

    /// Empties the memory, in a way that no merge with an earlier copy undoes. Two tabs that each
    /// forget, unaware of each other, keep all that either has learnt since.
    pub fn forget(&mut self) {
        self.import(Self::default());
    }

    /// Replaces the memory, in a way that no merge with an earlier copy undoes. The generation of
    /// `other` was counted elsewhere, and is ignored.
    pub fn import(&mut self, other: Self) {
        *self = Self { generation: self.generation + 1, ..Self::default() };
        self.add_backup(other);
    }

    /// Adds the lessons and games of a memory from this browser or any other, whatever its
    /// generation. A game that both have is counted once.
    pub fn add_backup(&mut self, other: Self) {
        self.knowledge.merge(&other.knowledge);
        self.results.absorb(other.results);
    }
}

fn choices() -> impl Iterator<Item = Turn> {
    Turn::all().iter().copied().filter(|turn| turn.is_choice())
}
