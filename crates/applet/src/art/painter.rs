//! What a game supplies to the canvas.

use parlour_engine::game::{Notation, Played};

use super::{frame::Frame, pen::Pen};
use crate::grid::{Cell, Grid, Xy};

/// A position of one game, as it is drawn and pointed at.
pub trait Painter {
    fn grid(&self) -> Grid;

    /// The move that a click on `cell` asks for.
    fn name(&self, cell: Cell) -> Notation;

    /// Where the keyboard's cursor starts.
    fn home(&self) -> Cell {
        let middle = (self.grid().count - 1) / 2;
        Cell { column: middle, row: middle }
    }

    /// How long a move from this position takes to show.
    fn millis(&self, played: &Played) -> f64;

    /// When, in that time, something comes down on the board.
    fn knocks(&self, played: &Played) -> Vec<f64> {
        vec![self.millis(played)]
    }

    /// Places that a close view should show, beside the latest moves.
    fn highlights(&self) -> Vec<Xy> {
        Vec::new()
    }

    /// Draws the whole board, from edge to edge.
    fn paint(&self, pen: &Pen, frame: &Frame);

    /// The cell that a move names.
    fn cell(&self, notation: &str) -> Option<Cell> {
        self.grid().cells().find(|&cell| self.name(cell) == notation)
    }

    /// The centre of that cell.
    fn find(&self, notation: &str) -> Option<Xy> {
        self.cell(notation).map(|cell| self.grid().centre(cell))
    }
}
