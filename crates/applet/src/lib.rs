//! The page: turns clicks, keys and messages into the app's events, and shows its view.

mod action;
mod address;
mod art;
mod board;
mod games;
mod grid;
mod helpers;
mod host;
mod keys;
mod late;
mod page;
mod picture;
mod sound;
mod storage;
mod token;
mod view;
mod worker;

use parlour_dom as dom;
use parlour_engine::{
    app::{App, Visit},
    bridge::Request,
    event::Event,
};
use wasm_bindgen::prelude::*;

use crate::late::LateModules;

/// Starts Parlour in this page, with its searches in a worker loaded from `worker_url`.
#[wasm_bindgen]
pub fn start(worker_url: &str, late: LateModules) {
    let visit = Visit {
        params: address::query(),
        resumed: address::bookmark(),
        entropy: getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits()),
    };
    let (mut app, mut effects) = App::open(Box::new(storage::Local), &visit, page::clock());
    if !host::is_embedded() && visit.params.0.is_empty() && visit.resumed.is_none() {
        effects.extend(app.welcome());
    }
    dom::show("fault", false);
    dom::show("app", true);
    for listen in
        [board::listen, games::listen, host::listen, keys::listen, storage::listen, view::listen]
    {
        listen();
    }
    if let Some(backup) = address::carried() {
        action::send(Event::Request(Request::Restore(backup)));
    }
    helpers::offer(worker_url);
    page::install(app, effects, worker_url, late);
    dom::set_attribute(&dom::root(), "data-ready", Some(""));
}

/// For a late module: the state of the page, as a `bridge::Situation` in JSON.
#[wasm_bindgen]
pub fn situation() -> String {
    page::read(|app| late::write_situation(&app.situation()))
}

/// For a late module: all that the page stores, as JSON.
#[wasm_bindgen]
pub fn backup() -> String {
    page::read(App::backup)
}

/// For a late module: carries out a `bridge::Request` in JSON.
#[wasm_bindgen]
pub fn request(json: &str) {
    action::send(Event::Request(late::read_request(json)));
}

/// Hears whether the late module with this name has loaded.
#[wasm_bindgen]
pub fn report(name: &str, has_loaded: bool) {
    let part = late::part(name).unwrap_throw();
    action::send(if has_loaded { Event::Loaded(part) } else { Event::Failed(part) });
}
