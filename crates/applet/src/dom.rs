//! Small ways into the DOM. Text goes in only as text: nothing here parses markup.

use std::cell::RefCell;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, EventTarget, FocusOptions, HtmlDialogElement, HtmlElement,
    ResizeObserver, Window,
};

use crate::app::{self, App};

const SVG: &str = "http://www.w3.org/2000/svg";

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

/// An element of `index.html`.
pub fn element(id: &str) -> HtmlElement {
    document().get_element_by_id(id).expect_throw(id).unchecked_into()
}

/// The element that an event happened to.
pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The nearest element, from the event's target outwards, that fits `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    target(event)?.closest(selector).ok()?
}

/// Milliseconds on the page's clock.
pub fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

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

pub fn value(id: &str) -> String {
    get(&element(id), "value").as_string().unwrap_or_default()
}

pub fn set_value(id: &str, value: &str) {
    set(&element(id), "value", &value.into());
}

pub fn set_text(id: &str, text: &str) {
    set(&element(id), "textContent", &text.into());
}

pub fn show(id: &str, shown: bool) {
    set(&element(id), "hidden", &(!shown).into());
}

pub fn enable(id: &str, enabled: bool) {
    set(&element(id), "disabled", &(!enabled).into());
}

pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        match value {
            Some(value) => element.set_attribute(name, value).unwrap_throw(),
            None => element.remove_attribute(name).unwrap_throw(),
        }
    }
}

/// Sets an attribute of the element with this id.
pub fn mark(id: &str, name: &str, value: &str) {
    set_attribute(&element(id), name, Some(value));
}

/// Sets an ARIA state.
pub fn state(id: &str, name: &str, on: bool) {
    mark(id, name, if on { "true" } else { "false" });
}

pub fn dialog(id: &str) -> HtmlDialogElement {
    element(id).unchecked_into()
}

/// If the control that had the focus is gone or disabled, gives it to the board.
pub fn rescue_focus(focused: &Element) {
    let is_lost = !focused.is_connected() || focused.matches(":disabled") == Ok(true);
    if is_lost && document().has_focus() == Ok(true) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        element("board").focus_with_options(&options).unwrap_throw();
    }
}

/// Adds a paragraph to a log, which keeps its `most` latest.
pub fn append(log: &Element, class: &str, text: &str, most: u32) {
    let line = document().create_element("p").unwrap_throw();
    line.set_class_name(class);
    line.set_text_content(Some(text));
    log.append_child(&line).unwrap_throw();
    if log.child_element_count() > most {
        log.first_element_child().unwrap_throw().remove();
    }
}

/// Has a screen reader speak, after whatever it is saying.
pub fn announce(words: &str) {
    append(&element("announcer"), "", words, 4);
}

/// A function for the browser to call for as long as the page lives. It is `Fn`, because a click
/// handler that clicks a file input is called again before it returns.
pub fn callback(act: fn(&mut App, Event)) -> js_sys::Function {
    let call = move |event: Event| app::with(|app| act(app, event));
    Closure::<dyn Fn(Event)>::new(call).into_js_value().unchecked_into()
}

pub fn on(target: &EventTarget, kind: &str, act: fn(&mut App, Event)) {
    target.add_event_listener_with_callback(kind, &callback(act)).unwrap_throw();
}

pub fn on_resize(id: &str, act: fn(&mut App, Event)) {
    ResizeObserver::new(&callback(act)).unwrap_throw().observe(&element(id));
}

/// An element to be made: it has text or children, not both.
#[derive(Clone, Default, PartialEq)]
pub struct Node {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Node>,
}

impl Node {
    pub fn new(tag: &'static str, class: &str) -> Self {
        Self { tag, ..Self::default() }.with("class", class)
    }

    /// A button that [`crate::buttons`] knows by `action`, with a number for it to act on.
    pub fn button(class: &str, action: &str, number: usize) -> Self {
        Self::new("button", class).with("data-do", action).number("data-n", number as i32)
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    pub fn number(self, name: &'static str, value: i32) -> Self {
        self.with(name, &value.to_string())
    }

    pub fn text(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn children(self, children: Vec<Self>) -> Self {
        Self { children, ..self }
    }
}

thread_local! {
    /// What each filled element holds now.
    static FILLED: RefCell<Vec<(&'static str, Vec<Node>)>> = const { RefCell::new(Vec::new()) };
}

/// Makes `nodes` the children of an element, and says whether anything changed. Elements are
/// kept where they can be, and focus with them.
pub fn fill(id: &'static str, nodes: Vec<Node>) -> bool {
    FILLED.with_borrow_mut(|filled| {
        let index = filled.iter().position(|(own, _)| *own == id).unwrap_or_else(|| {
            filled.push((id, Vec::new()));
            filled.len() - 1
        });
        let old = &mut filled[index].1;
        let changed = *old != nodes;
        if changed {
            patch(&element(id), old, &nodes);
            *old = nodes;
        }
        changed
    })
}

fn patch(parent: &Element, old: &[Node], new: &[Node]) {
    let kept = old.iter().zip(new).take_while(|(old, new)| old.tag == new.tag).count();
    for _ in kept..old.len() {
        parent.last_element_child().unwrap_throw().remove();
    }
    let (blank, children) = (Node::default(), parent.children());
    let namespace = parent.namespace_uri().filter(|namespace| namespace == SVG);
    for (index, node) in new.iter().enumerate() {
        if index >= kept {
            let made = match &namespace {
                Some(namespace) => document().create_element_ns(Some(namespace), node.tag),
                None => document().create_element(node.tag),
            };
            parent.append_child(&made.unwrap_throw()).unwrap_throw();
        }
        let was = old[..kept].get(index).unwrap_or(&blank);
        if was != node {
            update(&children.item(index as u32).unwrap_throw(), was, node);
        }
    }
}

fn update(element: &Element, was: &Node, node: &Node) {
    for (name, _) in &was.attributes {
        if node.attributes.iter().all(|(kept, _)| kept != name) {
            set_attribute(element, name, None);
        }
    }
    for (name, value) in &node.attributes {
        set_attribute(element, name, Some(value));
    }
    if was.text == node.text {
        patch(element, &was.children, &node.children);
    } else {
        element.set_text_content(Some(&node.text));
        patch(element, &[], &node.children);
    }
}
