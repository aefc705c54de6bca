//! The page: turns clicks, keys and messages into events for the table, and shows its state.

mod app;
mod art;
mod board;
mod buttons;
mod chat;
mod dom;
mod files;
mod host;
mod keys;
mod records;
mod sound;
mod storage;
mod view;
mod worker;

use parlour_engine::table::{Table, Visit};

/// Starts Parlour in this page, with its searches in a worker loaded from `worker_url`.
// Inlined into its caller, it would be compiled for speed and grow several times over.
#[inline(never)]
pub fn start(worker_url: &str) {
    let visit = Visit {
        params: host::query(),
        resumed: host::resumed(),
        entropy: getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits()),
    };
    let (table, effects) = Table::open(Box::new(storage::Local), &visit);
    dom::show("fault", false);
    dom::show("app", true);
    for listen in [
        board::listen,
        buttons::listen,
        chat::listen,
        host::listen,
        keys::listen,
        records::listen,
        storage::listen,
        view::listen,
    ] {
        listen();
    }
    app::install(table, worker_url, effects);
    dom::set_attribute(&dom::root(), "data-ready", Some(""));
}
