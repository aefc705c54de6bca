//! `localStorage`, for the app.

use gloo_timers::callback::Timeout;
use parlour_app::{
    Event,
    store::{Backend, Fault},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::{action, dom};

const ANSWER_MILLIS: u32 = 400;

pub struct Local;

/// In a cross-site frame, merely asking for it may throw.
fn storage() -> Result<web_sys::Storage, Fault> {
    dom::window().local_storage().ok().flatten().ok_or(Fault::Denied)
}

fn fault(error: JsValue) -> Fault {
    if dom::get(&error, "name") == "QuotaExceededError" { Fault::Full } else { Fault::Denied }
}

impl Backend for Local {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        let storage = storage()?;
        let keys = (0..storage.length().map_err(fault)?).map(|index| storage.key(index));
        keys.filter_map(Result::transpose).collect::<Result<_, _>>().map_err(fault)
    }

    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        storage()?.get_item(key).map_err(fault)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        storage()?.set_item(key, text).map_err(fault)
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        storage()?.remove_item(key).map_err(fault)
    }
}

/// Asks the browser not to erase what is stored. It may refuse, and over plain HTTP it cannot be
/// asked; nothing depends on the answer.
pub fn ask_to_keep() {
    let manager = dom::window().navigator().storage();
    if let Ok(answer) = manager.persist() {
        spawn_local(async {
            // Some browsers decide at once. One that does not is asking the person.
            let asking = Timeout::new(ANSWER_MILLIS, || action::send(Event::Persisting(true)));
            _ = JsFuture::from(answer).await;
            drop(asking);
            action::send(Event::Persisting(false));
        });
    }
}

pub fn listen() {
    dom::on(&dom::window(), "storage", |_| action::send(Event::Stored));
}
