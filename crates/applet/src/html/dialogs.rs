//! Opens and closes the dialogs.

use parlour_app::Dialog;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;

use crate::{
    action::{self, Action},
    dom,
};

pub fn open(dialog: Dialog) {
    if dialog == Dialog::Options {
        move_controls_into(dialog.id());
    }
    dom::dialog(dialog.id()).show_modal().unwrap_throw();
}

pub fn close(dialog: Dialog) {
    dom::dialog(dialog.id()).close();
    match dialog {
        Dialog::Options => move_controls_into("controls-place"),
        Dialog::Help => dom::element("embed-copied").set_text_content(None),

        _ => {}
    }
}

/// The control panel is one element, which is in the options sheet for as long as that is open.
fn move_controls_into(parent: &str) {
    dom::element(parent).append_child(&dom::element("controls")).unwrap_throw();
}

/// The dialog that an element is in.
pub fn round(element: &Element) -> Option<Dialog> {
    let id = element.closest("dialog").ok()??.id();
    Dialog::ALL.into_iter().find(|dialog| dialog.id() == id)
}

pub fn listen() {
    for dialog in Dialog::ALL {
        dom::on(&dom::element(dialog.id()), "close", |_| action::dispatch(Action::DialogClosed));
    }
}
