//! What an author has drawn on the board. Each mark has a pale edge, to show on any piece.

use parlour_engine::tree::BoardMark;

use super::{painter::Painter, pen::Pen};
use crate::grid::Xy;

const INK: &str = "--mark";
const EDGE: &str = "#ffffffd9";
/// The most characters of a label that fit on a place.
const LONGEST_LABEL: usize = 3;

pub fn paint(painter: &dyn Painter, pen: &Pen, marks: &[BoardMark]) {
    let grid = painter.grid();
    let reach = if grid.is_fine() { grid.pitch * 0.36 } else { grid.pitch.min(0.25) * 0.36 };
    let width = (reach * 0.26).clamp(2.0 * pen.pixel, 6.0 * pen.pixel);
    let label_radius = reach * if grid.is_fine() { 1.2 } else { 0.65 };
    let outline = |shape: &Pen| _ = shape.stroke(EDGE, width + 2.4 * pen.pixel).stroke(INK, width);
    for mark in marks {
        let Some(at) = mark.places().next().and_then(|place| painter.find(place)) else { continue };
        let near = |right: f64, down: f64| at.plus(right * reach, down * reach);
        match mark {
            BoardMark::Arrow(_, to) => {
                let is_labelled =
                    marks.iter().any(|it| matches!(it, BoardMark::Label(at, _) if at == to));
                if let Some(to) = painter.find(to) {
                    // A label would hide its head.
                    let to = to
                        .toward(at, if is_labelled { label_radius / at.distance(to) } else { 0.0 });
                    let shape = arrow(at, to, width * 0.8);
                    pen.path(&shape).stroke(EDGE, 2.4 * pen.pixel).fill(INK);
                }
            }
            BoardMark::Ring(_) => outline(pen.circle(at, reach * 1.15)),
            BoardMark::Triangle(_) => outline(pen.path(&[
                near(0.0, -0.9),
                near(0.8, 0.5),
                near(-0.8, 0.5),
                near(0.0, -0.9),
            ])),
            BoardMark::Square(_) => outline(pen.square(at, reach * 1.4, 0.0)),
            BoardMark::Cross(_) => outline(pen.path(&[
                near(-0.7, -0.7),
                near(0.7, 0.7),
                at,
                near(-0.7, 0.7),
                near(0.7, -0.7),
            ])),
            BoardMark::Label(_, text) => {
                let shown: String = text.chars().take(LONGEST_LABEL).collect();
                let size =
                    label_radius * [1.5, 1.15, 0.85][shown.chars().count().saturating_sub(1)];
                pen.circle(at, label_radius).stroke(EDGE, 2.4 * pen.pixel).fill(INK);
                pen.text(at.plus(0.0, size * 0.06), size, "--on-piece", &shown);
            }
        }
    }
}

/// The outline of an arrow whose shaft reaches `half` to each side of its line.
fn arrow(from: Xy, to: Xy, half: f64) -> [Xy; 8] {
    let length = from.distance(to);
    let (right, down) = ((from.1 - to.1) / length * half, (to.0 - from.0) / length * half);
    let neck = to.toward(from, (6.0 * half / length).min(0.6));
    let beside = |at: Xy, times: f64| at.plus(right * times, down * times);
    let start = beside(from, 1.0);
    [
        start,
        beside(neck, 1.0),
        beside(neck, 3.2),
        to,
        beside(neck, -3.2),
        beside(neck, -1.0),
        beside(from, -1.0),
        start,
    ]
}
