//! The wood that the boards are made of.

use js_sys::Math::sin;
use parlour_engine::game::Rng;

use super::{palette::Colour, pen::Pen, sprite::Sprite};
use crate::grid::Xy;

/// The grain is soft, so a small picture of it serves at any size.
const PIXELS: u32 = 512;
/// With so many device pixels to a CSS pixel, nobody sees that it was enlarged roughly.
const FINE_DENSITY: f64 = 2.5;

/// A number from 0 up to 1.
pub fn part(rng: &mut Rng) -> f64 {
    (rng.bits() >> 40) as f64 / f64::from(1 << 24)
}

/// Covers the board with a plank of this colour, whose grain runs across it.
pub fn paint(pen: &Pen, colour: Colour) {
    let wood = Sprite { name: "wood", colour, variant: 0, draw: &|pen| plank(pen, colour) };
    if pen.scale * pen.pixel >= FINE_DENSITY {
        pen.roughly(|| wood.cover(pen, PIXELS));
    } else {
        wood.cover(pen, PIXELS);
    }
}

fn plank(pen: &Pen, colour: Colour) {
    pen.square(Xy(0.5, 0.5), 1.0, 0.0).fill(colour);
    let mut rng = Rng::new(1997);
    // Broad bands first, then the fine lines between the rings.
    for (count, widest, strongest) in [(12, 0.09, 0.045), (110, 0.005, 0.1)] {
        for index in 0..count {
            let y = (f64::from(index) + part(&mut rng)) / f64::from(count) * 1.1 - 0.05;
            let sway = 0.05 * sin(y * 5.0) + 0.012 * part(&mut rng);
            let tint = if index % 3 == 0 { "#ffeccb" } else { "#4a2408" };
            pen.curve(Xy(-0.1, y), Xy(0.3 + 0.3 * y, y + sway), Xy(1.1, y - 0.3 * sway));
            let (width, alpha) = (widest * (0.25 + part(&mut rng)), strongest * part(&mut rng));
            pen.faintly(alpha, || _ = pen.stroke(tint, width));
        }
    }
    pen.square(Xy(0.5, 0.5), 1.0, 0.0);
    pen.glow(Xy(0.42, 0.36), 0.95, &[(0.0, "#ffffff12"), (0.5, "#80604000"), (1.0, "#2a14002b")]);
}
