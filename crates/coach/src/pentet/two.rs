//! Open twos: stones in line that one more would make an open three.

use parlour_engine::pentet::{Board, Cell, Point, Run, Shape};

use super::threat::stays;

/// The stones of an open three are at most so many steps apart.
const SPAN: i16 = 3;

/// An open two that a new stone makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenTwo {
    /// Its other stone.
    pub partner: Point,
    /// The nearest point on which a third would make an open three.
    pub third: Point,
}

impl OpenTwo {
    /// Those that the side to move makes by a stone on `point`, which must be a legal move.
    pub(super) fn made_by(board: &Board, point: Point) -> Vec<Self> {
        let (mut after, colour) = (board.clone(), board.turn());
        after.play_unchecked(point);
        let along = |axis: i16| {
            let makes = |at, run| Shape::along(&[axis], &after, at, colour).best() == run;
            let near = || (1..=SPAN).flat_map(|n| [n, -n]).map(|n| point.step(n * axis));
            let grown = |partner: Point| {
                let is_third = |&at: &Point| {
                    after.check(at).is_ok()
                        && i16::from(at.distance(partner)) <= SPAN
                        && makes(at, Run::OpenThree)
                };
                let thirds = near().filter(is_third);
                let third = thirds.min_by_key(|at| at.distance(point) + at.distance(partner))?;
                Some(Self { partner, third })
            };
            // A line is not open if a stone would poof somewhere in it.
            let mut line = (-SPAN - 1..=SPAN + 1).map(|n| point.step(n * axis));
            let poofs = |at| after.cell(at) == Cell::Empty && !stays(&after, at, colour);
            let is_two =
                after.stone(point).is_some() && makes(point, Run::OpenTwo) && !line.any(poofs);
            near().filter(|&at| is_two && after.stone(at) == Some(colour)).find_map(grown)
        };
        Point::AXES.into_iter().filter_map(along).collect()
    }
}
