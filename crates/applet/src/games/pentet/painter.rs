//! Pentet's board: a fine grid, stones, and marks for the last move, captures, threats and the win.

use parlour_engine::{
    game::{Notation, Played, Seat},
    pentet::{self, Board, Colour, Opening, Pick, Point, ThreatKind},
    symmetry::Symmetry,
};

use super::lines;
use crate::{
    art::{Frame, Painter, Pen, Sprite, backdrop, colour_of, ease, marker_of, stone},
    grid::{Cell, Grid, Xy},
};

/// The room round the grid for coordinates, on both sides together, in pitches.
const MARGINS: f64 = 2.6;
/// A stone's radius, and how near to its point a click must be, in pitches.
const STONE: f64 = 0.46;

pub struct Pentet<'a>(pub &'a Board, pub Option<Symmetry>);

fn point(cell: Cell) -> Point {
    Point::new(cell.column, cell.row)
}

/// A dot of this radius at each point, in a seat's colour.
fn dots(pen: &Pen, seat: Seat, points: impl Iterator<Item = Xy>, radius: f64) {
    const RADIUS: f64 = 0.42;
    let draw = |pen: &Pen| _ = pen.circle(Xy(0.5, 0.5), RADIUS).fill(marker_of(seat));
    let dot = Sprite { name: "dot", colour: marker_of(seat), variant: 0, draw: &draw };
    dot.repeat(pen, points, radius / RADIUS);
}

