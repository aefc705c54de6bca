//! Reading and changing stored games, with the catalog kept in step. What the database will not take
//! stays in memory, and is stored with the next change that it does take.

use std::{
    cell::{Cell, RefCell, RefMut},
    collections::BTreeMap,
};

use tokio::sync::{Mutex, MutexGuard};

use super::{
    catalog::Catalog,
    entry::{GameKey, Row, keyed, row_key},
    host::{Change, Host},
    messages::{Condition, DatabaseFault, Reply},
    stored::StoredGame,
};
use crate::round::{Round, SavedRound};

/// Games that are replayed or stored in one slice of work.
pub const BATCH: usize = 200;

/// How often the page hears of long work, in milliseconds.
const REPORT_MILLIS: u64 = 200;

pub struct Mirror<H> {
    pub host: H,
    catalog: RefCell<Catalog>,
    /// Gives slices of work their turns in the order asked, so each sees what the last has done.
    turns: Mutex<()>,
    /// The games that could not be stored, whole.
    pub unkept: RefCell<BTreeMap<u64, StoredGame>>,
    pub is_loading: Cell<bool>,
    pub unreadable: Cell<usize>,
    fault: Cell<Option<DatabaseFault>>,
    /// When the page was last told of a change.
    reported: Cell<u64>,
}

impl<H: Host> Mirror<H> {
    pub fn new(host: H) -> Self {
        let (catalog, turns, unkept, is_loading, unreadable, fault, reported) = Default::default();
        Self { host, catalog, turns, unkept, is_loading, unreadable, fault, reported }
    }

