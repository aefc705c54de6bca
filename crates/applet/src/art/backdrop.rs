//! The empty board. Without a graphics processor it is most of a frame's cost, so it is kept at the
//! canvas's own size, and each frame only copies it.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::{palette::Colour, pen::Pen};
use crate::{
    dom,
    grid::{Grid, Viewport, Xy},
};

/// All that it depends on: the value of its colour, its grid, and the pen's scale and pixel.
type Key = (String, Grid, [f64; 2]);

thread_local! {
    static KEPT: RefCell<Option<(Key, HtmlCanvasElement)>> = const { RefCell::new(None) };
}

/// Covers the canvas with what `draw` paints. `colour` stands for the theme. A close view moves
/// too often to be worth keeping, and is drawn roughly instead.
pub fn paint(pen: &Pen, colour: Colour, grid: Grid, draw: impl FnOnce(&Pen)) {
    if pen.viewport != Viewport::WHOLE || pen.is_zooming {
        return pen.roughly(|| draw(pen));
    }
    let key = (pen.palette.css(colour), grid, [pen.scale, pen.pixel]);
    let kept = KEPT.take().filter(|(old, _)| *old == key).map(|(_, picture)| picture);
    let picture = kept.unwrap_or_else(|| {
        let canvas = dom::create("canvas").unchecked_into();
        draw(&Pen::new(&canvas, pen.scale, 1.0 / pen.pixel, Viewport::WHOLE));
        canvas
    });
    pen.image(&picture, Xy(0.5, 0.5), 1.0, 1.0);
    KEPT.set(Some((key, picture)));
}

/// Has it drawn again, after the browser has dropped what its canvas held.
pub fn forget() {
    KEPT.take();
}
