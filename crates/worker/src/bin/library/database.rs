//! The library in IndexedDB.

use std::{cell::RefCell, rc::Rc};

use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Transaction,
    TransactionMode,
};
use js_sys::Uint8Array;
use parlour_records::library::{Change, DatabaseFault};
use wasm_bindgen::prelude::*;
use web_sys::IdbTransaction;

/// Each game's text, under its id.
const GAMES: &str = "games";
const INDEX: &str = "index";

fn fault(error: idb::Error) -> DatabaseFault {
    match error {
        idb::Error::AddFailed(cause) | idb::Error::UpdateFailed(cause) => fault_of(&cause),
        idb::Error::DomException(cause) => fault_of(&cause),
        _ => DatabaseFault::Denied,
    }
}

fn fault_of(cause: &JsValue) -> DatabaseFault {
    match js_sys::Reflect::get(cause, &"name".into()) {
        Ok(name) if name == "QuotaExceededError" => DatabaseFault::Full,
        _ => DatabaseFault::Denied,
    }
}

fn key(id: u64) -> JsValue {
    format!("{id:016x}").into()
}

fn after(key: &str) -> Result<Option<Query>, idb::Error> {
    Ok(Some(Query::KeyRange(KeyRange::lower_bound(&key.into(), Some(true))?)))
}

/// An item that is no text is damaged, as an empty one is.
fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

/// Asks for every item before it waits for any.
async fn texts(
    store: &ObjectStore,
    keys: impl Iterator<Item = JsValue>,
) -> Result<Vec<Option<String>>, idb::Error> {
    let requests = keys.map(|key| store.get(key).map(IntoFuture::into_future));
    let mut texts = Vec::new();
    for request in requests.collect::<Result<Vec<_>, _>>()? {
        texts.push(request.await?.as_ref().map(text));
    }
    Ok(texts)
}

/// Waits for a transaction's end. If not all of its requests could be `made`, it is undone.
async fn finish(
    transaction: Transaction,
    made: Result<(), idb::Error>,
) -> Result<(), DatabaseFault> {
    let raw = IdbTransaction::from(transaction);
    if let Err(error) = made {
        _ = raw.abort();
        return Err(fault(error));
    }
    let result = Transaction::from(raw.clone()).await;
    // More events follow a failure, and `idb` has dropped its listeners by then.
    raw.set_onerror(None);
    raw.set_onabort(None);
    match result.is_ok_and(|result| result.is_committed()) {
        true => Ok(()),
        false => Err(raw.error().map_or(DatabaseFault::Denied, |cause| fault_of(&cause))),
    }
}

/// A connection that is made when it is first needed, and again whenever it is lost.
pub struct Database {
    name: &'static str,
    stores: &'static [&'static str],
    connection: RefCell<Option<idb::Database>>,
    /// Called when the browser erases it.
    on_erased: Rc<dyn Fn()>,
}

impl Database {
    /// Also the name of the channel on which its changes are told.
    pub const CURRENT: &str = "parlour-games";
    /// The same, for an earlier release.
    pub const EARLIER: &str = "parlour-library";

    pub fn current(on_erased: impl Fn() + 'static) -> Self {
        let (name, connection) = (Self::CURRENT, RefCell::default());
        Self { name, stores: &[GAMES, INDEX], connection, on_erased: Rc::new(on_erased) }
    }

    pub fn earlier() -> Self {
        Self { name: Self::EARLIER, stores: &[GAMES], ..Self::current(|| ()) }
    }

    async fn connect(&self) -> Result<idb::Database, idb::Error> {
        let (mut request, stores) = (Factory::new()?.open(self.name, Some(1))?, self.stores);
        request.on_upgrade_needed(move |event| {
            for store in stores {
                // Without a store, every later use fails and is reported.
                _ = event
                    .database()
                    .map(|new| new.create_object_store(store, ObjectStoreParams::new()));
            }
        });
        let mut database = request.await?;
        let [on_closed, on_deleted] = [(); 2].map(|()| self.on_erased.clone());
        database.on_close(move |_| on_closed());
        // Whoever upgrades or erases the database must not wait for this tab.
        database.on_version_change(move |event| {
            _ = event.database().map(|old| old.close());
            if js_sys::Reflect::get(&event, &"newVersion".into()).is_ok_and(|it| it.is_null()) {
                on_deleted();
            }
        });
        Ok(database)
    }

