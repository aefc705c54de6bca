//! The games in memory, kept in step with the database.

use std::{
    cell::{Cell, RefCell, RefMut},
    collections::BTreeSet,
};

use super::{
    catalog::{Catalog, Selection},
    entry::Entry,
    filter::Scope,
    host::{Change, Host},
    messages::{Condition, DatabaseFault, Reply},
    stored::{PLAYED_HERE, StoredGame},
};

/// Games that are replayed or stored in one slice of work.
pub const BATCH: usize = 200;
/// How often the page hears of long work, in milliseconds.
const REPORT_MILLIS: u64 = 200;

pub struct Mirror<H> {
    pub host: H,
    catalog: RefCell<Catalog>,
    has_begun_loading: Cell<bool>,
    /// How many stored games are still to come, once those that were played here are in.
    loading: Cell<Option<usize>>,
    /// The ids of those that have not yet been asked for, in order.
    unasked: RefCell<Vec<String>>,
    unreadable: Cell<usize>,
    /// The ids of the games that could not be stored.
    unkept: RefCell<BTreeSet<String>>,
    fault: Cell<Option<DatabaseFault>>,
    /// When the page was last told of a change.
    reported: Cell<u64>,
}

impl<H: Host> Mirror<H> {
    pub fn new(host: H) -> Self {
        let (catalog, has_begun_loading, loading, unasked, unreadable, unkept, fault, reported) =
            Default::default();
        Self {
            host,
            catalog,
            has_begun_loading,
            loading,
            unasked,
            unreadable,
            unkept,
            fault,
            reported,
        }
    }

