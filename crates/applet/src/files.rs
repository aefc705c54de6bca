//! Files in and out: picked, dropped, pasted, fetched and saved. The app knows a file only by its
//! handle, which is its index in a table here.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::Array;
use parlour_app::{Event, library, worker::File};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, FileList, Response, Url};

use crate::{action, dom};

/// How long a download's address is kept, for the browser to begin reading it.
const DOWNLOAD_MILLIS: u32 = 10_000;

thread_local! {
    /// A file stays until it is saved, since a request about it is made again if its worker fails.
    static HELD: RefCell<Vec<Option<Blob>>> = const { RefCell::new(Vec::new()) };
}

/// Gives a blob a handle.
pub fn hold(blob: Blob) -> File {
    let (name, size) = (dom::get(&blob, "name").as_string().unwrap_or_default(), blob.size());
    HELD.with_borrow_mut(|held| {
        held.push(Some(blob));
        File { name, size: size as u64, handle: held.len() as u32 - 1 }
    })
}

/// Gives handles to the files of an input, a drop or a paste.
pub fn hold_all(list: Option<FileList>) -> Vec<File> {
    let Some(list) = list else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.get(index)).map(|file| hold(file.into())).collect()
}

pub fn blob(file: &File) -> Blob {
    HELD.with_borrow(|held| held[file.handle as usize].clone()).unwrap_throw()
}

/// Offers a file as a download, and lets go of it.
pub fn save(name: &str, file: &File) {
    if let Some(blob) = HELD.with_borrow_mut(|held| held[file.handle as usize].take()) {
        save_blob(name, &blob);
    }
}

pub fn save_text(name: &str, text: &str) {
    save_blob(name, &Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw());
}

pub fn save_bytes(name: &str, bytes: &[u8]) {
    let parts = Array::of1(&js_sys::Uint8Array::from(bytes));
    save_blob(name, &Blob::new_with_u8_array_sequence(&parts).unwrap_throw());
}

fn save_blob(name: &str, blob: &Blob) {
    let url = Url::create_object_url_with_blob(blob).unwrap_throw();
    download(name, &url);
    Timeout::new(DOWNLOAD_MILLIS, move || Url::revoke_object_url(&url).unwrap_throw()).forget();
}

/// Offers what is at `url` as a download.
pub fn download(name: &str, url: &str) {
    let link = dom::create("a");
    dom::set_attribute(&link, "href", Some(url));
    dom::set_attribute(&link, "download", Some(name));
    link.click();
}

/// Fetches a text file of this build, and sends it to the app.
pub fn fetch(folder: &str, path: String) {
    let asked = dom::window().fetch_with_str(&format!("{folder}{path}"));
    let text = async {
        let response: Response = JsFuture::from(asked).await.ok()?.unchecked_into();
        let body = response.text().ok().filter(|_| response.ok())?;
        JsFuture::from(body).await.ok()?.as_string()
    };
    spawn_local(async { action::send(Event::Fetched(path, text.await)) });
}

fn dragged_files(event: &web_sys::Event) -> Option<DataTransfer> {
    let data = event.unchecked_ref::<DragEvent>().data_transfer();
    data.filter(|data| data.types().includes(&"Files".into(), 0))
}

/// Sends the library what was dropped or pasted: its files, or else its text.
fn receive(event: &web_sys::Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    event.prevent_default();
    let (files, text) = (hold_all(data.files()), data.get_data("text/plain").unwrap_or_default());
    if !files.is_empty() {
        action::send(Event::Library(library::Event::Dropped(files)));
    } else if !text.trim().is_empty() {
        action::send(Event::Library(library::Event::Pasted(text)));
    }
}

pub fn listen() {
    let document = dom::document();
    dom::on(&document, "dragover", |event| {
        if dragged_files(&event).is_some() {
            event.prevent_default();
        }
    });
    dom::on(&document, "drop", |event| receive(&event, dragged_files(&event)));
    dom::on(&document, "paste", |event| {
        let is_in_library =
            dom::closest(&event, "#records").is_some() && dom::closest(&event, "input").is_none();
        if is_in_library || !dom::is_in_field_or_dialog(&event) {
            receive(&event, event.unchecked_ref::<ClipboardEvent>().clipboard_data());
        }
    });
}
