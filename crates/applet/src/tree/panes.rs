//! The panes that are in the page, and what they listen to.

use parlour_app::{Dialog, training::TreeDrawing};
use web_sys::Event;

use super::pane::Pane;
use crate::{
    action::{self, Action},
    dom,
};

/// A pane for each tree of the view.
#[derive(Default)]
pub struct TreePanes(Vec<Pane>);

impl TreePanes {
    /// Shows `trees`, in the panes that the view's slots have made.
    pub fn show(&mut self, trees: &[TreeDrawing]) {
        self.0.retain(|pane| trees.iter().any(|tree| pane.is_for(tree)));
        for tree in trees {
            match self.0.iter_mut().find(|pane| pane.is_for(tree)) {
                Some(pane) => pane.show(tree),
                None => self.0.push(Pane::new(tree)),
            }
        }
    }

    /// Hands an event to the pane that it happened in.
    pub fn take(&mut self, event: &Event) {
        if let Some(pane) = self.0.iter_mut().find(|pane| pane.contains(event)) {
            pane.take(event);
        }
    }
}

/// Panes come and go, so this listens on the elements that can hold one. A listener on the document
/// could not keep the wheel from scrolling the page.
pub fn listen() {
    let kinds = [
        "click",
        "dblclick",
        "keydown",
        "wheel",
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
    ];
    for id in ["learner", "lesson", Dialog::EnlargedTree.id()] {
        for kind in kinds {
            dom::on(&dom::element(id), kind, |event| {
                if dom::closest(&event, ".tree-room, [data-zoom]").is_some() {
                    action::dispatch(Action::Tree(event));
                }
            });
        }
        dom::on_resize(id, || action::dispatch(Action::TreesResized));
    }
}
