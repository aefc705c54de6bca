//! Every run of so many points on the board, filed by what it holds, and kept up move by move.

use parlour_engine::pentet::Point;

use super::points::PointSet;

/// More than any sum of weights in a window.
const CONTENTS: usize = 64;

/// The windows of `N` points. A window's *content* is the sum of a weight for each stone in it.
pub struct Windows<const N: usize> {
    /// By axis and first point. One that leaves the board has [`CONTENTS`] added.
    contents: [[u8; Point::CELLS]; 4],
    /// By content and axis, the first points.
    starts: [[PointSet; 4]; 2 * CONTENTS],
    /// By content, how many there are.
    counts: [u16; 2 * CONTENTS],
}

impl<const N: usize> Windows<N> {
    /// Those of an empty board with these points.
    pub fn new(board: PointSet) -> Box<Self> {
        let mut windows = Box::new(Self {
            contents: [[CONTENTS as u8; Point::CELLS]; 4],
            starts: [[PointSet::default(); 4]; 2 * CONTENTS],
            counts: [0; 2 * CONTENTS],
        });
        for (axis, step) in Point::AXES.into_iter().enumerate() {
            for start in board.iter().filter(|p| board.contains(p.step((N as i16 - 1) * step))) {
                windows.contents[axis][start.index()] = 0;
                windows.starts[0][axis].insert(start);
                windows.counts[0] += 1;
            }
        }
        windows
    }

    /// Adds to each window through `point` the weight for the offset that the point has in it.
    #[inline]
    pub fn add(&mut self, point: Point, weights: [i8; N]) {
        for (axis, step) in Point::AXES.into_iter().enumerate() {
            for (offset, weight) in weights.into_iter().enumerate() {
                let start = point.step(-(offset as i16) * step);
                let content = &mut self.contents[axis][start.index()];
                let old = usize::from(*content) % (2 * CONTENTS);
                *content = content.wrapping_add_signed(weight);
                let new = usize::from(*content) % (2 * CONTENTS);
                self.starts[old][axis].toggle(start);
                self.starts[new][axis].toggle(start);
                self.counts[old] = self.counts[old].wrapping_sub(1);
                self.counts[new] = self.counts[new].wrapping_add(1);
            }
        }
    }

    pub fn count(&self, content: i8) -> usize {
        self.counts[content as usize].into()
    }

    /// Visits each of the `empty` points of each window with this content.
    #[inline]
    pub fn each_gap(&self, content: i8, empty: &PointSet, mut visit: impl FnMut(Point)) {
        if self.count(content) == 0 {
            return;
        }
        for (starts, step) in self.starts[content as usize].iter().zip(Point::AXES) {
            for start in starts.iter() {
                let points = (0..N as i16).map(|offset| start.step(offset * step));
                points.filter(|&point| empty.contains(point)).for_each(&mut visit);
            }
        }
    }
}
