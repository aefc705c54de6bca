//! Pictures that are drawn once and copied many times, so that shading costs nothing in a frame.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::{palette::Colour, pen::Pen};
use crate::{
    dom,
    grid::{Viewport, Xy},
};

/// Enough for every picture of one board at two sizes.
const MOST_KEPT: usize = 24;

/// A square picture. Two with the same name, colour and variant must look the same.
pub struct Sprite<'a> {
    pub name: &'static str,
    pub colour: Colour,
    pub variant: u8,
    /// Draws it in the unit square.
    pub draw: &'a dyn Fn(&Pen),
}

/// A sprite's name, the value of its colour, and its variant.
type Look = (&'static str, String, u8);
/// That, and its side in pixels.
type Key = (Look, u32);

thread_local! {
    /// The one last drawn is last.
    static KEPT: RefCell<Vec<(Key, HtmlCanvasElement)>> = const { RefCell::new(Vec::new()) };
}

impl Sprite<'_> {
    /// Draws it with this centre and side.
    pub fn paint(&self, pen: &Pen, at: Xy, side: f64) {
        self.stretch(pen, at, side, Xy(1.0, 1.0));
    }

    /// Draws it enlarged by a factor each way, as it is for a moment while it moves.
    pub fn stretch(&self, pen: &Pen, at: Xy, side: f64, by: Xy) {
        pen.image(&self.sized(pen, side), at, side * by.0, side * by.1);
    }

    /// Draws it at each of these points that is in view.
    pub fn repeat(&self, pen: &Pen, points: impl Iterator<Item = Xy>, side: f64) {
        let canvas = self.sized(pen, side);
        for at in points.filter(|&at| pen.viewport.nearest(at, -side) == at) {
            pen.image(&canvas, at, side, side);
        }
    }

    /// One of just that size, which is the quickest to copy. A zoom makes do with the last one used.
    fn sized(&self, pen: &Pen, side: f64) -> HtmlCanvasElement {
        let last = || {
            let look = self.look(pen);
            KEPT.with_borrow(|kept| Some(kept.iter().rfind(|((own, _), _)| *own == look)?.0.1))
        };
        let pixels = pen.is_zooming.then(last).flatten();
        self.canvas(pen, pixels.unwrap_or((side * pen.scale).round().max(1.0) as u32))
    }

    fn look(&self, pen: &Pen) -> Look {
        (self.name, pen.palette.css(self.colour), self.variant)
    }

    /// Draws it over the whole board, from a copy of so many pixels on a side.
    pub fn cover(&self, pen: &Pen, pixels: u32) {
        pen.image(&self.canvas(pen, pixels), Xy(0.5, 0.5), 1.0, 1.0);
    }

    fn canvas(&self, pen: &Pen, pixels: u32) -> HtmlCanvasElement {
        let key = (self.look(pen), pixels);
        let kept = KEPT.with_borrow_mut(|kept| {
            kept.iter().rposition(|(own, _)| *own == key).map(|index| kept.remove(index).1)
        });
        let canvas = kept.unwrap_or_else(|| {
            let canvas = dom::create("canvas").unchecked_into();
            (self.draw)(&Pen::new(&canvas, pixels.into(), pixels.into(), Viewport::WHOLE));
            canvas
        });
        KEPT.with_borrow_mut(|kept| {
            kept.drain(..kept.len().saturating_sub(MOST_KEPT));
            kept.push((key, canvas.clone()));
        });
        canvas
    }
}

/// Has every sprite drawn again, after the browser has dropped what its canvases held.
pub fn forget_all() {
    KEPT.take();
}
