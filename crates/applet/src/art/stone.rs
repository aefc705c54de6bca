//! Glass stones, lit from the upper left.

use parlour_engine::game::{Seat, options::Mark};

use super::{
    palette::{Colour, colour_of},
    pen::Pen,
    sprite::Sprite,
};
use crate::grid::Xy;

/// A stone's radius in its sprite, which leaves room for its shadow.
const RADIUS: f64 = 0.36;
const MIDDLE: Xy = Xy(0.5, 0.5);

/// A seat's stone. Its mark tells the sides apart without colour.
pub fn marked(pen: &Pen, at: Xy, radius: f64, (seat, mark): (Seat, Mark), grown: f64) {
    let colour = colour_of(seat);
    let draw = |pen: &Pen| {
        glass(pen, colour);
        pen.faintly(0.88, || sign(pen, MIDDLE, RADIUS * 0.3, mark));
    };
    let sprite = Sprite { name: "stone", colour, variant: mark as u8, draw: &draw };
    sprite.stretch(pen, at, radius / RADIUS, Xy(grown, grown));
}

/// A stone that belongs to nobody.
pub fn plain(pen: &Pen, at: Xy, radius: f64, colour: Colour, grown: f64) {
    let sprite = Sprite { name: "bead", colour, variant: 0, draw: &|pen| glass(pen, colour) };
    sprite.stretch(pen, at, radius / RADIUS, Xy(grown, grown));
}

/// An X or an O.
pub fn sign(pen: &Pen, at: Xy, radius: f64, mark: Mark) {
    match mark {
        Mark::X => pen.cross(at, radius * 0.85, "--sign", radius * 0.48),
        Mark::O => _ = pen.circle(at, radius).stroke("--sign", radius * 0.48),
    }
}

fn glass(pen: &Pen, colour: Colour) {
    let off = |right: f64, down: f64| MIDDLE.plus(right * RADIUS, down * RADIUS);
    let shadow = [(0.7, "#1a0d0080"), (1.0, "#1a0d0000")];
    pen.circle(off(0.08, 0.17), RADIUS * 1.2).glow(off(0.08, 0.17), RADIUS * 1.2, &shadow);
    pen.circle(MIDDLE, RADIUS).fill(colour);
    pen.glow(
        off(-0.2, -0.28),
        RADIUS * 1.35,
        &[(0.0, "#ffffff2e"), (0.5, "#80808000"), (1.0, "#00000080")],
    );
    // Light that has come through the glass, and the window's reflection.
    pen.glow(off(0.3, 0.6), RADIUS * 0.55, &[(0.0, "#fff6c83d"), (1.0, "#fff6c800")]);
    pen.oval(off(-0.34, -0.56), RADIUS * 0.36, RADIUS * 0.2, -0.55);
    pen.shade(off(-0.46, -0.76), off(-0.22, -0.36), &[(0.0, "#ffffffd0"), (1.0, "#ffffff10")]);
}
