//! Listeners, and what an event is about.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, KeyboardEvent, ResizeObserver};

use super::elements::{element, get, window};

/// The code that Safari gives to the Return that ends a composition.
const COMPOSING: u32 = 229;

/// A function for the browser to call for as long as the page lives. It is `Fn`, because a click
/// handler that clicks a file input is called again before it returns.
pub fn callback(act: impl Fn(Event) + 'static) -> js_sys::Function {
    leak(Box::new(act))
}

fn leak(act: Box<dyn Fn(Event)>) -> js_sys::Function {
    Closure::wrap(act).into_js_value().unchecked_into()
}

/// Listens for as long as the page lives.
pub fn on(target: &EventTarget, kind: &str, act: impl Fn(Event) + 'static) {
    target.add_event_listener_with_callback(kind, &callback(act)).unwrap_throw();
}

/// Listens on an event's way down to its target, and so hears even one that does not bubble.
pub fn capture(target: &EventTarget, kind: &str, act: impl Fn(Event) + 'static) {
    target.add_event_listener_with_callback_and_bool(kind, &callback(act), true).unwrap_throw();
}

/// Calls `act` once the element has been laid out, and whenever its size changes.
pub fn on_resize(id: &str, act: impl Fn() + 'static) {
    ResizeObserver::new(&callback(move |_| act())).unwrap_throw().observe(&element(id));
}

/// Calls `act` whenever a media query begins or ceases to hold.
pub fn on_media_change(query: &str, act: fn()) {
    if let Ok(Some(list)) = window().match_media(query) {
        on(&list, "change", move |_| act());
    }
}

/// The element that an event happened to.
pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The nearest element, from the event's target outwards, that fits `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    target(event)?.closest(selector).ok()?
}

/// Whether this is Return, and not the end of an input method's composition.
pub fn is_return(event: &Event) -> bool {
    let key: &KeyboardEvent = event.unchecked_ref();
    get(key, "key") == "Enter" && !key.is_composing() && key.key_code() != COMPOSING
}

/// Whether the event belongs to a field or a dialog, and so is no shortcut.
pub fn is_in_field_or_dialog(event: &Event) -> bool {
    closest(event, "input, textarea, select, dialog").is_some()
}
