//! The host page that embeds this one.

use js_sys::{Array, Object};
use parlour_app::{
    Event,
    host::{Message, Request},
    link::Params,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};

use crate::{action, dom};

pub fn is_embedded() -> bool {
    parent().is_some()
}

fn parent() -> Option<Window> {
    let window = dom::window();
    window.parent().ok()?.filter(|parent| *parent != window)
}

/// The host's origin is unknown, and nothing that is posted is private.
pub fn tell(message: &Message) {
    if let Some(parent) = parent() {
        let message = message.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
        parent.post_message(&message.unwrap_throw(), "*").unwrap_throw();
    }
}

/// A value as a link would write it.
fn written(value: &JsValue) -> Option<String> {
    if let Some(list) = value.dyn_ref::<Array>() {
        let moves: Option<Vec<_>> = list.iter().map(|item| item.as_string()).collect();
        return Some(moves?.join(","));
    }
    let plain = value.as_f64().is_some() || value.as_bool().is_some();
    value.as_string().or_else(|| js_sys::JSON::stringify(value).ok().filter(|_| plain)?.as_string())
}

fn new_game(data: &JsValue) -> Request {
    let mut params = Vec::new();
    for name in
        Object::keys(data.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string())
    {
        let value = dom::get(data, &name);
        if name != "type" && !value.is_undefined() {
            let Some(value) = written(&value) else { return Request::Unwritable(name) };
            params.push((name, value));
        }
    }
    Request::New(Params(params))
}

fn hear(message: &MessageEvent) {
    let from_parent =
        parent().zip(message.source()).is_some_and(|(own, from)| Object::is(&own, &from));
    let data = message.data();
    let Some(kind) = dom::get(&data, "type").as_string().filter(|_| from_parent) else { return };
    let request = match kind.as_str() {
        "parlour:new" => new_game(&data),
        "parlour:open" => Request::Open(dom::get(&data, "record").as_string()),
        "parlour:move" => Request::Move(dom::get(&data, "move").as_string()),
        // Never answer an answer: a host that echoes would start a loop.
        "parlour:state" | "parlour:error" | "parlour:solved" => return,
        _ if kind.starts_with("parlour:") => Request::Unknown(kind),
        _ => return,
    };
    action::send(Event::Host(request));
}

pub fn listen() {
    dom::on(&dom::window(), "message", |event| hear(event.unchecked_ref()));
    dom::on(&dom::window(), "online", |_| action::send(Event::Retry));
}
