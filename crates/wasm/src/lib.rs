//! The one WebAssembly file that the page and its worker both load, so that the rules and the
//! standard library are downloaded once.

use wasm_bindgen::prelude::*;

/// Starts Parlour in this page, with its searches in a worker loaded from `worker_url`.
#[wasm_bindgen]
pub fn start(worker_url: &str) {
    parlour_applet::start(worker_url);
}

/// Starts answering the page, in that worker.
#[wasm_bindgen]
pub fn serve() {
    parlour_worker::serve();
}
