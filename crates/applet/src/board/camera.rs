//! Which part of a fine board is in view. On a small screen it keeps close to the play.

use crate::{
    art::ease,
    dom,
    grid::{Grid, Viewport, Xy},
};

/// How far apart a finger needs the points to be, in CSS pixels.
const COMFORTABLE: f64 = 32.5;
/// The closest view shows this many lines.
const FEWEST_LINES: f64 = 6.0;
/// The room that is kept round a point in play, in pitches.
const MARGIN: f64 = 1.6;
/// The same round a whole position, which leaves room for a move beyond its last stone.
const BORDER: f64 = 1.4;
const GLIDE_MILLIS: f64 = 260.0;

pub struct Camera {
    /// Where it is, or is going.
    target: Viewport,
    /// Where it is coming from, and when it left.
    glide: Option<(Viewport, f64)>,
    /// The span that the player chose, which holds until the board is another.
    chosen: Option<f64>,
}

/// The span at which this grid is comfortable on a canvas so many CSS pixels wide.
fn close_span(grid: Grid, width: f64) -> f64 {
    (grid.pitch * width / COMFORTABLE).max(grid.pitch * FEWEST_LINES).min(1.0)
}

impl Camera {
    pub const fn new() -> Self {
        Self { target: Viewport::WHOLE, glide: None, chosen: None }
    }

    /// What is in view at this moment.
    pub fn viewport(&self) -> Viewport {
        let Some((from, began)) = self.glide else { return self.target };
        let part = ease((dom::now() - began) / GLIDE_MILLIS);
        let span = from.span + (self.target.span - from.span) * part;
        Viewport::new(from.corner.toward(self.target.corner, part), span)
    }

    /// Whether there is more of a glide to show.
    pub fn advance(&mut self) -> bool {
        self.glide.take_if(|(_, began)| dom::now() - *began >= GLIDE_MILLIS);
        self.glide.is_some()
    }

    /// Ends any glide where it was going.
    pub fn arrive(&mut self) {
        self.glide = None;
    }

    fn glide_to(&mut self, target: Viewport) {
        if target != self.target {
            let from = (self.viewport(), dom::now());
            self.glide = (!dom::matches("(prefers-reduced-motion: reduce)")).then_some(from);
            self.target = target;
        }
    }

    /// Centres on `points`, and with `shows_all` stands back until all are in view. A mouse on a
    /// wide screen needs no close view, and gets none unasked.
    pub fn centre(&mut self, grid: Grid, width: f64, points: &[Xy], shows_all: bool) {
        let ends = |along: fn(&Xy) -> f64| {
            [f64::min, f64::max].map(|end| points.iter().map(along).reduce(end).unwrap_or(0.5))
        };
        let ([left, right], [top, bottom]) = (ends(|at| at.0), ends(|at| at.1));
        let extent = (right - left).max(bottom - top) + 2.0 * BORDER * grid.pitch;
        let close = close_span(grid, width).max(if shows_all { extent.min(1.0) } else { 0.0 });
        // A reader's board is often small in a wide frame.
        let is_read = dom::root().get_attribute("data-layout").as_deref() == Some("reader");
        let is_wanted =
            grid.is_fine() && (is_read || dom::matches("(pointer: coarse), (max-width: 36rem)"));
        let span = self.chosen.unwrap_or(if is_wanted { close } else { 1.0 });
        self.glide_to(Viewport::around(Xy(left.midpoint(right), top.midpoint(bottom)), span));
    }

    /// Moves as little as it takes to show `points`; if they do not all fit, the later ones.
    pub fn include(&mut self, grid: Grid, points: &[Xy]) {
        let include = |view: Viewport, &at| view.including(at, grid.pitch * MARGIN);
        self.glide_to(points.iter().fold(self.target, include));
    }

    /// Chooses the whole board, or a close view if that is what is shown. [`Self::centre`] goes there.
    pub fn toggle(&mut self, grid: Grid, width: f64) {
        let close = close_span(grid, width).min(0.6);
        self.chosen = Some(if self.target.is_whole() { close } else { 1.0 });
    }

    /// Magnifies by `factor`, and brings what showed at `from` to `to`: two points of the canvas.
    pub fn drag(&mut self, grid: Grid, from: Xy, to: Xy, factor: f64) {
        let view = self.viewport();
        let span = (view.span / factor).clamp(grid.pitch * FEWEST_LINES, 1.0);
        if span != view.span {
            self.chosen = Some(span);
        }
        let corner = view.to_board(from).plus(-to.0 * span, -to.1 * span);
        (self.target, self.glide) = (Viewport::new(corner, span), None);
    }
}