    fn begin_now(&self, mode: TransactionMode) -> Option<Transaction> {
        self.connection.borrow().as_ref()?.transaction(self.stores, mode).ok()
    }

    /// A connection that the browser has closed refuses to begin a transaction.
    async fn begin(&self, mode: TransactionMode) -> Result<Transaction, idb::Error> {
        if let Some(transaction) = self.begin_now(mode) {
            return Ok(transaction);
        }
        let database = self.connect().await?;
        // Another request may have connected meanwhile, and be using that connection.
        if let Some(transaction) = self.begin_now(mode) {
            database.close();
            return Ok(transaction);
        }
        self.connection.borrow_mut().insert(database).transaction(self.stores, mode)
    }

    async fn reading(&self, store: &str) -> Result<ObjectStore, idb::Error> {
        self.begin(TransactionMode::ReadOnly).await?.object_store(store)
    }

    pub async fn rows(&self, last: &str, count: u32) -> Result<Vec<Vec<u8>>, DatabaseFault> {
        let read = async { self.reading(INDEX).await?.get_all(after(last)?, Some(count))?.await };
        let bytes = |row: &JsValue| row.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
        Ok(read.await.map_err(fault)?.iter().map(bytes).collect())
    }

    pub async fn scan(
        &self,
        last: &str,
        count: u32,
    ) -> Result<Vec<(String, String)>, DatabaseFault> {
        let read = async {
            let store = self.reading(GAMES).await?;
            let keys = store.get_all_keys(after(last)?, Some(count))?.into_future();
            let values = store.get_all(after(last)?, Some(count))?.into_future();
            Ok((keys.await?, values.await?))
        };
        let (keys, values) = read.await.map_err(fault)?;
        Ok(keys.iter().map(text).zip(values.iter().map(text)).collect())
    }

    pub async fn read(&self, ids: &[u64]) -> Result<Vec<Option<String>>, DatabaseFault> {
        let store = self.reading(GAMES).await.map_err(fault)?;
        texts(&store, ids.iter().copied().map(key)).await.map_err(fault)
    }

    pub async fn update(
        &self,
        ids: &[u64],
        mut change: impl FnMut(u64, Option<String>) -> Option<Change>,
    ) -> Result<(), DatabaseFault> {
        let transaction = self.begin(TransactionMode::ReadWrite).await.map_err(fault)?;
        let make = async {
            let (games, index) =
                (transaction.object_store(GAMES)?, transaction.object_store(INDEX)?);
            for (&id, old) in ids.iter().zip(texts(&games, ids.iter().copied().map(key)).await?) {
                let Some(Change { text, old_row, row }) = change(id, old) else { continue };
                match text {
                    Some(text) => drop(games.put(&text.into(), Some(&key(id)))?),
                    None => drop(games.delete(key(id))?),
                }
                if let Some(old) = old_row {
                    drop(index.delete(JsValue::from(old))?);
                }
                if let Some((key, bytes)) = row {
                    drop(index.put(&Uint8Array::from(&bytes[..]), Some(&key.into()))?);
                }
            }
            Ok(())
        };
        let made = make.await;
        finish(transaction, made).await
    }

    pub async fn forget(&self, items: &[(String, String)]) -> Result<(), DatabaseFault> {
        let transaction = self.begin(TransactionMode::ReadWrite).await.map_err(fault)?;
        let make = async {
            let games = transaction.object_store(GAMES)?;
            let stored = texts(&games, items.iter().map(|(key, _)| key.into())).await?;
            for ((key, text), stored) in items.iter().zip(stored) {
                if stored.as_ref() == Some(text) {
                    drop(games.delete(JsValue::from(key))?);
                }
            }
            Ok(())
        };
        let made = make.await;
        finish(transaction, made).await
    }
}
