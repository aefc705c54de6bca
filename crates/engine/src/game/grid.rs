//! The places of a board, as columns and rows.

use super::position::Notation;

/// A square board's places. Columns count from 0 at the left, and rows from 0 at the top.
#[derive(Clone, Copy)]
pub struct Grid {
    /// Places on a side.
    pub size: u8,
    /// The name of a column and a row from the bottom.
    pub(crate) name: fn([u8; 2]) -> Notation,
    /// The column, and the row from the bottom, that a name has on a large enough board.
    pub(crate) read: fn(&str) -> Option<[u8; 2]>,
}

impl Grid {
    /// The name of the place in this column and row, if the board has one.
    pub fn place(&self, [column, row]: [u8; 2]) -> Option<Notation> {
        (column.max(row) < self.size).then(|| (self.name)([column, self.size - 1 - row]))
    }

    /// The column and row of the place with this name, in either case.
    pub fn locate(&self, place: &str) -> Option<[u8; 2]> {
        let [column, row] = (self.read)(place)?;
        (column.max(row) < self.size).then(|| [column, self.size - 1 - row])
    }

    /// A place's name in its standard spelling, if the board has that place.
    pub fn spell(&self, place: &str) -> Option<Notation> {
        self.place(self.locate(place)?)
    }

    /// Every place, row by row from the top left.
    pub fn places(self) -> impl Iterator<Item = Notation> {
        (0..self.size).flat_map(move |row| (0..self.size).filter_map(move |c| self.place([c, row])))
    }
}
