//! Intersections and their names.

use std::fmt;

/// Column names: the alphabet without I.
const COLUMNS: &[u8; 21] = b"ABCDEFGHJKLMNOPQRSTUV";

/// An intersection, as an index into a grid with a margin round the largest board.
///
/// The margin invariant: from any point, [`Point::MARGIN`] steps in any direction stay inside the
/// grid and never reach the far edge of the board. So lines need no bounds checks and cannot wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub u16);

impl Point {
    /// Lines on a side of the largest board.
    pub(super) const LARGEST: u8 = 21;
    /// Cells round the largest board.
    pub const MARGIN: usize = 5;
    /// Cells in a row of the grid.
    pub const STRIDE: usize = 32;
    /// Cells in the grid.
    pub const CELLS: usize = Self::STRIDE * Self::STRIDE;
    /// Steps along a row, a column and the two diagonals.
    pub const AXES: [i16; 4] = [1, 32, 33, 31];

    /// The point at a column and row, both counted from 0 at the bottom left.
    ///
    /// # Panics
    /// If it is beyond the largest board.
    pub const fn new(column: u8, row: u8) -> Self {
        assert!(column < Self::LARGEST && row < Self::LARGEST);
        Self(((row as usize + Self::MARGIN) * Self::STRIDE + column as usize + Self::MARGIN) as u16)
    }

    /// Reads a name such as `K10`, in either case.
    ///
    /// ```
    /// # use parlour_engine::pentet::Point;
    /// assert_eq!(Point::read("k10"), Some(Point::new(9, 9)));
    /// assert_eq!(Point::read("I5"), None);
    /// ```
    pub fn read(text: &str) -> Option<Self> {
        let (letter, digits) = text.as_bytes().split_first()?;
        let column = COLUMNS.iter().position(|c| c.eq_ignore_ascii_case(letter))?;
        let row = match *digits {
            [units @ b'1'..=b'9'] => units - b'0',
            [tens @ b'0'..=b'2', units @ b'0'..=b'9'] => (tens - b'0') * 10 + units - b'0',
            _ => return None,
        };
        (1..=Self::LARGEST).contains(&row).then(|| Self::new(column as u8, row - 1))
    }

    /// Its column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        (self.index() % Self::STRIDE - Self::MARGIN) as u8
    }

    /// Its row, from 0 at the bottom.
    #[inline]
    pub const fn row(self) -> u8 {
        (self.index() / Self::STRIDE - Self::MARGIN) as u8
    }

    /// The letter of its column.
    pub const fn letter(self) -> char {
        COLUMNS[self.column() as usize] as char
    }

    /// How many king's steps away `other` is.
    pub fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    /// Its place in an array of [`Self::CELLS`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::CELLS
    }

    /// The cell `delta` away, which may lie in the margin.
    #[inline]
    #[must_use]
    pub const fn step(self, delta: i16) -> Self {
        Self(self.0.wrapping_add_signed(delta))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row() + 1)
    }
}
