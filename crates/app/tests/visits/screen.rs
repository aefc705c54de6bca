//! Reading the page and pressing its controls, as a person does.

use parlour_app::{
    Dialog, Event,
    view::{Content, Handler, Node},
};

use super::page::Page;

/// The elements that a node holds and shows.
pub fn children(node: &Node) -> Vec<&Node> {
    let Content::Children(children) = &node.content else { return Vec::new() };
    children.iter().filter(|child| child.attribute("hidden").is_none()).collect()
}

/// A node, and all that is shown inside it.
pub fn descendants(node: &Node) -> Vec<&Node> {
    [node].into_iter().chain(children(node).into_iter().flat_map(descendants)).collect()
}

/// All the text that a node shows.
pub fn text(node: &Node) -> String {
    match &node.content {
        Content::Text(text) => text.clone(),
        _ => children(node).into_iter().map(text).collect(),
    }
}

pub fn has_class(node: &Node, class: &str) -> bool {
    node.attribute("class").is_some_and(|classes| classes.split(' ').any(|own| own == class))
}

/// What a click on a node sends.
pub fn pressing(node: &Node) -> Option<Event> {
    node.handlers.iter().find_map(|handler| match handler {
        Handler::Press(event) => Some(event.clone()),
        _ => None,
    })
}

impl Page {
    /// Every slot that is shown, but for dialogs that are closed.
    pub fn shown_slots(&self) -> Vec<Node> {
        let view = self.view();
        let is_closed =
            |id: &str| Dialog::ALL.iter().any(|&it| it.id() == id && view.dialog != Some(it));
        let shown = view.slots.into_iter().filter(|slot| {
            slot.attribute("hidden").is_none() && !is_closed(slot.attribute("id").unwrap())
        });
        shown.collect()
    }

    /// Every node that is shown in them.
    pub fn nodes(&self) -> Vec<Node> {
        self.shown_slots().iter().flat_map(descendants).cloned().collect()
    }

    /// The node with this id, if it is shown. A slot outranks the element that it fills.
    pub fn find(&self, id: &str) -> Option<Node> {
        let slots = self.shown_slots();
        slots.iter().flat_map(descendants).rfind(|node| node.attribute("id") == Some(id)).cloned()
    }

    pub fn node(&self, id: &str) -> Node {
        self.find(id).unwrap_or_else(|| panic!("#{id} is not shown"))
    }

    /// The text of the element with this id, which is empty if it is not shown.
    pub fn text(&self, id: &str) -> String {
        self.find(id).map(|node| text(&node)).unwrap_or_default()
    }

    /// The text of each element that the one with this id holds.
    pub fn items(&self, id: &str) -> Vec<String> {
        self.find(id).iter().flat_map(children).map(text).collect()
    }

    /// The first control with this accessible name, or with this id if it starts with `#`, unless it
    /// is disabled.
    pub fn button(&self, name: &str) -> Option<Node> {
        self.nodes().into_iter().find(|node| {
            let is_named = match name.strip_prefix('#') {
                Some(id) => node.attribute("id") == Some(id),
                None => {
                    node.attribute("aria-label").map_or_else(|| text(node), String::from) == name
                }
            };
            is_named && pressing(node).is_some() && node.attribute("disabled").is_none()
        })
    }

    pub fn offers(&self, name: &str) -> bool {
        self.button(name).is_some()
    }

    /// Presses a [button](Self::button).
    pub fn press(&mut self, name: &str) -> &mut Self {
        let button = self.button(name).unwrap_or_else(|| panic!("no {name} to press"));
        self.press_node(&button)
    }

    pub fn press_node(&mut self, node: &Node) -> &mut Self {
        if let Some(dialog) = self.view().dialog.filter(|_| node.attribute("data-closes").is_some())
        {
            self.send(Event::CloseDialog(dialog));
        }
        self.send(pressing(node).unwrap())
    }

    /// Gives the field with this id a value.
    pub fn fill(&mut self, id: &str, value: &str) -> &mut Self {
        let event = self.node(id).handlers.iter().find_map(|handler| match handler {
            Handler::Input(event) => Some(event(value.into())),
            _ => None,
        });
        self.send(event.unwrap_or_else(|| panic!("#{id} takes no input")))
    }

    /// Presses Return in the field with this id, which holds `value`.
    pub fn enter(&mut self, id: &str, value: &str) -> &mut Self {
        let event = self.node(id).handlers.iter().find_map(|handler| match handler {
            Handler::Return(event) => Some(event(value.into())),
            _ => None,
        });
        self.send(event.unwrap_or_else(|| panic!("#{id} takes no Return")))
    }

    /// The moves that lead to the position shown.
    pub fn moves(&self) -> String {
        self.view().scene.moves.join(" ")
    }

    pub fn status(&self) -> String {
        self.text("status")
    }

    pub fn tip(&self) -> String {
        self.text("tip")
    }

    pub fn note(&self) -> Option<String> {
        Some(self.text("note")).filter(|note| !note.is_empty())
    }

    pub fn notices(&self) -> Vec<String> {
        self.items("notice-list")
    }

    pub fn countdown(&self) -> Option<u8> {
        self.node("strip").attribute("data-counting").map(|seconds| seconds.parse().unwrap())
    }
}
