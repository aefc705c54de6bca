//! Finding elements, and changing them only where they differ.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, FocusOptions, HtmlDialogElement, HtmlElement, Window};

/// The page's window.
pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

/// The page's document.
pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The `<html>` element.
pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

/// The element with this id, which must exist.
pub fn element(id: &str) -> HtmlElement {
    document().get_element_by_id(id).expect_throw(id).unchecked_into()
}

/// A new element, which is not yet in the page.
pub fn create(tag: &str) -> HtmlElement {
    document().create_element(tag).unwrap_throw().unchecked_into()
}

/// Milliseconds on the page's clock.
pub fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

/// Whether a media query holds.
pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// A property, or `undefined`.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Sets a property, unless it has that value.
pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    if get(object, name) != *value {
        Reflect::set(object, &name.into(), value).unwrap_throw();
    }
}

/// Whether an element is a check box, whose state is not its `value`.
pub fn is_check_box(element: &Element) -> bool {
    get(element, "type") == "checkbox"
}

/// Shows or hides an element.
pub fn show(id: &str, shown: bool) {
    set(&element(id), "hidden", &(!shown).into());
}

/// Sets an attribute, or removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        match value {
            Some(value) => element.set_attribute(name, value).unwrap_throw(),
            None => element.remove_attribute(name).unwrap_throw(),
        }
    }
}

/// The `<dialog>` with this id.
pub fn dialog(id: &str) -> HtmlDialogElement {
    element(id).unchecked_into()
}

/// Whether the focus is in an element that fits `selector`.
pub fn has_focus(selector: &str) -> bool {
    document().active_element().is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))))
}

/// Gives an element the focus, and leaves the page scrolled as it is.
pub fn focus_quietly(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).unwrap_throw();
}

/// Has a screen reader speak, after whatever it is saying.
pub fn announce(words: &str) {
    const MOST_KEPT: u32 = 4;
    let (log, line) = (element("announcer"), create("p"));
    line.set_text_content(Some(words));
    log.append_child(&line).unwrap_throw();
    if log.child_element_count() > MOST_KEPT {
        log.first_element_child().unwrap_throw().remove();
    }
}
