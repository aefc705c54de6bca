//! The eight symmetries of a square board: its four turns, and their mirror images.

/// One way to lay a square board on itself.
///
/// ```
/// use parlour_engine::symmetry::Symmetry;
///
/// let corners = Symmetry::ALL.map(|symmetry| symmetry.on_board([0, 0], 5));
/// assert_eq!(corners[..4], [[0, 0], [4, 0], [0, 4], [4, 4]]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// How many there are.
    pub const COUNT: usize = 8;

    /// Every one, the identity first. Seeded choices and keys depend on this order.
    pub const ALL: [Self; Self::COUNT] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Its index in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Where it takes a point that is so many columns and rows from the centre.
    pub const fn about_centre(self, [x, y]: [i32; 2]) -> [i32; 2] {
        let x = if self.0 & 1 == 0 { x } else { -x };
        let y = if self.0 & 2 == 0 { y } else { -y };
        if self.0 & 4 == 0 { [x, y] } else { [y, x] }
    }

    /// Where it takes a column and a row of a board with `size` of each.
    pub const fn on_board(self, [column, row]: [u8; 2], size: u8) -> [u8; 2] {
        // In half steps, the centre is a whole number on a board of any size.
        let last = size as i32 - 1;
        let [x, y] = self.about_centre([2 * column as i32 - last, 2 * row as i32 - last]);
        [((x + last) / 2) as u8, ((y + last) / 2) as u8]
    }

    /// The one that undoes it.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self.0 {
            // The two quarter turns undo each other, and each of the rest undoes itself.
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn they_are_the_four_turns_and_their_mirror_images() {
        for size in [4, 5, 19] {
            let turn = |&[x, y]: &[u8; 2]| Some([size - 1 - y, x]);
            let turns = std::iter::successors(Some([1, 0]), turn).take(4);
            let expected: BTreeSet<_> = turns.flat_map(|[x, y]| [[x, y], [y, x]]).collect();
            assert_eq!(expected.len(), Symmetry::COUNT);
            assert_eq!(BTreeSet::from(Symmetry::ALL.map(|s| s.on_board([1, 0], size))), expected);
        }
    }

    #[test]
    fn each_is_undone_by_its_inverse() {
        for symmetry in Symmetry::ALL {
            assert_eq!(symmetry.inverse().about_centre(symmetry.about_centre([2, -7])), [2, -7]);
        }
    }
}
