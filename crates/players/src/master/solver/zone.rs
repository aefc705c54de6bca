//! The zone of a win: which extra stones of the defender leave it as it is.
//!
//! This is the zone lemma of `docs/proof.md`, worked out on sets of points. The checker has its own
//! reading of it, and refuses a proof that relies on a smaller zone than its own.

use std::ops::Range;

use parlour_engine::{pentet::Point, symmetry::Symmetry};
use parlour_proof::{IDENTITY, image};

use super::stones::{ATTACKER, DEFENDER, Stones, images};
use crate::master::{field::STEPS, grid::Points};

/// The rows of the largest board, and a few more to fill whole vectors.
const ROWS: Range<usize> = 4..28;
/// Each of [`Point::AXES`], in columns and rows.
const AXES: [(i32, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A window is five points in line, known by its axis and its middle point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Zone {
    /// The points that have no room for an extra stone, those of windows with none included.
    pub full: Points,
    /// For each axis, the windows with room for at most one, at most two and at most three.
    tight: [[Points; 3]; 4],
}

/// For each point of a row, whether `points` has the one `n` steps on along an axis.
#[inline(always)]
fn ahead(points: &Points, row: usize, axis: usize, n: i32) -> u32 {
    let (across, up) = AXES[axis];
    let bits = points.0[row.wrapping_add_signed(n as isize * up)];
    if n * across >= 0 { bits >> (n * across) } else { bits << -(n * across) }
}

/// Adds all the points of some windows.
#[inline(always)]
fn add_windows(points: &mut Points, middles: &Points, axis: usize) {
    if !middles.is_empty() {
        for row in ROWS {
            points.0[row] |= (-2..=2).fold(0, |bits, n| bits | ahead(middles, row, axis, n));
        }
    }
}

/// The points on which the defender could take a pair.
pub(super) fn captures(stones: &Stones, board: &Points) -> Points {
    let mut captures = Points::default();
    stones.of(ATTACKER).each(|stone| {
        for step in STEPS {
            if stones.of(ATTACKER).contains(stone.step(step))
                && stones.of(DEFENDER).contains(stone.step(2 * step))
            {
                captures.insert(stone.step(-step));
            }
        }
    });
    captures.within(&stones.empty(board))
}

/// Whether the defender could make five, or take a fifth pair.
pub(super) fn can_defender_win(stones: &Stones, board: &Points) -> bool {
    let mut wins = false;
    captures(stones, board)
        .each(|point| wins |= stones.after(point, DEFENDER).has_taken_enough(DEFENDER));
    let open = board.without(stones.of(ATTACKER));
    stones.of(DEFENDER).each(|stone| {
        for window in STEPS.map(|step| [0, 1, 2, 3, 4].map(|n| stone.step(n * step))) {
            let held = window.iter().filter(|&&point| stones.of(DEFENDER).contains(point));
            wins |= held.count() >= 4 && window.iter().all(|&point| open.contains(point));
        }
    });
    wins
}

impl Zone {
    /// Adds the attacker's move, and the points where a stone would be taken by it with another.
    pub fn add_attack(&mut self, stones: &Stones, point: Point) {
        self.full.insert(point);
        for step in STEPS {
            let [near, far, end] = [1, 2, 3].map(|n| point.step(n * step));
            if stones.of(ATTACKER).contains(end) {
                for (stone, gap) in [(near, far), (far, near)] {
                    let holds = |colour, place| stones.of(colour).contains(place);
                    if holds(DEFENDER, stone) && !holds(DEFENDER, gap) && !holds(ATTACKER, gap) {
                        self.full.insert(gap);
                    }
                }
            }
        }
    }

    /// Adds all that could give the defender, who is to move, a five or a new capture.
    pub fn add_defence(&mut self, stones: &Stones, board: &Points) {
        let (open, empty) = (board.without(stones.of(ATTACKER)), stones.empty(board));
        self.add_line::<0>(stones, &open, &empty);
        self.add_line::<1>(stones, &open, &empty);
        self.add_line::<2>(stones, &open, &empty);
        self.add_line::<3>(stones, &open, &empty);
    }

    fn add_line<const AXIS: usize>(&mut self, stones: &Stones, open: &Points, empty: &Points) {
        let (mut threes, tight) = (Points::default(), &mut self.tight[AXIS]);
        for row in ROWS {
            let at = |points, n| ahead(points, row, AXIS, n);
            let (mut live, mut one, mut two, mut three) = (u32::MAX, 0, 0, 0);
            for n in [-2, -1, 0, 1, 2] {
                let stone = at(stones.of(DEFENDER), n);
                (one, two, three) = (one | stone, two | one & stone, three | two & stone);
                live &= at(open, n);
            }
            threes.0[row] = live & three;
            tight[0].0[row] |= live & two;
            tight[1].0[row] |= live & one;
            tight[2].0[row] |= live;
            let pair = |n: i32| {
                at(stones.of(ATTACKER), n) & at(stones.of(ATTACKER), 2 * n) & at(empty, 3 * n)
            };
            self.full.0[row] |= empty.0[row] & (pair(1) | pair(-1));
        }
        add_windows(&mut self.full, &threes, AXIS);
    }

    pub fn add(&mut self, other: &Self) {
        self.full.add(&other.full);
        let tight = self.tight.as_flattened_mut().iter_mut();
        tight.zip(other.tight.as_flattened()).for_each(|(own, other)| own.add(other));
    }

    /// Adds the zone of the win after a pass, in which an ignored reply takes up room.
    pub fn add_pass(&mut self, pass: &Self) {
        self.full.add(&pass.full);
        for (axis, (own, [one, two, three])) in self.tight.iter_mut().zip(&pass.tight).enumerate() {
            add_windows(&mut self.full, one, axis);
            own[0].add(two);
            own[1].add(three);
            own[2].add(three);
        }
    }

    /// Whether it has room for these stones.
    pub fn admits(&self, extra: &Points) -> bool {
        extra.within(&self.full).is_empty() && (extra.count() < 2 || self.left(extra).is_some())
    }

    /// The room that these stones leave, if there is room for them.
    pub fn left(&self, extra: &Points) -> Option<Self> {
        let (mut left, mut fits) = (self.clone(), true);
        extra.each(|stone| {
            fits &= !left.full.contains(stone);
            for ([one, two, three], axis) in left.tight.iter_mut().zip(Point::AXES) {
                for middle in (-2..=2).map(|n| stone.step(n * axis)) {
                    if one.contains(middle) {
                        (-2..=2).for_each(|n| left.full.insert(middle.step(n * axis)));
                    } else if two.contains(middle) {
                        one.insert(middle);
                    } else if three.contains(middle) {
                        two.insert(middle);
                    }
                }
            }
        });
        fits.then_some(left)
    }

    /// The zone that `symmetry` makes of it.
    pub fn image(self, symmetry: Symmetry, size: u8) -> Self {
        if symmetry == IDENTITY {
            return self;
        }
        let mut zone = Self { full: images(&self.full, symmetry, size), ..Self::default() };
        let middle = Point::new(size / 2, size / 2);
        for (tight, axis) in self.tight.iter().zip(Point::AXES) {
            let [from, to] = [middle, middle.step(axis)].map(|point| image(point, symmetry, size));
            let axis = Point::AXES.iter().position(|&axis| axis as u16 == from.0.abs_diff(to.0));
            zone.tight[axis.expect("a line's image is a line")] =
                tight.each_ref().map(|middles| images(middles, symmetry, size));
        }
        zone
    }
}
