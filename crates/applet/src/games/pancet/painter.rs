//! Pancet's board: four pits and a tray carved in a plank, and glass stones sown one by one.

use parlour_app::words;
use parlour_engine::{
    game::{Notation, Played, Seat},
    pancet::{Board, Pit},
    symmetry::Symmetry,
};

use super::stones::{self, Place, STEP, Stone, Stones};
use crate::{
    art::{Colour, Frame, Painter, Pen, Sprite, backdrop, colour_of, stone, wood},
    grid::{Cell, Grid, Xy},
};

const GRID: Grid = Grid { count: 2, pitch: 0.42, reach: None, symmetry: None };
const PIT: f64 = 0.168;
const STONE: f64 = 0.04;
/// The middle of the tray for stones that have left the game.
const TRAY: Xy = Xy(0.5, 0.945);
const COLOURS: [Colour; 4] = ["--bead-1", "--bead-2", "--bead-3", "--bead-4"];

/// Where stones lie in a pit, in the order that it fills, in stone radii.
const HEAP: [(f64, f64); stones::COUNT] = [
    (-1.0, 0.0),
    (1.0, 0.5),
    (0.45, -1.5),
    (-0.45, 2.0),
    (-1.6, -1.95),
    (1.65, 2.4),
    (2.45, -0.95),
    (-2.5, 1.4),
];

pub struct Pancet<'a>(pub &'a Board, pub Option<Symmetry>);

fn pit(cell: Cell) -> Pit {
    Pit::of(if cell.row == 0 { Seat::Green } else { Seat::Red })[usize::from(cell.column)]
}

fn centre(grid: Grid, wanted: Pit) -> Xy {
    grid.centre(GRID.cells().find(|&cell| pit(cell) == wanted).expect("every pit has a cell"))
}

/// Where a place is, and how large a stone looks there.
fn locate(grid: Grid, place: Place) -> (Xy, f64) {
    let heaped = |pit, index: usize, spread: f64| {
        centre(grid, pit).plus(HEAP[index].0 * STONE * spread, HEAP[index].1 * STONE * spread)
    };
    match place {
        Place::Pit(pit, index) => (heaped(pit, index, 1.0), 1.0),
        Place::Hand(pit, index) => (heaped(pit, index, 0.8).plus(0.0, -PIT * 0.72), 1.2),
        Place::Tray(index) => (TRAY.plus(0.054 * (index as f64 - 3.0), 0.0), 0.56),
    }
}

fn paint_stone(pen: &Pen, grid: Grid, index: usize, Stone { from, to, part }: Stone) {
    let ((start, small), (end, large)) = (locate(grid, from), locate(grid, to));
    let lift = part * (1.0 - part);
    let (at, size) =
        (start.toward(end, part).plus(0.0, -0.14 * lift), small + (large - small) * part);
    stone::plain(pen, at, STONE, COLOURS[(index + index / 4) % COLOURS.len()], size + lift);
}

/// Green's pits are round and Red's square, so that they differ without colour.
fn outline(pen: &Pen, at: Xy, radius: f64, seat: Seat) -> &Pen {
    match seat {
        Seat::Green => pen.circle(at, radius),
        Seat::Red => pen.square(at, 2.0 * radius, radius * 0.56),
    }
}

/// The light and shade of a hollow, which let the grain show through.
fn hollow(pen: &Pen, at: Xy, pit: Pit) {
    const RADIUS: f64 = 0.47;
    let draw = |pen: &Pen| {
        let middle = Xy(0.5, 0.5);
        let lip = [(0.0, "#00000059"), (0.5, "#80604000"), (1.0, "#ffe9c473")];
        outline(pen, middle, 0.495, pit.owner()).shade(Xy(0.35, 0.0), Xy(0.65, 1.0), &lip);
        outline(pen, middle, RADIUS, pit.owner()).fill("#1e0d0057");
        pen.glow(
            Xy(0.56, 0.62),
            0.74,
            &[(0.0, "#ffdca826"), (0.5, "#1e0d0014"), (1.0, "#120700d9")],
        );
    };
    let sprite =
        Sprite { name: "pit", colour: "--walnut", variant: pit.owner() as u8, draw: &draw };
    sprite.paint(pen, at, PIT / RADIUS);
}

