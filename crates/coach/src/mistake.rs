//! A move for which there was a better.

use parlour_engine::game::{Line, Notation, Player, Value};

use crate::{reason::Reason, value::chance};

/// A fall in the mover's chance of winning that counts as a mistake, where nothing is proven.
const SERIOUS: f32 = 0.25;
/// The fall that counts if it gives up a forced win or allows one. A move that costs less holds.
const SLIGHT: f32 = 0.1;
/// A win in so few plies should be seen, however good the position stays without it.
const SHORT_WIN: u16 = 5;
/// Nobody could see a win in so many plies. A move that leaves it may well win too, with no proof.
const LONG_WIN: u16 = 31;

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
    /// What was wrong with it, if the position shows that.
    pub reason: Option<Reason>,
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
            (Value::Win(LONG_WIN..), Value::Estimate(worth)) => worth < 0,
            (Value::Estimate(_), Value::Estimate(_)) => self.cost() >= SERIOUS,
            _ => self.cost() >= SLIGHT,
        }
    }

    /// The chance of winning that a move must beat to mend it.
    pub fn enough(&self) -> f32 {
        chance(self.better.value) - SLIGHT.min(self.cost() / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_a_very_long_win_is_a_mistake_only_if_it_gives_up_the_lead() {
        let is_serious = |plies, value| {
            let better = Line { moves: vec!["K8".into()], value: Value::Win(plies) };
            let (player, played) = (Player::First, "M8".into());
            Mistake { ply: 2, player, played, value, better, reason: None }.is_serious()
        };
        assert!(!is_serious(57, Value::Estimate(300)));
        assert!(is_serious(57, Value::Estimate(-300)) && is_serious(57, Value::Loss(8)));
        assert!(is_serious(9, Value::Estimate(300)));
    }
}
