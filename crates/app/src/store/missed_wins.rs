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
    /// The ids of those in `game`, the latest first.
    pub fn ids(&self, game: Game) -> Vec<&str> {
        let mut wins: Vec<_> = self.0.wins.iter().filter(|(id, _)| is_of_game(id, game)).collect();
        wins.sort_by_key(|(_, win)| Reverse(win.time));
        wins.into_iter().map(|(id, _)| id.as_str()).collect()
    }

    /// The change that keeps one, which wins in so many plies.
    pub(super) fn one(diagram: &Diagram, plies: u16, now: u64) -> Self {
        Self(V1 { wins: [(diagram.id(), WinV1 { time: now, plies })].into() })
    }
}

impl Data for MissedWins {
    const ITEM: Item = Item::MissedWins;

    fn merge(&mut self, Self(theirs): &Self) {
        for (id, win) in &theirs.wins {
            keep_greater(self.0.wins.entry(id.clone()).or_insert(*win), win);
        }
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read().map(Self)
    }

    fn write(&self) -> String {
        FORMAT.write(&self.0)
    }
}
