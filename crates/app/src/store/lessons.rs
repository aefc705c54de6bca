//! Which lessons have been done.

use parlour_engine::format::Unreadable;

use super::{
    formats::lessons::{FORMAT, V1},
    item::Item,
    shared::Data,
};

/// The lessons that the person has done. None is ever undone.
#[derive(Default)]
pub struct LessonsDone(pub(super) V1);

impl LessonsDone {
    /// Whether the lesson with this id is among them.
    pub fn has(&self, id: &str) -> bool {
        self.0.done.contains(id)
    }
}

impl Data for LessonsDone {
    const ITEM: Item = Item::Lessons;

    fn merge(&mut self, Self(theirs): &Self) {
        self.0.done.extend(theirs.done.iter().cloned());
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read().map(Self)
    }

    fn write(&self) -> String {
        FORMAT.write(&self.0)
    }
}
