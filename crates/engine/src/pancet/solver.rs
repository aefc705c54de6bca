//! The solved game. Patterns can recur, so it is solved backwards from its ends.
//!
//! It is here, and not with the other players, because the learner trains against it in the page.

use std::{cmp::Reverse, sync::OnceLock};

use super::{Board, Pit, board::Turn};
use crate::game::{Rng, Value};

/// For each of [`Turn::possible`], the plies left under best play, or `None` if neither side can force
/// an end. Whoever is to move at the end has lost, so an odd number is a win.
pub(super) fn solve() -> Vec<Option<u16>> {
    let mut known = vec![None; Turn::possible().len()];
    for plies in 0_u16.. {
        let mut settled = false;
        for (index, turn) in Turn::possible().iter().enumerate() {
            let mut replies = turn.moves().map(|pit| known[turn.after(pit).rank()]);
            let ends_now = if plies % 2 == 1 {
                replies.any(|left| left == Some(plies - 1))
            } else {
                replies.all(|left| left.is_some_and(|left| left % 2 == 1))
            };
            if ends_now && known[index].is_none() {
                (known[index], settled) = (Some(plies), true);
            }
        }
        if !settled {
            break;
        }
    }
    known
}

/// What sowing from `pit` is worth to the seat that does it.
pub(super) fn value(turn: Turn, pit: Pit) -> Value {
    static SOLVED: OnceLock<Vec<Option<u16>>> = OnceLock::new();
    let left = SOLVED.get_or_init(solve)[turn.after(pit).rank()].expect("no position is drawn");
    if left.is_multiple_of(2) { Value::Win(left + 1) } else { Value::Loss(left + 1) }
}

/// The legal moves, best first: the fastest win, or the longest defence. `rng` settles a tie.
pub(super) fn ranked(turn: Turn, rng: &mut Rng) -> Vec<Pit> {
    let merit = |pit| match value(turn, pit) {
        Value::Win(plies) => i32::MAX - i32::from(plies),
        Value::Loss(plies) => i32::from(plies),
        Value::Estimate(_) => unreachable!("every value is proven"),
    };
    let mut pits: Vec<_> = turn.moves().collect();
    rng.shuffle(&mut pits);
    pits.sort_by_key(|&pit| Reverse(merit(pit)));
    pits
}

impl Board {
    /// The legal moves, best first, each with its exact value. `seed` settles a tie.
    pub fn solved_moves(&self, seed: u64) -> Vec<(Pit, Value)> {
        let place = Turn::all().partition_point(|&turn| turn < self.turn);
        let mut rng = Rng::new(Rng::new(seed).bits() ^ place as u64);
        ranked(self.turn, &mut rng).into_iter().map(|pit| (pit, value(self.turn, pit))).collect()
    }
}
