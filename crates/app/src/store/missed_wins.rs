//! TODO

use parlour_engine::format::Unreadable;

use super::{
    formats::missed_wins::{FORMAT, V1},
    item::Item,
    shared::Data,
};

/// TODO
#[derive(Default)]
pub struct MissedWins(pub(super) V1);

impl Data for MissedWins {
    const ITEM: Item = Item::MissedWins;

    fn merge(&mut self, _: &Self) {}

    fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read().map(Self)
    }

    fn write(&self) -> String {
        FORMAT.write(&self.0)
    }
}

impl MissedWins {
    /// The change that keeps one, which wins in so many plies.
    pub(super) fn one(_diagram: &crate::puzzles::Diagram, _plies: u16, _now: u64) -> Self {
        Self::default() // TODO
    }
}