impl Pentet<'_> {
    fn centre(&self, point: Point) -> Xy {
        self.grid().centre(Cell { column: point.column(), row: point.row() })
    }

    /// The seat that holds a colour.
    fn seat(&self, frame: &Frame, colour: Colour) -> Seat {
        frame.scene.setup.seat(self.0.holder(colour))
    }

    /// The position before the last move, if that was a stone.
    fn before_stone<'a>(&self, frame: &'a Frame) -> Option<&'a Board> {
        frame.before::<Board>().filter(|before| before.plies() < self.0.plies())
    }

    /// Where a stone may not go, and on a first visit, where it may.
    fn offers(&self, pen: &Pen, frame: &Frame) {
        let pitch = self.grid().pitch;
        if self.0.centre_is_barred() {
            let shade = |at, width: f64, height: f64| {
                pen.plate(at, width * pitch, height * pitch, pitch * 0.4);
                pen.faintly(0.17, || _ = pen.fill("--warning"));
                pen.faintly(0.7, || _ = pen.stroke("--warning", 1.5 * pen.pixel));
            };
            shade(Xy(0.5, 0.5), 5.0, 5.0);
            for out in [-3.5, 3.5].into_iter().filter(|_| self.0.rules().opening == Opening::G) {
                shade(Xy(0.5 + out * pitch, 0.5), 2.0, 1.0);
                shade(Xy(0.5, 0.5 + out * pitch), 1.0, 2.0);
            }
        }
        if let Some(seat) = frame.chooser.filter(|_| frame.is_first_visit && self.0.plies() <= 2) {
            let points = self.0.moves().map(|point| self.centre(point));
            pen.faintly(0.75, || dots(pen, seat, points, pitch * 0.097));
        }
    }

    /// The stones that the last move took fly off, and leave a trace. Those that poofed leave a cross.
    fn captured(&self, pen: &Pen, frame: &Frame) {
        let Some((before, last)) = self.before_stone(frame).zip(self.0.last()) else { return };
        let (radius, mover) = (self.grid().pitch * STONE, before.turn());
        let ruling = before.judge(last, mover);
        let lifted = ease((frame.elapsed() - LANDING) / LIFTING);
        let taken = ruling.captures.stones().map(|point| (point, mover.other()));
        for (point, colour) in taken.chain(ruling.poofs().map(|point| (point, mover))) {
            let (at, loser) = (self.centre(point), self.seat(frame, colour));
            pen.faintly(0.16, || _ = pen.circle(at, radius * 0.72).fill(colour_of(loser)));
            pen.stroke(marker_of(loser), 1.2 * pen.pixel);
            if colour == mover {
                pen.cross(at, radius * 0.4, marker_of(loser), 1.5 * pen.pixel);
                pen.circle(at, radius * (1.0 + 2.0 * lifted));
                pen.faintly((1.0 - lifted) * lifted * 4.0, || {
                    _ = pen.stroke(marker_of(loser), 2.0 * pen.pixel)
                });
            }
            if lifted < 1.0 {
                let (at, side) = (at.plus(0.0, -radius * 1.6 * lifted), frame.side(loser));
                let paint = || stone::marked(pen, at, radius, side, 1.0 + 0.6 * lifted);
                pen.faintly(1.0 - lifted * lifted, paint);
            }
        }
    }

    fn stones(&self, pen: &Pen, frame: &Frame) {
        let (board, radius) = (self.0, self.grid().pitch * STONE);
        let is_stone = self.before_stone(frame).is_some();
        let landed = if is_stone { ease(frame.elapsed() / LANDING) } else { 1.0 };
        // A five that can still be broken is a warning, and no win yet.
        let glow = if board.has_five_to_break() { "--warning" } else { "--gold" };
        for [start, end] in board.fives().iter().map(|ends| ends.map(|it| self.centre(it))) {
            pen.path(&[start, start.toward(end, ease((frame.elapsed() - LANDING) / LIFTING))]);
            pen.faintly(landed * 0.7, || _ = pen.stroke("--on-piece", radius * 3.6));
            pen.faintly(landed, || _ = pen.stroke("--last-ring", radius * 3.15));
            pen.faintly(landed, || _ = pen.stroke(glow, radius * 2.9));
        }
        let side = |point| Some(frame.side(self.seat(frame, board.stone(point)?)));
        for point in board.points().filter(|&point| Some(point) != board.last()) {
            let (Some(side), at) = (side(point), self.centre(point)) else { continue };
            if pen.viewport.nearest(at, -radius) == at {
                stone::marked(pen, at, radius, side, 1.0);
            }
        }
        if let Some((last, side)) = board.last().and_then(|last| Some((last, side(last)?))) {
            let (at, ring) = (self.centre(last), (radius * 0.17).max(1.5 * pen.pixel));
            let falling = at.plus(0.0, radius * 0.7 * (landed - 1.0));
            pen.faintly(landed * 2.0, || {
                stone::marked(pen, falling, radius, side, 1.5 - landed / 2.0)
            });
            pen.circle(at, radius + ring * 0.6);
            pen.faintly(landed * landed, || _ = pen.stroke("--last-ring", ring));
        }
    }

    /// After a swap, each stone fades from its old holder's colour.
    fn swapped(&self, pen: &Pen, frame: &Frame) {
        let fading = 1.0 - ease(frame.elapsed() / (LANDING + LIFTING));
        if fading > 0.0 && frame.scene.moves.last().is_some_and(|last| last == Pick::Swap.word()) {
            for point in self.0.points() {
                let Some(colour) = self.0.stone(point) else { continue };
                let (at, side) = (self.centre(point), frame.side(self.seat(frame, colour.other())));
                pen.faintly(fading, || {
                    stone::marked(pen, at, self.grid().pitch * STONE, side, 1.0)
                });
            }
        }
    }

    /// Rings on the points that break a five, and crosses on those where the next stone would poof.
    fn warnings(&self, pen: &Pen, seat: Seat) {
        let (board, radius) = (self.0, self.grid().pitch * STONE);
        for point in board.moves().filter(|_| board.rules().play.can_backfire()) {
            if board.has_five_to_break() && !board.backfires(point) {
                pen.circle(self.centre(point), radius * 0.8)
                    .stroke(marker_of(seat), 2.5 * pen.pixel);
            } else if board.judge(point, board.turn()).poofs().next().is_some() {
                pen.cross(self.centre(point), radius * 0.3, "--warning", 1.5 * pen.pixel);
            }
        }
    }

    /// In a close view, a dot at the edge for each stone that is beyond it.
    fn out_of_view(&self, pen: &Pen, frame: &Frame) {
        for colour in Colour::BOTH {
            let stones = self.0.stones().filter(|&(_, own)| own == colour);
            let beyond = stones
                .map(|(point, _)| self.centre(point))
                .filter(|&at| pen.viewport.nearest(at, 0.0) != at);
            let edges = beyond.map(|at| pen.viewport.nearest(at, 2.0 * pen.pixel));
            dots(pen, self.seat(frame, colour), edges, 4.0 * pen.pixel);
        }
    }

    /// A stone where the pointer is, and cross-hairs that show from under a finger.
    fn ghost(&self, pen: &Pen, frame: &Frame, seat: Seat) {
        let (grid, indicators) = (self.grid(), frame.indicators);
        if let Some(Xy(x, y)) = indicators.aim.map(|cell| grid.centre(cell)) {
            let (near, far) = (grid.origin(), 1.0 - grid.origin());
            pen.path(&[Xy(x, near), Xy(x, far)]).stroke(marker_of(seat), 2.0 * pen.pixel);
            pen.path(&[Xy(near, y), Xy(far, y)]).stroke(marker_of(seat), 2.0 * pen.pixel);
        }
        let cell = indicators.aim.or(indicators.hover).or(indicators.cursor);
        if let Some(cell) = cell.filter(|&cell| self.0.check(point(cell)).is_ok()) {
            let (at, radius) = (grid.centre(cell), grid.pitch * STONE);
            pen.faintly(0.6, || stone::marked(pen, at, radius, frame.side(seat), 1.0));
        }
    }

    /// Green's marks sit to the left of their point and red's to the right, so both can show.
    fn threats(&self, pen: &Pen, frame: &Frame) {
        let size = self.grid().pitch * 0.24;
        for threat in pentet::threats(self.0) {
            let seat = self.seat(frame, threat.by);
            let at = self
                .centre(threat.point)
                .plus(if seat == Seat::Green { -size } else { size } * 1.3, -size * 1.3);
            match threat.kind {
                ThreatKind::Win => pen.square(at, size * 1.9, 0.0),
                ThreatKind::OpenFour => {
                    pen.path(&[at.plus(-size, size), at.plus(0.0, -size), at.plus(size, size)])
                }
                ThreatKind::Capture => pen.circle(at, size * 0.8),
            }
            .fill(marker_of(seat));
        }
    }
}

