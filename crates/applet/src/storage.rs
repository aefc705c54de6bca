//! `localStorage`, for the table.

use parlour_engine::table::{Event, Fault, Storage};
use wasm_bindgen::JsValue;

use crate::dom;

pub struct Local;

/// In a cross-site frame, merely asking for it may throw.
fn storage() -> Result<web_sys::Storage, Fault> {
    dom::window().local_storage().ok().flatten().ok_or(Fault::Denied)
}

fn fault(error: JsValue) -> Fault {
    if dom::get(&error, "name") == "QuotaExceededError" { Fault::Full } else { Fault::Denied }
}

impl Storage for Local {
    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        storage()?.get_item(key).map_err(fault)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        storage()?.set_item(key, text).map_err(fault)
    }
}

pub fn listen() {
    dom::on(&dom::window(), "storage", |app, _| app.send(Event::Stored));
}
