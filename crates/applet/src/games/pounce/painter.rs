//! Pounce's board: inlaid tiles, blocks that rise out of them, and two cats that leap.

use parlour_engine::{
    game::{Notation, Played},
    pounce::{Board, Ending, Square},
    symmetry::Symmetry,
};

use super::cat::{Cat, Mood};
use crate::{
    art::{Frame, Painter, Pen, Sprite, backdrop, ease, marker_of, wood},
    grid::{Cell, Grid, Xy},
};

const GRID: Grid = Grid { count: 5, pitch: 0.178, reach: None, symmetry: None };
const TILE: f64 = GRID.pitch * 0.955;
const CORNER: f64 = GRID.pitch * 0.07;
const PIECE: f64 = GRID.pitch * 0.35;
/// Milliseconds for a cat to crouch, to leap, and to settle.
const CROUCH: f64 = 70.0;
const LEAP: f64 = 260.0;
const SETTLE: f64 = 130.0;

pub struct Pounce<'a>(pub &'a Board, pub Option<Symmetry>);

fn square(cell: Cell) -> Square {
    Square::new(cell.column, cell.row).expect("a cell of the grid")
}

/// Rises from 0 to 1 and falls back, as `part` goes from 0 to 1.
fn arch(part: f64) -> f64 {
    let part = part.clamp(0.0, 1.0);
    4.0 * part * (1.0 - part)
}

fn tiles(pen: &Pen, grid: Grid) {
    wood::paint(pen, "--walnut");
    pen.square(Xy(0.5, 0.5), GRID.pitch * 5.0 + 0.008, CORNER * 1.5).fill("#00000073");
    for cell in GRID.cells() {
        let colour = if (cell.column + cell.row) % 2 == 0 { "--tile-alt" } else { "--tile" };
        let draw = |pen: &Pen| {
            let bevel = [
                (0.0, "#ffffff73"),
                (0.025, "#ffffff0f"),
                (0.965, "#4a24080a"),
                (1.0, "#4a240859"),
            ];
            pen.square(Xy(0.5, 0.5), 1.0, CORNER / TILE).fill(colour);
            pen.shade(Xy(0.5, 0.0), Xy(0.5, 1.0), &bevel);
        };
        Sprite { name: "tile", colour, variant: 0, draw: &draw }.paint(
            pen,
            GRID.centre(cell),
            TILE,
        );
    }
    let [across, up] =
        grid.labels(|index| [char::from(b'a' + index).into(), (index + 1).to_string()]);
    let across = across.into_iter().map(|(x, name)| (Xy(x, 0.974), name));
    let labels = across.chain(up.into_iter().map(|(y, name)| (Xy(0.026, y), name)));
    pen.texts(0.027_f64.max(9.0 * pen.pixel), "--on-walnut", &labels.collect::<Vec<_>>());
}

/// A block, seen from the front and above, `risen` of the way out of its tile.
fn block(pen: &Pen, at: Xy, risen: f64) {
    let (side, height) = (TILE * 0.9, TILE * 0.17 * risen);
    let depth = side - TILE * 0.1;
    let foot = at.plus(0.0, TILE * 0.05);
    let top = foot.plus(0.0, -height);
    pen.faintly(risen * 3.0, || {
        pen.plate(foot.plus(height * 0.12, height * 0.14), side * 1.03, depth * 1.03, CORNER * 1.6);
        pen.fill("#1a0d0047");
        pen.plate(foot.toward(top, 0.5), side, depth + height, CORNER * 1.3).fill("--block");
        pen.plate(top, side, depth, CORNER * 1.3).fill("--block-top");
        let light =
            [(0.0, "#ffffff38"), (0.04, "#ffffff14"), (0.96, "#0000001a"), (1.0, "#ffffff2e")];
        pen.shade(top.plus(0.0, -depth / 2.0), top.plus(0.0, depth / 2.0), &light);
    });
}

/// Bars over a cat that is trapped.
fn cage(pen: &Pen, at: Xy) {
    let half = TILE * 0.44;
    for across in [-0.6, -0.2, 0.2, 0.6].map(|part| part * half) {
        pen.path(&[at.plus(across, -half), at.plus(across, half)])
            .stroke("--block-top", PIECE * 0.08);
    }
    pen.square(at, 2.0 * half, CORNER).stroke("--block-top", PIECE * 0.13);
}

