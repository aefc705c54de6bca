//! Elements that the chat and both its dialogs have.

use super::event::Event;
use crate::{event, view::Node};

/// A chat's event, as the app takes it.
pub const fn chat(event: Event) -> event::Event {
    event::Event::Chat(event)
}

/// An element that holds only text.
pub fn text(tag: &'static str, class: &str, text: impl Into<String>) -> Node {
    Node::new(tag, class).text(text)
}

/// The box for a reason, which the keyboard can scroll.
pub fn reason_box(id: &str, label: &str) -> Node {
    let scrolls = Node::new("div", "reason").id(id).with("tabindex", 0);
    scrolls.with("role", "group").with("aria-label", label)
}
