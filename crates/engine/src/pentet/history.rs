//! The order in which a game's first stones were played.

use super::Point;

/// It is no part of the position: boards that differ only in it are equal.
#[derive(Clone, Debug)]
pub(super) struct History([Point; Self::LONGEST]);

impl History {
    const LONGEST: usize = 64;
    pub const EMPTY: Self = Self([Point(0); Self::LONGEST]);

    /// Notes the stone that follows so many others.
    pub fn note(&mut self, plies: usize, point: Point) {
        if let Some(slot) = self.0.get_mut(plies) {
            *slot = point;
        }
    }

    /// The first so many stones, if it has room for them.
    pub fn first(&self, plies: usize) -> Option<&[Point]> {
        self.0.get(..plies)
    }
}

impl PartialEq for History {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for History {}