impl Pounce<'_> {
    fn centre(&self, square: Square) -> Xy {
        self.grid().centre(Cell { column: square.column(), row: square.row() })
    }

    /// Dots on the squares that a person may go to, and a ring round a cat to pounce on.
    fn offers(&self, pen: &Pen, frame: &Frame) {
        let Some(seat) = frame.chooser else { return };
        let prey = self.0.piece(self.0.to_move().other());
        for to in self.0.moves() {
            let at = self.centre(to);
            if Some(to) == prey {
                pen.square(at, TILE * 0.93, CORNER).stroke(marker_of(seat), PIECE * 0.13);
            } else if frame.indicators.hover.map(square) == Some(to) {
                let mood = Mood::Watching(prey.map_or(at, |it| self.centre(it)));
                pen.faintly(0.5, || Cat::sitting(frame.side(seat), at, PIECE, mood).paint(pen));
            } else {
                pen.circle(at, PIECE * 0.2).fill(marker_of(seat));
            }
        }
    }

    /// The cat that moved last, on its way from `from` to `to`.
    fn leaper(&self, frame: &Frame, from: Option<Xy>, to: Xy, other: Option<Xy>) -> Cat {
        let time = frame.elapsed();
        let flown = ((time - CROUCH) / LEAP).clamp(0.0, 1.0);
        let squash = arch(time / CROUCH).max(arch((time - CROUCH - LEAP) / SETTLE)) * 0.16;
        let (at, height) = match from {
            Some(from) => (from.toward(to, flown), arch(flown) * (0.6 + 1.6 * from.distance(to))),
            None => (to, 1.6 * (1.0 - flown * flown)),
        };
        let has_won = self.0.outcome().is_some() && flown == 1.0;
        let mood = if has_won { Mood::Pleased } else { Mood::Watching(other.unwrap_or(at)) };
        let near = 1.0 + height * 0.14;
        let side = frame.side(frame.scene.setup.seat(self.0.to_move().other()));
        Cat { side, at, radius: PIECE, height, stretch: Xy(near + squash, near - squash), mood }
    }
}

impl Painter for Pounce<'_> {
    fn grid(&self) -> Grid {
        Grid { symmetry: self.1, ..GRID }
    }

    fn name(&self, cell: Cell) -> Notation {
        square(cell).to_string()
    }

    fn millis(&self, _: &Played) -> f64 {
        CROUCH + LEAP + SETTLE
    }

    fn knocks(&self, _: &Played) -> Vec<f64> {
        vec![CROUCH + LEAP]
    }

    fn paint(&self, pen: &Pen, frame: &Frame) {
        let (board, time) = (self.0, frame.elapsed());
        let (before, mover) = (frame.before().unwrap_or(board), board.to_move().other());
        let (left, seat) = (before.piece(mover), frame.scene.setup.seat(mover));
        let [from, to, other] = [left, board.piece(mover), before.piece(mover.other())]
            .map(|it| it.map(|square| self.centre(square)));
        let landed = ease((time - CROUCH - LEAP) / SETTLE);
        backdrop::paint(pen, "--walnut", self.grid(), |pen| tiles(pen, self.grid()));
        let Some(to) = to else { return self.offers(pen, frame) };
        let leaper = self.leaper(frame, from, to, other);
        let mark = if board.outcome().is_some() { "--gold" } else { "--last" };
        pen.faintly(landed, || _ = pen.square(to, TILE, CORNER).fill(mark));
        if let Some(from) = from {
            pen.faintly(0.3, || _ = pen.path(&[from, leaper.at]).stroke("--gold", PIECE * 0.7));
        }
        // From the back of the board to the front, so that each hides the foot of the one behind.
        let mut cells: Vec<_> = GRID.cells().collect();
        cells.sort_by(|&a, &b| self.grid().centre(a).1.total_cmp(&self.grid().centre(b).1));
        for cell in cells {
            if board.is_block(square(cell)) {
                let is_new = left == Some(square(cell));
                let risen = if is_new { ease((time - CROUCH * 2.0) / LEAP) } else { 1.0 };
                block(pen, self.grid().centre(cell), risen);
            }
        }
        if let Some(at) = other {
            let is_beaten = board.outcome().is_some() && landed > 0.0;
            let mood = if is_beaten { Mood::Beaten } else { Mood::Watching(leaper.at) };
            let mut cat = Cat::sitting(frame.side(seat.other()), at, PIECE, mood);
            if board.ending_kind() == Some(Ending::Trap) {
                cat.paint(pen);
                pen.faintly(landed, || cage(pen, at.plus(0.0, (landed - 1.0) * PIECE)));
            } else if is_beaten {
                // It is flattened, and the winner sits on top.
                cat.stretch = Xy(1.0 + 0.2 * landed, 1.0 - 0.5 * landed);
                cat.at = at.plus(0.0, PIECE * 0.5 * landed);
                cat.paint(pen);
                return Cat { height: 0.5 * landed, ..leaper }.paint(pen);
            } else {
                cat.paint(pen);
            }
        }
        pen.faintly(if from.is_some() { 1.0 } else { time / LEAP * 2.0 }, || leaper.paint(pen));
        self.offers(pen, frame);
    }
}
