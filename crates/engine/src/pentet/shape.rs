//! What one stone would make, read straight off the board.
//!
//! This is all that Naive, Smart and the advice know of Pentet. It needs no tables, so the page
//! can use it without carrying the search.

use super::{Board, Point, board::Cell};
use crate::game::Player;

/// The best that a stone makes along one axis, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Run {
    /// There is no room for five.
    Dead,
    /// The stone alone, with room for five.
    One,
    /// Two of a possible five.
    Two,
    /// One move from an open three.
    OpenTwo,
    /// One move from a four.
    Three,
    /// One move from an open four.
    OpenThree,
    /// One point would make five.
    Four,
    /// Either of two points would make five.
    OpenFour,
    /// Five or more in line.
    Five,
}

/// What a stone makes on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    /// Along each axis, the best first.
    pub runs: [Run; 4],
    /// Enemy pairs that it takes.
    pub takes: u8,
    /// Enemy pairs that it threatens to take.
    pub threatens: u8,
    /// Pairs that it makes which the enemy could take at once.
    pub exposes: u8,
    /// Pairs that it makes with both ends free, which the enemy could threaten.
    pub loose: u8,
}

impl Shape {
    /// The shape that a stone of `player` makes on `point`, whatever stands there now.
    pub fn of(board: &Board, point: Point, player: Player) -> Self {
        let (own, enemy) = (Cell::Stone(player), Cell::Stone(player.other()));
        let mut shape = Self { runs: [Run::Dead; 4], takes: 0, threatens: 0, exposes: 0, loose: 0 };
        for axis in Point::AXES {
            // Bit 5 is the point itself.
            let (mut stones, mut free) = (1 << 5, 0);
            for step in [axis, -axis] {
                let at = |n: i16| board.cell(point.step(n * step));
                let takes = at(1) == enemy && at(2) == enemy && at(3) == own;
                for n in 1..=5 {
                    let bit = 1 << (5 + n * step.signum());
                    match at(n) {
                        cell if cell == own => stones |= bit,
                        cell if cell == Cell::Empty || (takes && n < 3) => free |= bit,
                        _ => break,
                    }
                }
                shape.takes += u8::from(takes);
                shape.threatens +=
                    u8::from(at(1) == enemy && at(2) == enemy && at(3) == Cell::Empty);
                if at(1) == own {
                    let behind_is_taken = at(-1) == enemy && at(-2) == enemy && at(-3) == own;
                    let ends = [if behind_is_taken { Cell::Empty } else { at(-1) }, at(2)];
                    shape.exposes += u8::from(ends.contains(&enemy) && ends.contains(&Cell::Empty));
                    shape.loose += u8::from(ends == [Cell::Empty; 2]);
                }
            }
            shape.keep(Run::of(stones, free));
        }
        shape
    }

    /// Inserts a run in its place in the order.
    fn keep(&mut self, mut run: Run) {
        for kept in &mut self.runs {
            if run > *kept {
                std::mem::swap(kept, &mut run);
            }
        }
    }

    /// The best of its runs.
    pub const fn best(self) -> Run {
        self.runs[0]
    }

    /// Whether it forces an answer in two lines at once.
    pub fn forks(self) -> bool {
        self.runs[1] >= Run::OpenThree
    }
}

impl Run {
    /// Names the run through bit 5, given the own and the empty cells of its line.
    fn of(stones: u16, free: u16) -> Self {
        let (mut best, mut fifths) = (Self::Dead, 0_u16);
        for start in 1..=5 {
            let five = 0b11111 << start;
            if (stones | free) & five != five {
                continue;
            }
            // Open: these five cells and the one before them have free ends round the stone.
            let ends = 0b10_0001 << (start - 1);
            let open = start > 1 && free & ends == ends;
            best = best.max(match (stones & five).count_ones() {
                1 => Self::One,
                2 if open => Self::OpenTwo,
                2 => Self::Two,
                3 if open => Self::OpenThree,
                3 => Self::Three,
                4 => {
                    fifths |= free & five;
                    if fifths.count_ones() > 1 { Self::OpenFour } else { Self::Four }
                }
                _ => Self::Five,
            });
        }
        best
    }
}
