//! Files in and out, and the clipboard.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlDocument, HtmlElement, HtmlInputElement, Url};

use crate::{
    app::{self, App},
    dom,
};

/// Offers `text` as a download.
pub fn save(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw();
    let url = Url::create_object_url_with_blob(&blob).unwrap_throw();
    let link: HtmlElement = dom::document().create_element("a").unwrap_throw().unchecked_into();
    dom::set_attribute(&link, "href", Some(&url));
    dom::set_attribute(&link, "download", Some(name));
    link.click();
    Timeout::new(10_000, move || Url::revoke_object_url(&url).unwrap_throw()).forget();
}

/// The file just picked in an input, which is cleared so that the same one can be picked again.
pub fn picked(id: &str) -> Option<File> {
    let file = dom::element(id).unchecked_ref::<HtmlInputElement>().files()?.get(0);
    dom::set_value(id, "");
    file
}

/// Hands `then` the bytes of a file, or nothing if the browser cannot read it.
pub fn load(file: &Blob, then: impl FnOnce(&mut App, Option<Uint8Array>) + 'static) {
    let settled = Closure::once_into_js(move |result: JsValue| {
        let bytes =
            result.is_instance_of::<js_sys::ArrayBuffer>().then(|| Uint8Array::new(&result));
        app::with(|app| then(app, bytes));
    });
    let promise = file.array_buffer();
    let subscribe: js_sys::Function = dom::get(&promise, "then").unchecked_into();
    subscribe.call2(&promise, &settled, &settled).unwrap_throw();
}

/// Copies a field's text, and says in the element `{id}-copied` how that went. The old command
/// works in frames and over plain HTTP, where the Clipboard API is withheld.
pub fn copy(id: &str) {
    let field: HtmlInputElement = dom::element(id).unchecked_into();
    field.focus().unwrap_throw();
    field.select();
    let copied = dom::document().unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true);
    let words = if copied { "Copied." } else { "This browser would not copy it. It is selected." };
    dom::set_text(&format!("{id}-copied"), words);
}