/// The tray, and arrowheads between the pits that show the way of sowing.
fn carving(pen: &Pen, grid: Grid) {
    pen.plate(TRAY.plus(0.0, 0.003), 0.4, 0.066, 0.033).fill("#ffe9c43d");
    pen.plate(TRAY, 0.4, 0.066, 0.033).fill("--walnut");
    pen.shade(
        TRAY.plus(0.0, -0.033),
        TRAY.plus(0.0, 0.033),
        &[(0.0, "#120700c4"), (1.0, "#1e0d0047")],
    );
    pen.text(
        TRAY.plus(-0.25, 0.0),
        0.03_f64.max(9.0 * pen.pixel),
        "--on-walnut",
        words::board::TRAY,
    );
    let half = GRID.pitch / 2.0;
    for (across, down) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        let out = if grid.is_mirrored() { -half } else { half };
        let tip = Xy(0.5, 0.5).plus(down * out + across * 0.009, -across * out + down * 0.009);
        let wing =
            |side: f64| tip.plus((-across + down * side) * 0.018, (-down + across * side) * 0.018);
        pen.path(&[wing(1.0), tip, wing(-1.0)]).stroke("--on-walnut", 0.007);
    }
}

impl Painter for Pancet<'_> {
    fn grid(&self) -> Grid {
        Grid { symmetry: self.1, ..GRID }
    }

    fn name(&self, cell: Cell) -> Notation {
        pit(cell).to_string()
    }

    fn millis(&self, played: &Played) -> f64 {
        let sowing = self.0.sowing(Pit::read(&played.notation).expect("a move of Pancet"));
        STEP * (sowing.pits.len() + usize::from(sowing.last_leaves)) as f64
    }

    fn knocks(&self, played: &Played) -> Vec<f64> {
        (1..=(self.millis(played) / STEP) as u32).map(|step| STEP * f64::from(step)).collect()
    }

    fn paint(&self, pen: &Pen, frame: &Frame) {
        let scene = frame.scene;
        let stones = Stones::after(scene.setup.starter, &scene.moves, frame.elapsed());
        let last = scene.moves.last().and_then(|text| Pit::read(text));
        backdrop::paint(pen, "--walnut", self.grid(), |pen| {
            wood::paint(pen, "--walnut");
            carving(pen, self.grid());
            for cell in GRID.cells() {
                hollow(pen, self.grid().centre(cell), pit(cell));
            }
        });
        for cell in GRID.cells() {
            let (pit, at) = (pit(cell), self.grid().centre(cell));
            let (seat, count, outward) = (pit.owner(), stones.count(pit), (at.0 - 0.5).signum());
            outline(pen, at, PIT, seat);
            if Some(pit) == last {
                pen.faintly(0.2, || _ = pen.fill("--gold"));
            }
            if frame.chooser == Some(seat) && count > 0 {
                let is_hovered = frame.indicators.hover == Some(cell);
                pen.faintly(if is_hovered { 0.32 } else { 0.1 }, || _ = pen.fill(colour_of(seat)));
                pen.stroke("--on-walnut", 0.021).stroke(colour_of(seat), 0.014);
            } else {
                pen.stroke(colour_of(seat), 0.006);
            }
            let beside = at.plus(outward * (PIT + 0.064), 0.0);
            let letter = if Some(pit) == last { "--gold" } else { "--on-walnut" };
            pen.text(
                beside.plus(0.0, -0.04),
                0.034_f64.max(10.0 * pen.pixel),
                letter,
                &pit.to_string(),
            );
            pen.text(beside.plus(0.0, 0.022), 0.068, "--on-piece", &count.to_string());
        }
        for is_moving in [false, true] {
            let all = stones.0.into_iter().enumerate();
            for (index, stone) in all.filter(|(_, stone)| stone.is_moving() == is_moving) {
                paint_stone(pen, self.grid(), index, stone);
            }
        }
    }
}
