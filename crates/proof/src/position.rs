//! The checker's position: plain cells, on which the engine's referee rules.

use std::ops::Range;

use parlour_engine::{
    pentet::{Account, Board, Cell, Colour, PlayRule, Point, Rules, Ruling},
    symmetry::Symmetry,
};

use crate::{Cause, Layout, image};

pub(crate) const ATTACKER: Colour = Colour::First;
pub(crate) const DEFENDER: Colour = Colour::Second;

/// The cells from the first point of the largest board to the end of its last row.
pub(crate) const SPAN: Range<usize> = {
    let first = Point::new(0, 0).index();
    first..first + 21 * Point::STRIDE
};

/// It has no turn, because a proof lets the defender pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub cells: [Cell; Point::CELLS],
    pub account: Account,
    pub size: u8,
}

impl Position {
    pub fn of(board: &Board) -> Self {
        let cells = std::array::from_fn(|index| board.cell(Point(index as u16)));
        Self { cells, account: board.account(), size: board.size() }
    }

    pub fn empty(size: u8) -> Self {
        Self::of(&Board::new(Rules::pente(size, false)))
    }

    /// This empty board, with `layout` on it.
    pub fn with(&self, layout: &Layout) -> Result<Self, Cause> {
        let mut position = self.clone();
        position.account.taken = layout.pairs.map(|pairs| pairs.saturating_mul(2));
        for (stones, colour) in layout.stones.iter().zip(Colour::BOTH) {
            for &point in stones {
                if position.cell(point) != Cell::Empty {
                    return Err(Cause::NotEmpty(point));
                }
                position.cells[point.index()] = Cell::Stone(colour);
            }
        }
        Ok(position)
    }

    pub fn layout(&self) -> Layout {
        let stones = Colour::BOTH.map(|colour| self.points_with(Cell::Stone(colour)).collect());
        Layout { stones, pairs: self.account.taken.map(|stones| stones / 2) }
    }

    pub const fn cell(&self, point: Point) -> Cell {
        self.cells[point.index()]
    }

    pub fn points_with(&self, cell: Cell) -> impl Iterator<Item = Point> {
        points_where(move |index| self.cells[index] == cell)
    }

    /// All that would come of a stone on the empty `point`.
    pub fn judge(&self, point: Point, colour: Colour) -> Ruling {
        PlayRule::PENTE.judge(&|place| self.cell(place), self.account, point, colour)
    }

    /// Plays a stone, and says whether it has won.
    pub fn play(&mut self, point: Point, colour: Colour) -> Result<bool, Cause> {
        if self.cell(point) != Cell::Empty {
            return Err(Cause::NotEmpty(point));
        }
        let ruling = self.judge(point, colour);
        self.cells[point.index()] = Cell::Stone(colour);
        for stone in ruling.captures.stones() {
            self.cells[stone.index()] = Cell::Empty;
        }
        self.account = ruling.account;
        Ok(ruling.winner == Some(colour))
    }

    pub fn image(&self, symmetry: Symmetry) -> Self {
        let mut turned = self.clone();
        for point in points_where(|index| self.cells[index] != Cell::Margin) {
            turned.cells[image(point, symmetry, self.size).index()] = self.cell(point);
        }
        turned
    }
}

/// The cells of [`SPAN`] whose index passes a test. Few do as a rule, so it tests a row at a time.
pub(crate) fn points_where(test: impl Fn(usize) -> bool) -> impl Iterator<Item = Point> {
    let rows = SPAN.step_by(Point::STRIDE).map(|start| start..start + Point::STRIDE);
    let (mut rows, mut row) = (rows, 0..0);
    std::iter::from_fn(move || {
        loop {
            if let Some(index) = row.find(|&index| test(index)) {
                return Some(Point(index as u16));
            }
            row = rows.find(|row| row.clone().fold(false, |any, index| any | test(index)))?;
        }
    })
}
