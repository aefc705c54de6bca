//! The games in IndexedDB: one item each, under its id.

use std::cell::RefCell;

use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStoreParams, Query, Transaction, TransactionMode,
};
use parlour_records::library::{Change, DatabaseFault};
use wasm_bindgen::prelude::*;
use web_sys::IdbTransaction;

/// The name of the database, and of the channel on which its changes are told.
pub const NAME: &str = "parlour-library";
const GAMES: &str = "games";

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

/// A connection that is made when it is first needed, and again whenever it is lost.
#[derive(Default)]
pub struct Database(RefCell<Option<idb::Database>>);

async fn connect() -> Result<idb::Database, idb::Error> {
    let mut request = Factory::new()?.open(NAME, Some(1))?;
    request.on_upgrade_needed(|event| {
        // Without the store, every later use fails and is reported.
        let _ =
            event.database().map(|new| new.create_object_store(GAMES, ObjectStoreParams::new()));
    });
    let mut database = request.await?;
    // Whoever upgrades or erases the database must not wait for this tab.
    database.on_version_change(|event| drop(event.database().map(|old| old.close())));
    Ok(database)
}

impl Database {
    fn begin_now(&self, mode: TransactionMode) -> Option<Transaction> {
        self.0.borrow().as_ref()?.transaction(&[GAMES], mode).ok()
    }

    /// A connection that the browser has closed refuses to begin a transaction.
    async fn begin(&self, mode: TransactionMode) -> Result<Transaction, idb::Error> {
        if let Some(transaction) = self.begin_now(mode) {
            return Ok(transaction);
        }
        let database = connect().await?;
        // Another request may have connected meanwhile, and be using that connection.
        if let Some(transaction) = self.begin_now(mode) {
            database.close();
            return Ok(transaction);
        }
        self.0.borrow_mut().insert(database).transaction(&[GAMES], mode)
    }

    pub async fn ids(&self) -> Result<Vec<String>, DatabaseFault> {
        let read = async {
            let store = self.begin(TransactionMode::ReadOnly).await?.object_store(GAMES)?;
            store.get_all_keys(None, None)?.await
        };
        Ok(read.await.map_err(fault)?.iter().filter_map(JsValue::as_string).collect())
    }

    pub async fn texts(&self, first: &str, last: &str) -> Result<Vec<String>, DatabaseFault> {
        let read = async {
            let store = self.begin(TransactionMode::ReadOnly).await?.object_store(GAMES)?;
            let range = KeyRange::bound(&first.into(), &last.into(), None, None)?;
            store.get_all(Some(Query::KeyRange(range)), None)?.await
        };
        let values = read.await.map_err(fault)?;
        Ok(values.iter().map(|value| value.as_string().unwrap_or_default()).collect())
    }

    pub async fn write(&self, changes: &[Change]) -> Result<(), DatabaseFault> {
        let transaction = self.begin(TransactionMode::ReadWrite).await.map_err(fault)?;
        let store = transaction.object_store(GAMES).map_err(fault)?;
        for (id, text) in changes {
            match text {
                Some(text) => drop(store.put(&text.into(), Some(&id.into())).map_err(fault)?),
                None => drop(store.delete(JsValue::from(id)).map_err(fault)?),
            }
        }
        let raw = IdbTransaction::from(transaction);
        let result = Transaction::from(raw.clone()).await;
        // More events follow a failure, and `idb` has dropped its listeners by then.
        raw.set_onerror(None);
        raw.set_onabort(None);
        match result.is_ok_and(|result| result.is_committed()) {
            true => Ok(()),
            false => Err(raw.error().map_or(DatabaseFault::Denied, |cause| fault_of(&cause))),
        }
    }
}
