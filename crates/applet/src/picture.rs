//! The position as a PNG file, at a size that does not depend on the window.

use parlour_dom as dom;
use parlour_engine::view::View;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, HtmlElement};

use crate::board;

/// In pixels.
const SIDE: f64 = 1200.0;

/// Offers the board as a download, with what study has drawn on it but without the moves on offer.
pub fn save(view: View) {
    let make = |tag| dom::document().create_element(tag).unwrap_throw();
    let canvas: HtmlCanvasElement = make("canvas").unchecked_into();
    board::paint_whole(&canvas, SIDE, &view);

    let link: HtmlElement = make("a").unchecked_into();
    let name = format!("{}-move-{}.png", view.game.id, view.scene.moves.len());
    dom::set_attribute(&link, "href", canvas.to_data_url().ok().as_deref());
    dom::set_attribute(&link, "download", Some(&name));
    link.click();
}