    pub fn catalog(&self) -> RefMut<'_, Catalog> {
        self.catalog.borrow_mut()
    }

    pub fn post(&self, reply: Reply) {
        self.host.post(reply, None);
    }

    /// Waits for the slices of work that were asked for earlier.
    pub async fn turn(&self) -> MutexGuard<'_, ()> {
        self.turns.lock().await
    }

    pub fn checked<T>(&self, result: Result<T, DatabaseFault>) -> Option<T> {
        result.map_err(|fault| self.fault.set(Some(fault))).ok()
    }

    /// Tells the page that the library has changed.
    pub fn report(&self) {
        self.reported.set(self.host.now());
        self.post(Reply::Changed(Condition {
            is_loading: self.is_loading.get(),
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

    /// A stored game, with what is known of it in memory alone. `None` if it cannot be read.
    fn with_unkept(&self, id: u64, text: Option<&str>) -> Option<StoredGame> {
        let mut game = text.map_or(Ok(StoredGame::new(id)), StoredGame::read).ok()?;
        if let Some(unkept) = self.unkept.borrow().get(&id) {
            game.merge(unkept);
        }
        Some(game)
    }

    async fn read_now(&self, ids: &[u64]) -> Vec<StoredGame> {
        let texts =
            self.checked(self.host.read(ids).await).unwrap_or_else(|| vec![None; ids.len()]);
        let game = |(&id, text): (&u64, Option<String>)| {
            let readable = self.with_unkept(id, text.as_deref());
            readable.or_else(|| self.with_unkept(id, None)).expect("no text is readable")
        };
        ids.iter().zip(texts).map(game).collect()
    }

    /// The games with these keys. Another tab may just have deleted one.
    pub async fn fetch(&self, keys: &[GameKey]) -> Vec<(GameKey, Round)> {
        let _turn = self.turn().await;
        let ids: Vec<_> = keys.iter().map(|key| key.id).collect();
        let find = |(key, stored): (&GameKey, StoredGame)| {
            let mut games = keyed(&stored).ok()?.into_iter();
            games.find(|(own, _)| own == key).map(|(key, game)| (key, game.round))
        };
        keys.iter().zip(self.read_now(&ids).await).filter_map(find).collect()
    }

    /// The games with this id, whether or not the catalog has loaded them.
    pub async fn find(&self, id: u64) -> Vec<Round> {
        let _turn = self.turn().await;
        let games = self.read_now(&[id]).await.into_iter().flat_map(|it| it.games()).flatten();
        games.map(|game| game.round).collect()
    }

    /// Takes in what another tab has changed.
    pub async fn reload(&self, ids: &[u64]) {
        let _turn = self.turn().await;
        for game in self.read_now(ids).await {
            _ = self.catalog().insert(&game);
        }
    }

    /// Edits the games with these ids, none of them twice, and gives the ids of those that could not
    /// be stored. Then `edit` has been run on them again, in memory.
    pub async fn update(&self, ids: &[u64], edit: impl Fn(&mut StoredGame)) -> Vec<u64> {
        let _turn = self.turn().await;
        let mut rows = BTreeMap::new();
        let change = |id, text: Option<String>| {
            let old_rank =
                StoredGame::read(text.as_deref().unwrap_or_default()).ok().and_then(|it| it.rank());
            // What cannot be read is left alone.
            let mut game = self.with_unkept(id, text.as_deref())?;
            edit(&mut game);
            let row = Row::of(&game).ok()?;
            let change = Change {
                text: (game != StoredGame::new(id)).then(|| game.to_text()),
                old_row: old_rank.map(row_key),
                row: row.as_ref().map(|row| (row_key(row.rank), row.to_bytes())),
            };
            rows.insert(id, row);
            Some(change)
        };
        if self.checked(self.host.update(ids, change).await).is_none() {
            rows.clear();
        }
        let failed: Vec<_> = ids.iter().copied().filter(|id| !rows.contains_key(id)).collect();
        for (id, row) in rows {
            self.unkept.borrow_mut().remove(&id);
            self.catalog().set(id, row);
        }
        if failed.is_empty() && self.unkept.borrow().is_empty() {
            self.fault.set(None);
        } else {
            self.edit_in_memory(&failed, edit).await;
        }
        failed
    }

    async fn edit_in_memory(&self, ids: &[u64], edit: impl Fn(&mut StoredGame)) {
        for mut game in self.read_now(ids).await {
            edit(&mut game);
            if self.catalog().insert(&game).is_ok() && !game.copies.is_empty() {
                self.unkept.borrow_mut().insert(game.id, game);
            } else {
                self.unkept.borrow_mut().remove(&game.id);
            }
        }
        // A database that refuses at once would otherwise leave no gap for other requests.
        self.host.pause().await;
    }

    /// Merges these games into the library, and gives the ids of those that could not be stored.
    pub async fn merge(&self, games: Vec<StoredGame>) -> Vec<u64> {
        let mut by_id = BTreeMap::new();
        for game in games {
            by_id.entry(game.id).or_insert_with(|| StoredGame::new(game.id)).merge(&game);
        }
        let ids: Vec<_> = by_id.keys().copied().collect();
        self.update(&ids, |game| game.merge(&by_id[&game.id])).await
    }

    /// Stores copies that have been on a board, and says which are safe.
    pub async fn keep(&self, mut copies: Vec<SavedRound>) {
        copies.retain(|copy| copy.restore().is_ok());
        let mut ids: Vec<_> = copies.iter().map(|copy| copy.stamp.id).collect();
        ids.sort_unstable();
        ids.dedup();
        let add = |game: &mut StoredGame| {
            for copy in &copies {
                if copy.stamp.id == game.id && !game.has_deleted(&copy.stamp) {
                    game.merge(&StoredGame::of(copy.clone(), Vec::new()));
                }
            }
        };
        let failed = self.update(&ids, add).await;
        let stamps = copies.into_iter().map(|copy| copy.stamp);
        self.post(Reply::Kept(stamps.filter(|stamp| !failed.contains(&stamp.id)).collect()));
        if failed.is_empty() {
            self.store_unkept().await;
        }
        self.report();
    }

    /// Tries again to store the games that are in memory alone.
    pub async fn store_unkept(&self) {
        let waiting: Vec<_> = self.unkept.borrow().keys().copied().collect();
        for batch in waiting.chunks(BATCH) {
            if !self.update(batch, |_| ()).await.is_empty() {
                return;
            }
        }
    }
}
