//! What analysis draws over any board: move numbers, a line to come, and the evaluation bar.

use parlour_app::view::Numbered;
use parlour_engine::game::Seat;

use crate::{
    art::{Frame, Painter, Pen, colour_of, ink_of},
    grid::Xy,
};

/// The bar lies along the right edge, outside every game's grid.
const BAR_MIDDLE: Xy = Xy(0.984, 0.5);
const BAR_WIDTH: f64 = 0.014;
const BAR_LENGTH: f64 = 0.92;

pub fn paint(painter: &dyn Painter, pen: &Pen, frame: &Frame) {
    let scene = frame.scene;
    if let Some(chance) = scene.overlay.evaluation {
        pen.fixed(|pen| bar(pen, chance.into()));
    }
    if scene.preview.is_empty() {
        // The last move is not where its number goes until it has landed.
        let landed = scene.numbers.len().saturating_sub(frame.motion.is_some().into());
        return numbers(painter, pen, &scene.numbers[..landed], false);
    }
    let grid = painter.grid();
    for at in
        scene.preview_takes.iter().filter(|_| grid.is_fine()).filter_map(|it| painter.find(it))
    {
        pen.circle(at, grid.pitch * 0.5);
        pen.faintly(0.6, || _ = pen.fill("--board"));
    }
    numbers(painter, pen, &scene.preview, true);
}

/// On a fine grid a number covers its stone. Elsewhere it sits in a corner of its square or pit,
/// beside those of earlier moves there.
fn numbers(painter: &dyn Painter, pen: &Pen, moves: &[Numbered], is_preview: bool) {
    let grid = painter.grid();
    let radius = if grid.is_fine() { grid.pitch * 0.42 } else { 0.023 };
    for (index, numbered) in moves.iter().enumerate() {
        let Some(mut at) = painter.find(&numbered.place) else { continue };
        if !grid.is_fine() {
            let earlier =
                moves[..index].iter().filter(|other| other.place == numbered.place).count();
            let corner = (grid.pitch * 0.34).min(0.1);
            at = at.plus(radius * 2.2 * earlier as f64 - corner, -corner);
        }
        let (text, colour) = (numbered.number.to_string(), colour_of(numbered.seat));
        let size = radius * if text.len() > 2 { 0.95 } else { 1.3 };
        pen.faintly(if numbered.is_taken && grid.is_fine() { 0.5 } else { 1.0 }, || {
            // A stone that is only foreseen is hollow.
            if is_preview {
                pen.circle(at, radius).fill("--panel").stroke(colour, radius * 0.24);
            } else {
                pen.circle(at, radius).fill(colour);
            }
            pen.text(
                at.plus(0.0, size * 0.06),
                size,
                if is_preview { "--ink" } else { ink_of(numbered.seat) },
                &text,
            );
        });
    }
}

/// Green's share rises from the bottom.
fn bar(pen: &Pen, chance: f64) {
    let green = BAR_LENGTH * chance;
    let foot = BAR_MIDDLE.plus(0.0, (BAR_LENGTH - green) / 2.0);
    let head = BAR_MIDDLE.plus(0.0, -green / 2.0);
    pen.plate(head, BAR_WIDTH, BAR_LENGTH - green, 0.0).fill(colour_of(Seat::Red));
    pen.plate(foot, BAR_WIDTH, green, 0.0).fill(colour_of(Seat::Green));
    // The boundary is marked, so that it can be found without telling the colours apart.
    pen.plate(foot.plus(0.0, -green / 2.0), BAR_WIDTH * 1.7, 3.0 * pen.pixel, 0.0).fill("--ink");
    pen.plate(BAR_MIDDLE, BAR_WIDTH, 1.5 * pen.pixel, 0.0).fill("--board");
}
