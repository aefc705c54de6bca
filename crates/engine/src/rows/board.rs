//! The rules of Rows.

use std::{cmp::Ordering, fmt};

use crate::game::{Notation, Outcome, Played, Player, Position, Refusal, quoted};

/// Rows, then columns, then the two diagonals.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A square, from `a1` at the bottom left to `c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// The square in this column and row, both counted from 0, or `None` off the board.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < 3 && row < 3).then(|| Self(row * 3 + column))
    }

    /// Reads a square's name in either case.
    pub fn read(text: &str) -> Option<Self> {
        let &[letter, digit] = text.as_bytes() else { return None };
        Self::new(letter.to_ascii_lowercase().checked_sub(b'a')?, digit.checked_sub(b'1')?)
    }

    pub(super) const fn column(self) -> u8 {
        self.0 % 3
    }

    pub(super) const fn row(self) -> u8 {
        self.0 / 3
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    owners: [Option<Player>; 9],
    points: [usize; 2],
    mover: Player,
    diagonals: bool,
}

impl Board {
    pub(super) const fn new(diagonals: bool) -> Self {
        Self { owners: [None; 9], points: [0; 2], mover: Player::First, diagonals }
    }

    /// Who has claimed `square`.
    pub const fn owner(&self, square: Square) -> Option<Player> {
        self.owners[square.0 as usize]
    }

    pub(super) const fn points(&self, player: Player) -> usize {
        self.points[player.index()]
    }

    /// How many lines a claim of the free `square` would fill.
    pub(super) fn lines_filled_by(&self, square: Square) -> usize {
        let (lines, claimed) =
            (&LINES[..if self.diagonals { 8 } else { 6 }], usize::from(square.0));
        let fills = |line: &&[usize; 3]| {
            line.contains(&claimed)
                && line.iter().all(|&at| at == claimed || self.owners[at].is_some())
        };
        lines.iter().filter(fills).count()
    }
}

impl Position for Board {
    fn to_move(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.owners.iter().all(Option::is_some).then(|| match self.points[0].cmp(&self.points[1]) {
            Ordering::Greater => Outcome::Win(Player::First),
            Ordering::Less => Outcome::Win(Player::Second),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn legal_moves(&self) -> Vec<Notation> {
        let free = Square::all().filter(|&square| self.owner(square).is_none());
        free.map(|square| square.to_string()).collect()
    }

    fn play_written(&mut self, text: &str) -> Result<Played, Refusal> {
        let square = Square::read(text.trim()).filter(|&square| self.owner(square).is_none());
        let square =
            square.ok_or_else(|| Refusal(format!("{} is not a free square.", quoted(text))))?;
        let filled = self.lines_filled_by(square);
        self.owners[usize::from(square.0)] = Some(self.mover);
        self.points[self.mover.index()] += filled;
        if filled == 0 {
            self.mover = self.mover.other();
        }
        Ok(Played::quiet(square.to_string()))
    }

    fn boxed(&self) -> Box<dyn Position> {
        Box::new(*self)
    }
}
