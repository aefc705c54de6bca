//! What study draws over any board: the hint, and the moves of the analysis.

mod variation;

use parlour_app::words;
use parlour_engine::game::Value;

use super::{frame::Frame, painter::Painter, pen::Pen};
use crate::grid::{Grid, Xy};

pub fn paint(painter: &dyn Painter, pen: &Pen, frame: &Frame) {
    let grid = painter.grid();
    if let Some(at) = frame.scene.overlay.hint.as_ref().and_then(|hint| painter.find(hint)) {
        // On a fine grid it goes round any number that is drawn there.
        let is_numbered = frame
            .scene
            .preview
            .iter()
            .any(|it| Some(&it.place) == frame.scene.overlay.hint.as_ref());
        pen.circle(at, grid.pitch * if is_numbered && grid.is_fine() { 0.62 } else { 0.46 });
        pen.faintly(0.22, || _ = pen.fill("--hint"));
        pen.stroke("--hint", pen.bold(grid));
    }
    let lines = frame.scene.overlay.analysis.as_ref().filter(|_| frame.motion.is_none());
    for (rank, line) in lines.into_iter().flatten().enumerate() {
        if let Some(at) = painter.find(&line.moves[0]) {
            // Among numbered stones, a numbered move would pass for one of them.
            let first = if frame.scene.numbers.is_empty() { b'1' } else { b'a' };
            label(pen, grid, at, char::from(first + rank as u8), line.value);
        }
    }
    variation::paint(painter, pen, frame);
}

/// A move's exact value where there is room for it, or else its rank.
fn label(pen: &Pen, grid: Grid, at: Xy, rank: char, value: Value) {
    let (colour, ink, text) = match (words::board::proven(value).filter(|_| !grid.is_fine()), value)
    {
        (Some(text), Value::Win(_)) => ("--hint", "--on-piece", text),
        (Some(text), _) => ("--ink", "--panel", text),
        (None, _) => {
            pen.circle(at, grid.pitch * 0.45).fill("--hint");
            return pen.text(at, grid.pitch * 0.65, "--on-piece", &rank.to_string());
        }
    };
    let size = (grid.pitch * 0.17).min(0.045);
    let at = at.plus(0.0, grid.pitch * 0.3);
    pen.plate(at, size * 4.9, size * 1.45, size * 0.7).fill(colour);
    pen.text(at, size, ink, &text);
}
