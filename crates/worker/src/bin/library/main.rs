//! The library's worker: `parlour_records::library::Service`, with the browser as its host.

mod database;

use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Date, Uint8Array};
use parlour_records::library::{Change, DatabaseFault, Host, Reply, Service};
use parlour_worker::port::{self, Busy};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BroadcastChannel, MessageEvent};

use database::Database;

struct Browser {
    database: Database,
    /// Carries the ids that have changed to the worker of every other tab.
    channel: Option<BroadcastChannel>,
}

impl Host for Browser {
    type File = Blob;

    async fn ids(&self) -> Result<Vec<String>, DatabaseFault> {
        self.database.ids().await
    }

    async fn texts(&self, first: &str, last: &str) -> Result<Vec<String>, DatabaseFault> {
        self.database.texts(first, last).await
    }

    async fn write(&self, changes: &[Change]) -> Result<(), DatabaseFault> {
        self.database.write(changes).await?;
        if let Some(channel) = &self.channel {
            let ids: Vec<_> = changes.iter().map(|(id, _)| id).collect();
            channel.post_message(&serde_json::to_string(&ids).unwrap_throw().into()).unwrap_throw();
        }
        Ok(())
    }

    fn size(&self, file: &Blob) -> u64 {
        file.size() as u64
    }

    async fn bytes(&self, file: &Blob) -> Option<Vec<u8>> {
        Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
    }

    fn file(&self, parts: Vec<String>) -> Blob {
        let parts: Array = parts.into_iter().map(JsValue::from).collect();
        Blob::new_with_str_sequence(&parts).unwrap_throw()
    }

    fn post(&self, reply: Reply, file: Option<Blob>) {
        port::post(&reply, file.into_iter().collect());
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    async fn pause(&self) {
        TimeoutFuture::new(0).await;
    }
}

fn main() {
    let channel = BroadcastChannel::new(database::NAME).ok();
    let browser = Browser { database: Database::default(), channel: channel.clone() };
    let service = Rc::new(Service::new(browser));
    if let Some(channel) = channel {
        let service = service.clone();
        let hear = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
            let ids = serde_json::from_str(&message.data().as_string().unwrap_or_default());
            let service = service.clone();
            spawn_local(async move { service.reload(ids.unwrap_or_default()).await });
        });
        channel.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    }
    port::serve(move |request, files| {
        let (service, busy) = (service.clone(), Busy::begin());
        spawn_local(async move {
            service.serve(request, files).await;
            drop(busy);
        });
    });
}
