//! A position as two sets of points: what a win is filed under, and what its zone is worked out from.

use std::hash::BuildHasher;

use parlour_engine::{
    pentet::{Board, CaptureRule, Cell, Colour, Point},
    symmetry::Symmetry,
};
use parlour_proof::{IDENTITY, Layout, image};
use rustc_hash::FxBuildHasher;

use crate::master::{field::STEPS, grid::Points};

pub(super) const ATTACKER: Colour = Colour::First;
pub(super) const DEFENDER: Colour = Colour::Second;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stones {
    colours: [Points; 2],
    pub pairs: [u8; 2],
}

/// The set that `symmetry` makes of `points`.
pub(super) fn images(points: &Points, symmetry: Symmetry, size: u8) -> Points {
    let mut images = Points::default();
    points.each(|point| images.insert(image(point, symmetry, size)));
    images
}

impl Stones {
    pub fn new(layout: &Layout) -> Self {
        let mut stones = Self { pairs: layout.pairs, ..Self::default() };
        for (set, points) in stones.colours.iter_mut().zip(&layout.stones) {
            points.iter().for_each(|&point| set.insert(point));
        }
        stones
    }

    /// Those of a game of Pente in which this colour attacks.
    pub fn seen_by(attacker: Colour, board: &Board) -> Self {
        let pairs = [attacker, attacker.other()].map(|colour| board.pairs(colour));
        let mut stones = Self { pairs, ..Self::default() };
        for (point, colour) in board.stones() {
            stones.colours[usize::from(colour != attacker)].insert(point);
        }
        stones
    }

    pub fn layout(&self) -> Layout {
        let mut layout = Layout { pairs: self.pairs, ..Layout::default() };
        for (set, points) in self.colours.iter().zip(&mut layout.stones) {
            set.each(|point| points.push(point));
        }
        layout
    }

    pub const fn of(&self, colour: Colour) -> &Points {
        &self.colours[colour.index()]
    }

    /// The points of `board` that have no stone.
    pub fn empty(&self, board: &Points) -> Points {
        board.without(self.of(ATTACKER)).without(self.of(DEFENDER))
    }

    /// The position after a stone on an empty point.
    pub fn after(&self, point: Point, colour: Colour) -> Self {
        let mut after = self.clone();
        after.colours[colour.index()].insert(point);
        let cell = |place| {
            let owner = Colour::BOTH.into_iter().find(|&owner| self.of(owner).contains(place));
            owner.map_or(Cell::Empty, Cell::Stone)
        };
        for step in STEPS {
            if !self.of(colour.other()).contains(point.step(step)) {
                continue;
            }
            let taken = CaptureRule::PENTE.taken(colour, |n| cell(point.step(n * step)));
            for n in 1..=taken {
                after.colours[colour.other().index()].remove(point.step(n * step));
            }
            after.pairs[colour.index()] += u8::from(taken > 0);
        }
        after
    }

    pub fn image(&self, symmetry: Symmetry, size: u8) -> Self {
        if symmetry == IDENTITY {
            return self.clone();
        }
        Self { colours: self.colours.each_ref().map(|set| images(set, symmetry, size)), ..*self }
    }

    /// Whether `colour` has won by captures.
    pub const fn has_taken_enough(&self, colour: Colour) -> bool {
        2 * self.pairs[colour.index()] >= CaptureRule::PENTE.stones_to_win()
    }

    /// How near these points come to the attacker's stones.
    pub fn distance(&self, points: &Points) -> u8 {
        let mut least = u8::MAX;
        points
            .each(|point| self.of(ATTACKER).each(|stone| least = least.min(stone.distance(point))));
        least
    }

    /// A hash of all but the defender's stones.
    pub fn attack_key(&self) -> u64 {
        FxBuildHasher.hash_one((&self.of(ATTACKER).0, self.pairs))
    }

    /// A bit for each of the defender's stones. Some points share one.
    pub fn defence_bits(&self) -> u64 {
        let rows = (0..).zip(&self.of(DEFENDER).0);
        rows.fold(0, |bits, (row, &points)| bits | u64::from(points).rotate_left(11 * row))
    }

    /// The defender's stones that this position has beyond `start`, if it differs in nothing else.
    pub fn beyond(&self, start: &Self) -> Option<Points> {
        let is_same = self.pairs == start.pairs
            && self.of(ATTACKER) == start.of(ATTACKER)
            && start.of(DEFENDER).without(self.of(DEFENDER)).is_empty();
        is_same.then(|| self.of(DEFENDER).without(start.of(DEFENDER)))
    }
}
