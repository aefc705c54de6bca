//! The proven wins that the person missed in their own games, each as a puzzle's id.

use std::cmp::Reverse;

use parlour_engine::{format::Unreadable, game::Game};

use super::{
    formats::missed_wins::{FORMAT, V1, WinV1},
    item::Item,
    shared::{Data, keep_greater},
};
use crate::puzzles::{Diagram, is_of_game};

/// Every missed win that a review has found.
#[derive(Default)]
pub struct MissedWins(pub(super) V1);

impl MissedWins {
    /// The ids of those in `game` that are on the list: the shortest first, and then the latest.
    pub fn ids(&self, game: Game) -> Vec<&str> {
        self.listed(game).into_iter().map(|(id, _)| id).collect()
    }

    /// The same, each with what is known of it.
    pub(crate) fn listed(&self, game: Game) -> Vec<(&str, &WinV1)> {
        let all = self.0.wins.iter().map(|(id, win)| (id.as_str(), win));
        let mut wins: Vec<_> =
            all.filter(|(id, win)| is_of_game(id, game) && !win.is_removed).collect();
        wins.sort_by_key(|(_, win)| (win.plies.div_ceil(2), Reverse(win.time)));
        wins
    }

    /// The change that keeps one, which wins in so many plies.
    pub(super) fn one(diagram: &Diagram, plies: u16, opponent: String, now: u64) -> Self {
        Self(V1 {
            wins: [(diagram.id(), WinV1 { time: now, plies, opponent, ..WinV1::default() })].into(),
        })
    }

    /// The change that `edit` makes to the one with this id, if there is one.
    pub(super) fn edited(&self, id: &str, edit: impl FnOnce(WinV1) -> WinV1) -> Self {
        Self(V1 {
            wins: self
                .0
                .wins
                .get(id)
                .map(|win| (id.into(), edit(win.clone())))
                .into_iter()
                .collect(),
        })
    }
}

impl Data for MissedWins {
    const ITEM: Item = Item::MissedWins;

    fn merge(&mut self, Self(theirs): &Self) {
        for (id, win) in &theirs.wins {
            let own = self.0.wins.entry(id.clone()).or_default();
            let is_solved = own.is_solved || win.is_solved;
            own.is_solved = is_solved;
            keep_greater(own, &WinV1 { is_solved, ..win.clone() });
        }
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read().map(Self)
    }

    fn write(&self) -> String {
        FORMAT.write(&self.0)
    }
}
