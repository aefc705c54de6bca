//! What the learner knows, and how it chooses by it.
//!
//! It keeps only facts: the moves that were played from each pattern, by either side. What is
//! pruned follows from those, and nothing here tries a move that was never played. So no game, file
//! or merge can teach it something false, and the order of its lessons does not matter.

use super::{MoveHistory, Pit, board::Turn};
use crate::game::{Basis, Rng};

/// The learner's next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenPit {
    /// The move; when it is hopeless, the one to play instead of resigning.
    pub pit: Pit,
    /// The reason for it.
    pub basis: Basis,
}

/// A set of pits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pits(u8);

impl Pits {
    pub const fn has(self, pit: Pit) -> bool {
        self.0 & 1 << pit as u8 != 0
    }

    pub const fn add(&mut self, pit: Pit) {
        self.0 |= 1 << pit as u8;
    }
}

/// All that is known of one turn, by whatever route it was reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TurnKnowledge {
    /// The moves that have been played here.
    pub played: Pits,
    /// At a choice, the one played first, which stays the stored move until it is pruned. Both, if
    /// two tabs guessed differently.
    pub first: Pits,
    /// Those of the learner's moves here that are known to lose. Set by [`Knowledge::prune`] alone.
    pruned: Pits,
}

/// An entry for each of [`Turn::all`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Knowledge(Vec<TurnKnowledge>);

impl Default for Knowledge {
    fn default() -> Self {
        Self(vec![TurnKnowledge::default(); Turn::all().len()])
    }
}

impl Knowledge {
    pub fn entry(&self, turn: Turn) -> TurnKnowledge {
        self.0[turn.index()]
    }

    pub fn entry_mut(&mut self, turn: Turn) -> &mut TurnKnowledge {
        &mut self.0[turn.index()]
    }

    pub fn played(&self, turn: Turn) -> impl Iterator<Item = Pit> + use<> {
        let played = self.entry(turn).played;
        turn.moves().filter(move |&pit| played.has(pit))
    }

    pub fn is_pruned(&self, turn: Turn, pit: Pit) -> bool {
        self.entry(turn).pruned.has(pit)
    }

    /// Whether the learner is to move and has no move left that is not pruned.
    pub fn is_lost(&self, turn: Turn) -> bool {
        turn.computer && turn.moves().all(|pit| self.is_pruned(turn, pit))
    }

    /// The move that it repeats at a choice.
    pub fn stored(&self, turn: Turn) -> Option<Pit> {
        let TurnKnowledge { first, pruned, .. } = self.entry(turn);
        let alive = self.played(turn).filter(|&pit| turn.is_choice() && !pruned.has(pit));
        alive.min_by_key(|&pit| !first.has(pit))
    }

    /// Notes the moves of a game, pruning nothing. Returns whether any was new.
    pub fn note(&mut self, game: &MoveHistory) -> bool {
        let mut news = false;
        for &(turn, pit) in &game.steps {
            let entry = self.entry_mut(turn);
            if turn.is_choice() && entry.played == Pits::default() {
                entry.first.add(pit);
            }
            news |= !entry.played.has(pit);
            entry.played.add(pit);
        }
        news
    }

    /// Prunes each move that has met a reply which leaves the learner lost.
    ///
    /// After a loss this runs back through the forced moves and stops at the last guess, whose
    /// other way is still open. If that is pruned too, the pattern is lost and it runs on, along
    /// every route by which the learner has come there.
    pub fn prune(&mut self) {
        let mut cutting = true;
        while std::mem::take(&mut cutting) {
            for &turn in Turn::all().iter().filter(|turn| turn.computer) {
                for pit in self.played(turn) {
                    let next = turn.after(pit);
                    if !self.is_pruned(turn, pit)
                        && self.played(next).any(|reply| self.is_lost(next.after(reply)))
                    {
                        self.entry_mut(turn).pruned.add(pit);
                        cutting = true;
                    }
                }
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            ours.played.0 |= theirs.played.0;
            ours.first.0 |= theirs.first.0;
        }
        self.prune();
    }

    /// The moves that the learner would choose among at its `turn`, after the steps `before`.
    pub fn options(&self, turn: Turn, before: &[(Turn, Pit)]) -> (Vec<Pit>, Basis) {
        let open: Vec<_> = turn.moves().filter(|&pit| !self.is_pruned(turn, pit)).collect();
        match (open.len(), self.stored(turn)) {
            (0, _) => (turn.moves().collect(), Basis::Hopeless),
            (1, _) if turn.is_choice() => (open, Basis::OtherPruned),
            (1, _) => (open, Basis::Forced),
            // To repeat a stored move on coming round again could go on for ever.
            (_, Some(pit)) if before.iter().all(|&(earlier, _)| earlier != turn) => {
                (vec![pit], Basis::Remembered)
            }
            _ => (open, Basis::Guess),
        }
    }

    pub fn choose(&self, game: &MoveHistory, rng: &mut Rng) -> Option<ChosenPit> {
        let turn = Some(game.turn()).filter(|turn| turn.computer)?;
        let (pits, basis) = self.options(turn, &game.steps);
        rng.pick(&pits).map(|&pit| ChosenPit { pit, basis })
    }
}
