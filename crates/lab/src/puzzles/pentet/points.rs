//! A set of points.

use std::ops::BitOrAssign;

use parlour_engine::pentet::Point;

const WORDS: usize = Point::CELLS / 64;

#[derive(Clone, Copy, Default)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    pub fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    pub fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.index() % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        let (mut index, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                index += 1;
                bits = *self.0.get(index)?;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Point((64 * index + bit) as u16))
        })
    }
}

impl BitOrAssign for PointSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }
}
