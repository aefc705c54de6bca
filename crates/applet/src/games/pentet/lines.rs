//! Pentet's empty board, and its coordinates.

use parlour_engine::pentet::Point;

use crate::{
    art::{Pen, wood},
    grid::{Grid, Xy},
};

/// The width of the bands that carry the coordinates in a close view, in CSS pixels.
const BAND: f64 = 15.0;

pub fn paint(pen: &Pen, grid: Grid) {
    wood::paint(pen, "--board");
    let (near, far) = (grid.origin(), 1.0 - grid.origin());
    for along in (0..grid.count).map(|index| near + grid.pitch * f64::from(index)) {
        pen.hairline(Xy(along, near), Xy(along, far), "--line");
        pen.hairline(Xy(near, along), Xy(far, along), "--line");
    }
    let middle = Xy(0.5, 0.5);
    pen.square(middle, far - near, 0.0).stroke("--line", 2.0 * pen.pixel);
    for (across, down) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0), (0.0, 0.0)] {
        for out in [3.0 * grid.pitch, 6.0 * grid.pitch] {
            pen.circle(middle.plus(across * out, down * out), grid.pitch * 0.11).fill("--line");
        }
    }
}

/// They keep to the canvas's edges, on a band of their own, when the board's are out of view.
pub fn coordinates(pen: &Pen, grid: Grid) {
    let (view, band) = (pen.viewport, BAND * pen.pixel);
    let margin = grid.origin() - grid.pitch * 0.85;
    let Xy(left, bottom) = view.nearest(Xy(margin, 1.0 - margin), (band / 2.0).min(margin));
    let middle = view.to_board(Xy(0.5, 0.5));
    pen.faintly(0.9, || {
        if left > margin {
            pen.plate(Xy(left, middle.1), band, view.span, 0.0).fill("--board");
        }
        if bottom < 1.0 - margin {
            pen.plate(Xy(middle.0, bottom), view.span, band, 0.0).fill("--board");
        }
    });
    let [across, up] =
        grid.labels(|index| [Point::new(index, index).letter().into(), (index + 1).to_string()]);
    let across = across
        .into_iter()
        .filter(|(x, _)| *x > left + band / 2.0)
        .map(|(x, name)| (Xy(x, bottom), name));
    let up = up
        .into_iter()
        .filter(|(y, _)| *y < bottom - band / 2.0)
        .map(|(y, name)| (Xy(left, y), name));
    let labels: Vec<_> = across.chain(up).collect();
    let largest = if view.is_whole() { 14.0 } else { 10.5 };
    let size = (grid.pitch * 0.42).clamp(7.5 * pen.pixel, largest * pen.pixel);
    pen.texts(size, "--on-board", &labels);
}
