//! What is done to fields beyond their values: the focus, selecting and copying.

use parlour_app::words;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDocument, HtmlInputElement, HtmlTextAreaElement};

use crate::dom;

fn input(id: &str) -> HtmlInputElement {
    dom::element(id).unchecked_into()
}

pub fn clear_move() {
    input("move").set_value("");
}

/// A refused move stays in its box, selected, so that it can be read and typed over.
pub fn after_typed_move(is_refused: bool) {
    if is_refused { input("move").select() } else { clear_move() }
}

/// Gives the focus to an element, if the view has it.
pub fn focus(id: &str) {
    if let Some(element) = dom::document().get_element_by_id(id) {
        dom::focus_quietly(element.unchecked_ref());
    }
}

/// Copies a field's text, and says in the element `ID-copied` how that went. The old command works
/// in frames and over plain HTTP, where the Clipboard API is withheld.
pub fn copy(id: &str) {
    input(id).focus().unwrap_throw();
    input(id).select();
    let is_copied =
        dom::document().unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true);
    dom::element(&format!("{id}-copied")).set_text_content(Some(words::copied(is_copied)));
}

/// Selects a line of a text area, counted from 1, and scrolls it to the middle.
pub fn select_line(id: &str, line: usize) {
    let area: HtmlTextAreaElement = dom::element(id).unchecked_into();
    let lengths: Vec<_> =
        area.value().split('\n').map(|line| line.encode_utf16().count() as u32).collect();
    let index = line.clamp(1, lengths.len()) - 1;
    let start = lengths[..index].iter().sum::<u32>() + index as u32;
    area.focus().unwrap_throw();
    area.set_selection_range(start, start + lengths[index]).unwrap_throw();
    let top = f64::from(area.scroll_height()) * index as f64 / lengths.len() as f64;
    area.set_scroll_top(top as i32 - area.client_height() / 2);
}

pub fn listen() {
    dom::on(&dom::element("copy-embed"), "click", |_| copy("embed"));
    // The script's line numbers scroll with its text.
    dom::capture(&dom::element("script"), "scroll", |event| {
        if let Some(text) = dom::closest(&event, "#script-text") {
            dom::element("script-lines").set_scroll_top(text.scroll_top());
        }
    });
}
