//! The library's worker: `parlour_records::library::Service`, with the browser as its host.

mod database;

use std::rc::{Rc, Weak};

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Date, Uint8Array};
use parlour_records::library::{Change, DatabaseFault, Host, Reply, Service, Table};
use parlour_worker::port::{self, Busy};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BroadcastChannel, MessageEvent};

use database::Database;

struct Browser {
    database: Database,
    earlier: Database,
    /// Carries the ids that have changed to the worker of every other tab.
    channel: Option<BroadcastChannel>,
}

impl Host for Browser {
    type File = Blob;

    async fn rows(&self, after: &str, count: u32) -> Result<Vec<Vec<u8>>, DatabaseFault> {
        self.database.rows(after, count).await
    }

    async fn scan(
        &self,
        table: Table,
        after: &str,
        count: u32,
    ) -> Result<Vec<(String, String)>, DatabaseFault> {
        match table {
            Table::Games => self.database.scan(after, count).await,
            Table::Earlier => self.earlier.scan(after, count).await,
        }
    }

    async fn read(&self, ids: &[u64]) -> Result<Vec<Option<String>>, DatabaseFault> {
        self.database.read(ids).await
    }

    async fn forget(&self, items: &[(String, String)]) -> Result<(), DatabaseFault> {
        self.earlier.forget(items).await
    }

    async fn update(
        &self,
        ids: &[u64],
        change: impl FnMut(u64, Option<String>) -> Option<Change>,
    ) -> Result<(), DatabaseFault> {
        self.database.update(ids, change).await?;
        if let Some(channel) = &self.channel {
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

/// Opens the channel with this name, and has `hear` take the text of each message on it.
fn listen(name: &str, hear: impl Fn(String) + 'static) -> Option<BroadcastChannel> {
    let channel = BroadcastChannel::new(name).ok()?;
    let hear = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        hear(message.data().as_string().unwrap_or_default());
    });
    channel.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    Some(channel)
}

/// A function that begins `task` on the service.
fn starter<T, F: Future<Output = ()> + 'static>(
    service: &Weak<Service<Browser>>,
    task: fn(Rc<Service<Browser>>, T) -> F,
) -> impl Fn(T) + use<T, F> {
    let service = service.clone();
    move |given| spawn_local(task(service.upgrade().expect("the port holds the service"), given))
}

fn main() {
    let service = Rc::new_cyclic(|service| {
        let reload = starter(service, |service, text: String| async move {
            service.reload(&serde_json::from_str::<Vec<_>>(&text).unwrap_or_default()).await;
        });
        let lose = starter(service, |service, ()| async move { service.lose().await });
        listen(
            Database::EARLIER,
            starter(service, |service, _| async move { service.migrate().await }),
        );
        Service::new(Browser {
            database: Database::current(move || lose(())),
            earlier: Database::earlier(),
            channel: listen(Database::CURRENT, reload),
        })
    });
    port::serve(move |request, files| {
        let (service, busy) = (service.clone(), Busy::begin());
        spawn_local(async move {
            service.serve(request, files).await;
            drop(busy);
        });
    });
}
