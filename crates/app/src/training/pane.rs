//! The frame of a tree: its room, its zoom buttons and its legend. The applet works the buttons,
//! and draws in the room, whose size only it knows.

use crate::{view::Node, words::training::label};

/// The picture has this id, and its room `ID-room`.
pub fn pane(id: &str) -> Node {
    let zoom = |(action, sign, label): (&str, &str, &str)| {
        let button = Node::new("button", "").with("data-zoom", action).text(sign);
        button.with("aria-label", label).with("title", label)
    };
    let buttons = [
        ("in", "+", label::ZOOM_IN),
        ("out", "−", label::ZOOM_OUT),
        ("whole", label::FIT, label::ABOUT_FIT),
    ];
    let legend = [
        ("guessed", label::NEW_GUESS),
        ("stored", label::IS_STORED),
        ("pruned", label::IS_PRUNED),
        ("won", label::IT_WON),
        ("link", label::SAME_BOARD),
        ("trail", label::THIS_GAME),
    ];
    Node::new("div", "tree-pane").id(&format!("{id}-pane")).children([
        Node::new("div", "tree-room")
            .id(&format!("{id}-room"))
            .with("tabindex", 0)
            .with("role", "img")
            .with("aria-label", label::ABOUT_TREE)
            .children([Node::new("svg", "tree").id(id)]),
        Node::new("div", "zoom").children(buttons.map(zoom)),
        Node::new("p", "legend")
            .children(legend.map(|(class, it)| Node::new("span", class).text(it))),
    ])
}
