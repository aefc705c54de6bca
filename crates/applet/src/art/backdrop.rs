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

/// All that it depends on: the value of its colour, its grid, and the pen's view, scale and pixel.
type Key = (String, Grid, Viewport, [f64; 2]);

thread_local! {
    /// The one last asked for, and its picture if that has been kept.
    static LAST: RefCell<Option<(Key, Option<HtmlCanvasElement>)>> = const { RefCell::new(None) };
}

/// Covers the canvas with what `draw` paints. `colour` stands for the theme.
pub fn paint(pen: &Pen, colour: Colour, grid: Grid, draw: impl FnOnce(&Pen)) {
    let key = (pen.palette.css(colour), grid, pen.viewport, [pen.scale, pen.pixel]);
    let last = LAST.take();
    let is_moving = last.as_ref().is_some_and(|((.., viewport, _), _)| *viewport != pen.viewport);
    let picture = if is_moving {
        pen.roughly(|| draw(pen));
        None
    } else {
        last.filter(|(old, _)| *old == key).and_then(|(_, picture)| picture).or_else(|| {
            let (canvas, span) = (dom::create("canvas").unchecked_into(), pen.viewport.span);
            draw(&Pen::new(&canvas, (pen.scale * span).round(), span / pen.pixel, pen.viewport));
            Some(canvas)
        })
    };
    if let Some(picture) = &picture {
        pen.fixed(|pen| pen.image(picture, Xy(0.5, 0.5), 1.0, 1.0));
    }
    LAST.set(Some((key, picture)));
}

/// Has it drawn again, after the browser has dropped what its canvas held.
pub fn forget() {
    LAST.take();
}
