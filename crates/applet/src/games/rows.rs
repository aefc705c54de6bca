//! The board of Rows, the game that only tests play.

use parlour_engine::{
    game::{Notation, Played},
    rows::{Board, Square},
    symmetry::Symmetry,
};

use crate::{
    art::{Frame, Painter, Pen, stone, wood},
    grid::{Cell, Grid},
};

const GRID: Grid = Grid { count: 3, pitch: 0.3, reach: None, symmetry: None };

pub struct Rows<'a>(pub &'a Board, pub Option<Symmetry>);

fn square(cell: Cell) -> Square {
    Square::new(cell.column, cell.row).expect("a cell of the grid")
}

impl Painter for Rows<'_> {
    fn grid(&self) -> Grid {
        Grid { symmetry: self.1, ..GRID }
    }

    fn name(&self, cell: Cell) -> Notation {
        square(cell).to_string()
    }

    fn millis(&self, _: &Played) -> f64 {
        0.0
    }

    fn paint(&self, pen: &Pen, frame: &Frame) {
        wood::paint(pen, "--walnut");
        for cell in GRID.cells() {
            let at = self.grid().centre(cell);
            pen.square(at, GRID.pitch * 0.94, GRID.pitch * 0.09).fill("--tile");
            if let Some(player) = self.0.owner(square(cell)) {
                let seat = frame.scene.setup.seat(player);
                stone::marked(pen, at, GRID.pitch * 0.35, frame.side(seat), 1.0);
            }
        }
    }
}
