//! The form in which messages pass between the page and a worker: a typed value, which the browser
//! clones, with any files beside it. Both ends come from one build, so it is free to change.

use js_sys::Array;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

/// What a worker says to the page.
#[derive(Serialize, Deserialize)]
pub enum Said<Reply> {
    /// It has loaded, and is listening.
    Ready,
    /// It is alive, and has work in hand.
    Busy,
    /// It has finished with this many requests, and will be silent until it hears another.
    Idle(u32),
    /// An answer.
    Reply(Reply),
}

/// Makes a message to post.
///
/// # Panics
/// If the value refuses to be serialised.
pub fn pack(value: &impl Serialize, files: Vec<Blob>) -> JsValue {
    // A JavaScript number cannot hold every `u64`.
    let serializer = Serializer::new().serialize_large_number_types_as_bigints(true);
    let value = value.serialize(&serializer).unwrap_throw();
    Array::of2(&value, &Array::from_iter(files)).into()
}

/// Reads a message that [`pack`] made.
///
/// # Panics
/// If it was made from another type.
pub fn unpack<T: DeserializeOwned>(message: JsValue) -> (T, Vec<Blob>) {
    let message: Array = message.unchecked_into();
    let files: Array = message.get(1).unchecked_into();
    let value = serde_wasm_bindgen::from_value(message.get(0))
        .unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()));
    (value, files.iter().map(JsCast::unchecked_into).collect())
}
