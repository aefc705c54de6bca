//! A move for which there was a better, and other moves tried in its place.

use parlour_engine::{
    game::{Line, Notation, Player, Value},
    tree::GameTree,
};

use crate::{
    judge::{Aim, Judgement, Ruling},
    value::chance,
};

/// A fall in the mover's chance of winning that counts as a mistake, where nothing is proven.
const SERIOUS: f32 = 0.25;
/// The fall that counts if it gives up a forced win or allows one. A move that costs less holds.
const SLIGHT: f32 = 0.1;
/// A win in so few plies should be seen, however good the position stays without it.
const SHORT_WIN: u16 = 5;

/// A move for which the review found a better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: Notation,
    /// What it was worth.
    pub value: Value,
    /// What could have been played.
    pub better: Line,
}

impl Mistake {
    /// The fall in the mover's chance of winning.
    pub(super) fn cost(&self) -> f32 {
        chance(self.better.value) - chance(self.value)
    }

    /// Whether it is worth naming even if it did not decide the game.
    pub(super) fn is_serious(&self) -> bool {
        match (self.better.value, self.value) {
            (Value::Win(..=SHORT_WIN), Value::Estimate(_)) => true,
            (Value::Estimate(_), Value::Estimate(_)) => self.cost() >= SERIOUS,
            _ => self.cost() >= SLIGHT,
        }
    }

    /// What a move must achieve to mend it. Only a win makes up for a missed win.
    fn aim(&self) -> Aim {
        match self.better.value {
            Value::Win(_) => Aim::Win(None),
            better => Aim::Hold(chance(better) - SLIGHT.min(self.cost() / 2.0)),
        }
    }
}

/// What has come of a move that was tried in the place of a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The best answer to it is being looked for.
    Pending,
    /// It has been judged.
    Judged(Judgement),
}

impl Attempt {
    /// The move at the cursor of `tree`, judged if that takes no search.
    pub fn new(mistake: &Mistake, tree: &GameTree) -> Self {
        if tree.node(tree.cursor()).notation == mistake.better.moves[0] {
            let value = mistake.better.value;
            return Self::Judged(Judgement { ruling: Ruling::Right, value, answer: None });
        }
        mistake
            .aim()
            .judge(mistake.player, tree.position(), None)
            .map_or(Self::Pending, Self::Judged)
    }

    /// The same, given the best line from the position after it.
    pub fn answered(mistake: &Mistake, tree: &GameTree, best: Line) -> Self {
        let aim = mistake.aim();
        let judged = aim.judge(mistake.player, tree.position(), Some(best));
        let mut judgement = judged.expect("a line is given");
        // The review has valued the mistake itself, and with hindsight.
        if tree.node(tree.cursor()).notation == mistake.played {
            (judgement.value, judgement.ruling) = (mistake.value, aim.rule(mistake.value));
        }
        Self::Judged(judgement)
    }

    /// Whether it mends the mistake, once that is known.
    pub fn holds(&self) -> Option<bool> {
        let Self::Judged(judgement) = self else { return None };
        Some(judgement.ruling == Ruling::Right)
    }

    /// The line that shows why it fails.
    pub fn refutation(&self) -> Option<&Line> {
        let Self::Judged(judgement) = self else { return None };
        judgement.answer.as_ref().filter(|_| judgement.ruling != Ruling::Right)
    }
}