    pub fn catalog(&self) -> RefMut<'_, Catalog> {
        self.catalog.borrow_mut()
    }

    pub fn post(&self, reply: Reply) {
        self.host.post(reply, None);
    }

    fn checked<T>(&self, result: Result<T, DatabaseFault>) -> Option<T> {
        result.map_err(|fault| self.fault.set(Some(fault))).ok()
    }

    /// Loads the games that were played here, which are all that opening a file has to know. Says
    /// whether nobody had asked before.
    pub async fn load_own(&self) -> bool {
        let is_first = !self.has_begun_loading.replace(true);
        if is_first {
            let ids = self.checked(self.host.ids().await).unwrap_or_default();
            let (own, others): (Vec<_>, _) =
                ids.into_iter().partition(|id| id.starts_with(PLAYED_HERE));
            self.load_range(&own).await;
            self.loading.set(Some(others.len()));
            self.unasked.replace(others);
            self.report();
        }
        while self.loading.get().is_none() {
            self.host.pause().await;
        }
        is_first
    }

    /// Loads the rest, a batch at a time. All who wait for that share the work.
    pub async fn load_all(&self) {
        self.load_own().await;
        while self.loading.get() != Some(0) {
            let rest = self.unasked.borrow().len().saturating_sub(BATCH);
            let batch = self.unasked.borrow_mut().split_off(rest);
            if batch.is_empty() {
                self.host.pause().await;
                continue;
            }
            self.load_range(&batch).await;
            self.loading.set(self.loading.get().map(|count| count - batch.len()));
            if self.loading.get() == Some(0) {
                self.report();
            }
            self.report_now_and_then();
        }
    }

    /// Loads the games from the first of these ids to the last. One that has come in since is newer.
    async fn load_range(&self, ids: &[String]) {
        let (Some(first), Some(last)) = (ids.first(), ids.last()) else { return };
        for text in self.checked(self.host.texts(first, last).await).unwrap_or_default() {
            match StoredGame::read(&text).and_then(Entry::read) {
                Ok(entry) if self.catalog().get(&entry.stored.id).is_some() => {}
                Ok(entry) => self.catalog().insert(entry),
                Err(_) => self.unreadable.set(self.unreadable.get() + 1),
            }
        }
    }

    /// Takes in what another tab has changed.
    pub async fn reload(&self, mut ids: Vec<String>) {
        ids.retain(|id| self.has_begun_loading.get() || self.catalog().get(id).is_some());
        for id in &ids {
            match self.checked(self.host.texts(id, id).await).as_deref() {
                Some([]) => self.catalog().remove(id),
                Some([text, ..]) => {
                    if let Ok(entry) = StoredGame::read(text).and_then(Entry::read) {
                        self.catalog().insert(entry);
                    }
                }
                None => {}
            }
        }
        if !ids.is_empty() {
            self.report();
        }
    }

    /// Tells the page that the library has changed.
    pub fn report(&self) {
        self.reported.set(self.host.now());
        self.post(Reply::Changed(Condition {
            loading: self.loading.get().unwrap_or(0),
            unreadable: self.unreadable.get(),
            unkept: self.unkept.borrow().len(),
            fault: self.fault.get(),
        }));
    }

    /// Reports unless it has just done so, and says whether it did.
    pub fn report_now_and_then(&self) -> bool {
        let is_due = self.host.now().abs_diff(self.reported.get()) >= REPORT_MILLIS;
        if is_due {
            self.report();
        }
        is_due
    }

    /// Says whether the changes were made. Either way, other requests are heard meanwhile.
    async fn write(&self, changes: &[Change]) -> bool {
        if changes.is_empty() || self.checked(self.host.write(changes).await).is_none() {
            self.host.pause().await;
            return false;
        }
        let mut unkept = self.unkept.borrow_mut();
        for (id, _) in changes {
            unkept.remove(id);
        }
        if unkept.is_empty() {
            self.fault.set(None);
        }
        true
    }

    /// Stores these games. If the browser will not, they stay in memory.
    pub async fn store(&self, ids: &[String]) {
        let stored = |id: &String| Some(self.catalog().get(id)?.stored.clone());
        let mut games: Vec<_> = ids.iter().filter_map(stored).collect();
        let changes: Vec<_> = games.iter().map(|it| (it.id.clone(), Some(it.to_text()))).collect();
        if !self.write(&changes).await {
            return self.unkept.borrow_mut().extend(games.into_iter().map(|game| game.id));
        }
        games.retain(|game| game.file.is_none());
        if !games.is_empty() {
            self.post(Reply::Kept(games));
        }
    }

    /// Stores games that were finished here. They are in the catalog before the next request is
    /// heard, so a backup that follows has them.
    pub async fn keep(&self, games: Vec<StoredGame>) {
        let mut ids = Vec::new();
        for entry in games.into_iter().flat_map(Entry::read) {
            ids.push(entry.stored.id.clone());
            self.catalog().insert(entry);
        }
        for id in ids {
            // A slow tab may hand over an ending that another tab has since replaced.
            let held = self.host.texts(&id, &id).await.unwrap_or_default();
            let held = held.first().and_then(|text| StoredGame::read(text).ok());
            let added = self.catalog().get(&id).map(|entry| entry.stored.added);
            if held.map(|held| held.added) > added {
                self.reload(vec![id]).await;
            } else {
                self.store(&[id]).await;
            }
        }
        self.report();
    }

    /// The ids of a selection, once every game that it could take in is loaded.
    pub async fn select(&self, selection: Selection) -> Vec<String> {
        if matches!(&selection, Selection::Matching(filter) if filter.scope != Scope::Opened) {
            self.load_all().await;
        }
        self.catalog().select(selection)
    }

    /// Deletes games, and uses the room for any that were waiting for some.
    pub async fn delete(&self, selection: Selection) {
        let (mut count, mut never_stored) = (0, Vec::new());
        for batch in self.select(selection).await.chunks(10 * BATCH) {
            let is_unkept = |id: &&String| self.unkept.borrow().contains(*id);
            let unkept: Vec<_> = batch.iter().filter(is_unkept).cloned().collect();
            let changes: Vec<_> = batch.iter().map(|id| (id.clone(), None)).collect();
            if !self.write(&changes).await && unkept.len() < batch.len() {
                break;
            }
            for id in batch {
                self.catalog().remove(id);
                self.unkept.borrow_mut().remove(id);
            }
            count += batch.len();
            never_stored.extend(unkept);
            self.report_now_and_then();
        }
        let waiting: Vec<_> = self.unkept.borrow().iter().cloned().collect();
        for batch in waiting.chunks(BATCH) {
            self.store(batch).await;
        }
        self.report();
        self.post(Reply::Deleted(count, never_stored));
    }
}