/// Milliseconds for a stone to land, and then for any that it takes to go, or its line to light up.
const LANDING: f64 = 150.0;
const LIFTING: f64 = 380.0;

impl Painter for Pentet<'_> {
    fn grid(&self) -> Grid {
        let count = self.0.size();
        Grid {
            count,
            pitch: 1.0 / (f64::from(count - 1) + MARGINS),
            reach: Some(STONE),
            symmetry: self.1,
        }
    }

    fn name(&self, cell: Cell) -> Notation {
        point(cell).to_string()
    }

    fn cell(&self, notation: &str) -> Option<Cell> {
        Point::read(notation).map(|point| Cell { column: point.column(), row: point.row() })
    }

    fn millis(&self, played: &Played) -> f64 {
        let is_quiet = Point::read(&played.notation)
            .is_some_and(|point| self.0.judge(point, self.0.turn()).account == self.0.account());
        if is_quiet { LANDING } else { LANDING + LIFTING }
    }

    fn knocks(&self, _: &Played) -> Vec<f64> {
        vec![LANDING * 0.8]
    }

    fn highlights(&self) -> Vec<Xy> {
        self.0.fives().into_iter().flatten().map(|end| self.centre(end)).collect()
    }

    fn paint(&self, pen: &Pen, frame: &Frame) {
        backdrop::paint(pen, "--board", self.grid(), |pen| lines::paint(pen, self.grid()));
        self.offers(pen, frame);
        self.stones(pen, frame);
        self.captured(pen, frame);
        self.swapped(pen, frame);
        if frame.scene.overlay.analysis.is_some() {
            self.threats(pen, frame);
        }
        if frame.chooser.is_some() {
            // Whoever lays an opening lays both colours.
            let seat = self.seat(frame, self.0.turn());
            self.warnings(pen, seat);
            self.ghost(pen, frame, seat);
        }
        lines::coordinates(pen, self.grid());
        self.out_of_view(pen, frame);
    }
}
