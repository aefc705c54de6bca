//! How much of the game some claims settle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use parlour_engine::{
    pentet::{Board, Point, Rules},
    symmetry::Symmetry,
};

use crate::{Claim, image};

/// What is proved about each second move of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    size: u8,
    /// One of each set of second moves that are images of each other, the nearest first.
    pub second_moves: Vec<SecondMove>,
}

/// A second move, which stands for all its images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecondMove {
    /// Its image on or below the diagonal, in the upper right quarter of the board.
    pub point: Point,
    /// How many second moves it stands for.
    pub images: usize,
    /// What is proved about it.
    pub standing: Standing,
}

/// What is proved about a second move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It loses, in a game of at most so many moves.
    Lost(u16),
    /// After this third move, so many of the replies lose.
    Begun(Point, usize),
    /// Nothing.
    Untouched,
}

impl Coverage {
    /// It takes the claims on trust: give it only those that have been checked.
    pub fn new<'a>(size: u8, claims: impl IntoIterator<Item = &'a Claim>) -> Self {
        let mut lengths: BTreeMap<Point, u16> = BTreeMap::new();
        let mut replies: BTreeMap<[Point; 2], BTreeSet<Point>> = BTreeMap::new();
        for claim in claims {
            for symmetry in Symmetry::ALL {
                let image = |&point: &Point| image(point, symmetry, size);
                match claim.moves.iter().map(image).collect::<Vec<_>>()[..] {
                    [_, second] => _ = lengths.insert(second, claim.length),
                    [_, second, third, reply] => {
                        replies.entry([second, third]).or_default().insert(reply);
                    }
                    _ => {}
                }
            }
        }
        let board = Board::new(Rules::pente(size, false));
        let mut second_moves = Vec::new();
        for column in size / 2 + 1..size {
            for point in (size / 2..=column).map(|row| Point::new(column, row)) {
                let begun = replies.iter().filter(|([second, _], _)| *second == point);
                let begun = begun.max_by_key(|(_, replies)| replies.len());
                let standing = match (lengths.get(&point), begun) {
                    (Some(&length), _) => Standing::Lost(length),
                    (_, Some((&[_, third], replies))) => Standing::Begun(third, replies.len()),
                    _ => Standing::Untouched,
                };
                let images = Symmetry::ALL.map(|symmetry| image(point, symmetry, size));
                let images = BTreeSet::from(images).len();
                second_moves.push(SecondMove { point, images, standing });
            }
        }
        let counted: usize = second_moves.iter().map(|second| second.images).sum();
        assert_eq!(counted + 1, board.points().count(), "the board has a middle point");
        Self { size, second_moves }
    }

    /// The second moves that lose.
    pub fn lost(&self) -> impl Iterator<Item = &SecondMove> {
        self.second_moves.iter().filter(|second| matches!(second.standing, Standing::Lost(_)))
    }

    /// The most moves that a game can take, if every second move loses.
    pub fn length(&self) -> Option<u16> {
        self.second_moves.iter().try_fold(0, |longest, second| match second.standing {
            Standing::Lost(length) => Some(length.max(longest)),
            _ => None,
        })
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, points) = (self.size, usize::from(self.size).pow(2));
        let centre = Point::new(size / 2, size / 2);
        writeln!(f, "Pente on {size}×{size} without Tournament Rules, after {centre}.")?;
        writeln!(f, "Each second move stands for its mirror images and rotations too.")?;
        let mut untouched = Vec::new();
        for &SecondMove { point, standing, .. } in &self.second_moves {
            let name = point.to_string();
            match standing {
                Standing::Lost(length) => {
                    writeln!(f, "  {name:<4} proved: the first player wins by move {length}")?;
                }
                Standing::Begun(third, replies) => writeln!(
                    f,
                    "  {name:<4} open: after {third}, {replies} of {} replies are proved to lose",
                    points - 3
                )?,
                Standing::Untouched => untouched.push(name),
            }
        }
        if !untouched.is_empty() {
            writeln!(f, "  Open, with nothing proved: {}", untouched.join(" "))?;
        }
        match self.length() {
            Some(length) => {
                write!(f, "Solved: the first player wins against every defence by move {length}.")
            }
            None => write!(
                f,
                "Not solved: {} of {} distinct second moves are proved to lose ({} of all {}).",
                self.lost().count(),
                self.second_moves.len(),
                self.lost().map(|second| second.images).sum::<usize>(),
                points - 1
            ),
        }
    }
}
