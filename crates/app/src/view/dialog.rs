//! What every dialog starts with.

use super::node::Node;
use crate::{
    event::{Dialog, Event},
    words::frame::label,
};

/// Its title, which `index.html` labels it by, and Close.
pub fn heading(dialog: Dialog, title: impl Into<String>) -> Node {
    Node::new("div", "heading").children([
        Node::new("h2", "").id(&format!("{}-title", dialog.id())).text(title),
        Node::button(label::CLOSE, Event::CloseDialog(dialog)).closes(),
    ])
}
