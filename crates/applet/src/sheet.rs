//! The device's share sheet.

use js_sys::{Function, Object, Promise};
use parlour_app::{Event, friends};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::{action, dom};

fn function() -> Option<Function> {
    dom::get(&dom::window().navigator(), "share").dyn_into().ok()
}

pub fn exists() -> bool {
    function().is_some()
}

/// Opens it, and tells the app how that ended. To close it unused is no failure.
pub fn offer(text: &str, url: &str) {
    let data = Object::new();
    dom::set(&data, "text", &text.into());
    dom::set(&data, "url", &url.into());
    let asked = function().and_then(|share| share.call1(&dom::window().navigator(), &data).ok());
    spawn_local(async {
        let answer = match asked {
            Some(promise) => JsFuture::from(Promise::resolve(&promise)).await,
            None => Err(Object::new().into()),
        };
        match answer {
            Ok(_) => action::send(Event::Friend(friends::Event::Sent)),
            Err(error) if dom::get(&error, "name") == "AbortError" => {}
            Err(_) => action::send(Event::Friend(friends::Event::Compose)),
        }
    });
}
