//! TODO

use parlour_engine::format::Unreadable;

use super::{
    formats::puzzles::{FORMAT, V1},
    item::Item,
    shared::Data,
};

/// TODO
#[derive(Default)]
pub struct PuzzleResults(pub(super) V1);

impl Data for PuzzleResults {
    const ITEM: Item = Item::Puzzles;

    fn merge(&mut self, _: &Self) {}

    fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read().map(Self)
    }

    fn write(&self) -> String {
        FORMAT.write(&self.0)
    }
}
