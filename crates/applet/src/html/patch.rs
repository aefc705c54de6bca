//! Makes the DOM match the view's slots. Each node is compared with what was last shown, and the
//! DOM is touched only where they differ. Elements are kept where they can be, and the focus with
//! them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use parlour_app::view::{Content, Node};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::handlers::{self, Handlers};
use crate::dom;

const SVG: &str = "http://www.w3.org/2000/svg";

type Attributes = Vec<(&'static str, Option<String>)>;

/// An element, and what was last said of it.
struct Shown {
    element: Element,
    /// Empty for a slot.
    tag: &'static str,
    attributes: Attributes,
    held: Held,
    /// What its handlers are filed under, once it has had any.
    number: Option<u32>,
}

/// What an element was last given to hold.
enum Held {
    Nothing,
    Text(String),
    Children(Vec<Shown>),
}

/// The slots as they were last shown, by id.
#[derive(Default)]
pub struct Slots(BTreeMap<String, Shown>);

impl Slots {
    /// Shows `slots`, and gives the ids of those in which anything changed.
    pub fn patch(&mut self, slots: Vec<Node>) -> Vec<String> {
        let (mut handlers, mut changed) = (Handlers::default(), Vec::new());
        for slot in slots {
            changed.extend(self.patch_slot(slot, &mut handlers));
        }
        handlers.install();
        changed
    }

    /// Shows a slot that has no handlers, and leaves those of the view as they are.
    pub fn patch_picture(&mut self, slot: Node) {
        self.patch_slot(slot, &mut Handlers::default());
    }

    /// Gives the slot's id, if anything in it changed.
    fn patch_slot(&mut self, slot: Node, handlers: &mut Handlers) -> Option<String> {
        let id = slot.attribute("id").unwrap_throw().to_owned();
        // An earlier slot may have made this one's element anew, or left it out.
        let kept = self.0.remove(&id).filter(|shown| shown.element.is_connected());
        let found = || Some(Shown::new(dom::document().get_element_by_id(&id)?, ""));
        let mut shown = kept.or_else(found)?;
        let changed = shown.update(slot, handlers).then(|| id.clone());
        self.0.insert(id, shown);
        changed
    }
}

/// What tells a node from its siblings, if more than its order does.
fn identity(attributes: &Attributes) -> Option<&str> {
    let named =
        |(name, value): &&(_, Option<_>)| matches!(*name, "id" | "data-key") && value.is_some();
    attributes.iter().find(named)?.1.as_deref()
}

impl Shown {
    const fn new(element: Element, tag: &'static str) -> Self {
        Self { element, tag, attributes: Vec::new(), held: Held::Nothing, number: None }
    }

    fn create(parent: &Element, tag: &'static str) -> Self {
        let element = if tag == "svg" || parent.namespace_uri().is_some_and(|it| it == SVG) {
            dom::document().create_element_ns(Some(SVG), tag).unwrap_throw()
        } else {
            dom::create(tag).into()
        };
        Self::new(element, tag)
    }

    const fn is_slot(&self) -> bool {
        self.tag.is_empty()
    }

    /// Says whether anything changed.
    fn update(&mut self, node: Node, handlers: &mut Handlers) -> bool {
        let changed = self.set_attributes(node.attributes) | self.fill(node.content, handlers);
        // A list's value can only be one of its children. The person changes values too, so this is
        // compared with the field itself.
        match node.value {
            Some(value) if dom::is_check_box(&self.element) => {
                dom::set(&self.element, "checked", &(value == "true").into());
            }
            Some(value) => dom::set(&self.element, "value", &value.into()),
            None => {}
        }
        if !node.handlers.is_empty() {
            let number = *self.number.get_or_insert_with(|| handlers::number(&self.element));
            handlers.add(number, node.handlers);
        }
        changed
    }

    fn set_attributes(&mut self, attributes: Attributes) -> bool {
        if attributes == self.attributes {
            return false;
        }
        // What is not said of a slot stays as it is.
        for (name, _) in self.attributes.iter().filter(|_| !self.is_slot()) {
            if attributes.iter().all(|(kept, _)| kept != name) {
                dom::set_attribute(&self.element, name, None);
            }
        }
        for (name, value) in attributes.iter().filter(|it| !self.attributes.contains(it)) {
            dom::set_attribute(&self.element, name, value.as_deref());
        }
        self.attributes = attributes;
        true
    }

    fn fill(&mut self, content: Content, handlers: &mut Handlers) -> bool {
        let is_slot = self.is_slot();
        match (content, &mut self.held) {
            (Content::Untouched, held) if is_slot || matches!(held, Held::Nothing) => return false,
            (Content::Text(text), Held::Text(old)) if text == *old => return false,
            (Content::Children(nodes), Held::Children(old)) => {
                return patch_children(&self.element, old, nodes, handlers);
            }
            (Content::Untouched, held) => {
                self.element.set_text_content(None);
                *held = Held::Nothing;
            }
            (Content::Text(text), held) => {
                self.element.set_text_content(Some(&text));
                *held = Held::Text(text);
            }
            (Content::Children(nodes), held) => {
                self.element.set_text_content(None);
                let mut children = Vec::new();
                patch_children(&self.element, &mut children, nodes, handlers);
                *held = Held::Children(children);
            }
        }
        true
    }
}

/// No element is ever moved, which would drop its focus. A node with an identity takes the element
/// that has the same; any other takes the next element, if that is of its kind.
fn patch_children(
    parent: &Element,
    children: &mut Vec<Shown>,
    nodes: Vec<Node>,
    handlers: &mut Handlers,
) -> bool {
    let wanted: BTreeSet<_> = nodes.iter().filter_map(|node| identity(&node.attributes)).collect();
    let is_wanted = |old: &Shown| identity(&old.attributes).is_none_or(|it| wanted.contains(it));
    let (mut old, mut unwanted): (VecDeque<_>, VecDeque<_>) =
        children.drain(..).partition(is_wanted);
    let mut changed = false;
    for node in nodes {
        let own = identity(&node.attributes);
        let fits = |old: &Shown| old.tag == node.tag && identity(&old.attributes) == own;
        let reach = if own.is_some() { old.len() } else { 1 };
        if let Some(index) = old.iter().take(reach).position(fits) {
            unwanted.extend(old.drain(..index));
            let mut kept = old.pop_front().unwrap_throw();
            changed |= kept.update(node, handlers);
            children.push(kept);
        } else {
            // It is filled first, so that a screen reader meets it whole.
            let mut made = Shown::create(parent, node.tag);
            made.update(node, handlers);
            let next = old.front().map(|next| &*next.element);
            parent.insert_before(&made.element, next).unwrap_throw();
            children.push(made);
            changed = true;
        }
    }
    for gone in unwanted.into_iter().chain(old) {
        gone.element.remove();
        changed = true;
    }
    changed
}
