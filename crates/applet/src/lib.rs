//! The browser's side of the page. It turns clicks, keys and messages into the app's events, shows
//! the app's view, and carries out its effects. It has no rules and no words of its own.

mod action;
mod address;
mod art;
mod board;
mod calendar;
mod dom;
mod files;
mod games;
mod grid;
mod host;
mod html;
mod keys;
mod link;
mod page;
mod rehearsal;
mod sheet;
mod sound;
mod storage;
mod tree;

use parlour_app::Visit;
use wasm_bindgen::prelude::*;

use crate::action::Action;

/// Starts Parlour in this page. `folder` is the address of this build's files, and ends in a slash.
#[wasm_bindgen]
pub fn start(folder: &str) {
    let visit = Visit {
        address: address::without_query(),
        params: address::query(),
        bookmark: address::bookmark(),
        carried: address::carried(),
        is_embedded: host::is_embedded(),
        can_share: sheet::exists(),
        spare_workers: link::spare_workers(),
        entropy: getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits()),
    };
    dom::show("fault", false);
    dom::show("app", true);
    address::listen();
    html::listen();
    keys::listen();
    board::listen();
    tree::listen();
    files::listen();
    host::listen();
    storage::listen();
    calendar::listen();
    page::open(&visit, folder);
    dom::set_attribute(&dom::root(), "data-ready", Some(""));
}

/// Hears that the scripts for Help and sound have loaded.
#[wasm_bindgen(js_name = scriptsLoaded)]
pub fn scripts_loaded() {
    action::dispatch(Action::ScriptsLoaded);
}
