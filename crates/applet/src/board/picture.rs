//! One picture of the board: the game's own painting, and what goes over any game's.

use parlour_app::view::Scene;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::{
    art::{Frame, Indicators, Painter, Pen, marks, overlay},
    dom, games,
    grid::Viewport,
};

pub fn painter(scene: &Scene) -> Box<dyn Painter + '_> {
    games::painter(scene, &*scene.position)
}

pub fn paint(painter: &dyn Painter, pen: &Pen, frame: &Frame) {
    let (grid, bold) = (painter.grid(), pen.bold(painter.grid()));
    painter.paint(pen, frame);
    for [from, to] in
        frame.scene.overlay.spans.iter().map(|ends| ends.each_ref().map(|it| painter.find(it)))
    {
        if let Some((from, to)) = from.zip(to) {
            pen.path(&[from, to]).stroke("#000000a6", bold * 2.2).stroke("--gold", bold * 1.3);
        }
    }
    // A dark edge keeps each mark plain on a tile, a block or a stone.
    for at in frame.scene.overlay.marks.iter().filter_map(|place| painter.find(place)) {
        pen.circle(at, grid.pitch * if grid.is_fine() { 0.54 } else { 0.44 });
        pen.stroke("#000000a6", bold * 2.2).stroke("--gold", bold * 1.3);
    }
    overlay::paint(painter, pen, frame);
    marks::paint(painter, pen, &frame.scene.overlay.drawn);
    if let Some(cell) = frame.indicators.hover.filter(|_| frame.scene.overlay.takes_places) {
        pen.square(grid.centre(cell), grid.pitch * 0.9, grid.pitch * 0.12).stroke("--hint", bold);
    }
    if let Some(cell) = frame.indicators.cursor {
        let side = grid.pitch * if grid.is_fine() { 1.15 } else { 0.96 };
        pen.square(grid.centre(cell), side, side * 0.12);
        pen.stroke("#000000", bold * 2.0).stroke("--on-piece", bold);
    }
    if let Some(at) = frame.indicators.miss {
        pen.cross(at, grid.pitch * 0.22, "--warning", bold * 1.3);
    }
}

/// Draws the whole board at rest, with no moves on offer, so many pixels on a side.
pub fn still(canvas: &HtmlCanvasElement, side: f64, scene: &Scene) {
    /// The width in CSS pixels that its lines and letters are drawn for.
    const WIDTH: f64 = 600.0;
    let (pen, indicators) = (Pen::new(canvas, side, WIDTH, Viewport::WHOLE), Indicators::default());
    let frame = Frame { scene, motion: None, indicators, chooser: None, is_first_visit: false };
    paint(&*painter(scene), &pen, &frame);
}

/// The same as the `data:` address of a PNG file, whatever the window's size.
pub fn png(scene: &Scene) -> String {
    let canvas: HtmlCanvasElement = dom::create("canvas").unchecked_into();
    still(&canvas, 1200.0, scene);
    canvas.to_data_url().unwrap_or_default()
}
