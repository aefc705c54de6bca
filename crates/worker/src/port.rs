//! A worker's end of the link to the page.
//!
//! A worker that the browser kills raises no event, so the page replaces one that falls silent with
//! a request unfinished. A request is finished when its handler has returned and no [`Busy`] is
//! held. Work that goes on after the handler must hold one, and yield every second or so.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Interval;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};

use crate::envelope::{self, Said};

/// How often a busy worker says that it is alive.
const HEARTBEAT_MILLIS: u32 = 500;

thread_local! {
    static REQUESTS_HEARD: Cell<u32> = const { Cell::new(0) };
    static GUARDS: Cell<u32> = const { Cell::new(0) };
    /// Runs only while a [`Busy`] is held.
    static HEARTBEAT: RefCell<Option<Interval>> = const { RefCell::new(None) };
}

/// This thread's global object.
pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn say<Reply: Serialize>(said: &Said<Reply>, files: Vec<Blob>) {
    scope().post_message(&envelope::pack(said, files)).unwrap_throw();
}

/// Gives each of the page's requests to `handle`, and tells the page that this worker is ready.
pub fn serve<Request: DeserializeOwned>(mut handle: impl FnMut(Request, Vec<Blob>) + 'static) {
    let hear = Closure::<dyn FnMut(MessageEvent)>::new(move |message: MessageEvent| {
        let _busy = Busy::begin();
        REQUESTS_HEARD.set(REQUESTS_HEARD.get() + 1);
        let (request, files) = envelope::unpack(message.data());
        handle(request, files);
    });
    scope().set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    say(&Said::<()>::Ready, Vec::new());
}

/// Posts a reply to the page, with any files that go with it.
pub fn post(reply: &impl Serialize, files: Vec<Blob>) {
    say(&Said::Reply(reply), files);
}

/// While any of these is held, the page is told that this worker is alive and has work in hand.
#[must_use = "the work counts as finished when this is dropped"]
pub struct Busy(());

impl Busy {
    /// Marks the start of some work.
    pub fn begin() -> Self {
        if GUARDS.replace(GUARDS.get() + 1) == 0 {
            let beat = || say(&Said::<()>::Busy, Vec::new());
            HEARTBEAT.set(Some(Interval::new(HEARTBEAT_MILLIS, beat)));
        }
        Self(())
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        if GUARDS.replace(GUARDS.get() - 1) == 1 {
            HEARTBEAT.set(None);
            say(&Said::<()>::Idle(REQUESTS_HEARD.get()), Vec::new());
        }
    }
}
