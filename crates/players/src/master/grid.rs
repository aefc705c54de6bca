//! Stones, and the four line patterns of every point.

use parlour_engine::pentet::{Cell, Colour, Point};

use super::pattern::{self, PLACES, REACH};

/// The points whose patterns a stone changes, itself first, as steps from it.
pub const STAR: [i16; 33] = {
    let mut steps = [0; 33];
    let mut i = 0;
    while i < 32 {
        let distance = (i % 4 + 1) as i16;
        steps[i + 1] = Point::AXES[i / 8] * if i % 8 < 4 { distance } else { -distance };
        i += 1;
    }
    steps
};

/// A set of points: a word for each row of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points(pub(super) [u32; Point::STRIDE]);

impl Points {
    /// Whether it has this one.
    pub const fn contains(&self, point: Point) -> bool {
        self.0[point.index() / Point::STRIDE] >> (point.index() % Point::STRIDE) & 1 == 1
    }

    /// Adds one.
    pub const fn insert(&mut self, point: Point) {
        self.0[point.index() / Point::STRIDE] |= 1 << (point.index() % Point::STRIDE);
    }

    pub(super) const fn remove(&mut self, point: Point) {
        self.0[point.index() / Point::STRIDE] &= !(1 << (point.index() % Point::STRIDE));
    }

    /// Takes one of them out.
    pub fn pop(&mut self) -> Option<Point> {
        let (index, row) = self.0.iter().enumerate().find(|(_, row)| **row != 0)?;
        let point = Point((index * Point::STRIDE) as u16 + row.trailing_zeros() as u16);
        self.remove(point);
        Some(point)
    }

    const fn toggle(&mut self, point: Point) {
        self.0[point.index() / Point::STRIDE] ^= 1 << (point.index() % Point::STRIDE);
    }

    pub(super) fn within(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(row, other)| *row &= other);
        self
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row |= other);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub(super) fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(row, other)| *row &= !other);
        self
    }

    /// Visits each, in order.
    #[inline(always)]
    pub fn each(&self, mut visit: impl FnMut(Point)) {
        for (index, rows) in self.0.as_chunks::<2>().0.iter().enumerate() {
            let mut bits = u64::from(rows[0]) | u64::from(rows[1]) << 32;
            while bits != 0 {
                visit(Point(index as u16 * 64 + bits.trailing_zeros() as u16));
                bits &= bits - 1;
            }
        }
    }
}

/// A board that knows no rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    patterns: [[u16; 4]; Point::CELLS],
    board: Points,
    stones: Points,
}

impl Grid {
    /// An empty one.
    pub fn new(size: u8) -> Self {
        let mut board = Points::default();
        (0..size).for_each(|row| (0..size).for_each(|file| board.insert(Point::new(file, row))));
        // A cell of the margin looks taken, so it never has tactics and needs no test in an update.
        let mut patterns = [[1; 4]; Point::CELLS];
        board.each(|point| {
            let room = |step: i16| {
                (1..=REACH as i16).filter(|n| board.contains(point.step(n * step))).count()
            };
            patterns[point.index()] = Point::AXES.map(|a| pattern::blank(room(-a), room(a)));
        });
        Self { patterns, board, stones: Points::default() }
    }

    /// The patterns of a point, along each axis.
    pub const fn patterns(&self, point: Point) -> [u16; 4] {
        self.patterns[point.index()]
    }

    /// An entry of some table for each of a point's patterns.
    #[inline(always)]
    pub fn look_up<T>(&self, point: Point, entry: impl Fn(usize) -> T) -> [T; 4] {
        let [a, b, c, d] = self.patterns(point);
        [entry(a.into()), entry(b.into()), entry(c.into()), entry(d.into())]
    }

    /// Whether a point is on it, and not in the margin.
    pub const fn on_board(&self, point: Point) -> bool {
        self.board.contains(point)
    }

    pub(super) const fn is_empty(&self, point: Point) -> bool {
        self.on_board(point) && !self.stones.contains(point)
    }

    #[inline(always)]
    pub(super) const fn holds(&self, point: Point, colour: Colour) -> bool {
        self.stones.contains(point) && self.patterns(point)[0] % 3 == pattern::digit(colour) as u16
    }

    #[inline]
    pub(super) const fn cell(&self, point: Point) -> Cell {
        if self.stones.contains(point) {
            pattern::cell((self.patterns(point)[0] % 3) as u8)
        } else if self.on_board(point) {
            Cell::Empty
        } else {
            Cell::Margin
        }
    }

    /// Puts down `colour`'s stone, or lifts it if it is there. `changed` gets each new pattern.
    #[inline(always)]
    pub fn toggle(&mut self, point: Point, colour: Colour, mut changed: impl FnMut(Point, u16)) {
        let digit = u16::from(pattern::digit(colour));
        let change = if self.stones.contains(point) { digit.wrapping_neg() } else { digit };
        self.stones.toggle(point);
        for (axis, &step) in Point::AXES.iter().enumerate() {
            for (place, worth) in PLACES.into_iter().enumerate() {
                let seer = point.step((REACH as i16 - place as i16) * step);
                let pattern = &mut self.patterns[seer.index()][axis];
                *pattern = pattern.wrapping_add(change.wrapping_mul(worth));
                changed(seer, *pattern);
            }
        }
    }

    pub(super) fn is_full(&self) -> bool {
        // One row nearly always tells.
        self.stones.0[Point::MARGIN] == self.board.0[Point::MARGIN] && self.stones == self.board
    }

    pub(super) fn empty(&self) -> Points {
        self.board.without(&self.stones)
    }

    /// The empty points within two steps of a stone, or three along a line.
    pub fn near(&self) -> Points {
        let stones = &self.stones.0;
        let mut near = self.empty();
        for row in 4..28 {
            let both = |n: usize| stones[row - n] | stones[row + n];
            let band = stones[row] | both(1) | both(2);
            let outer = stones[row] | both(3);
            near.0[row] &= band
                | band << 1
                | band >> 1
                | band << 2
                | band >> 2
                | outer
                | outer << 3
                | outer >> 3;
        }
        near
    }
}
