//! Filling the catalog: from the index, and from what an earlier release has stored.

use std::cell::Cell;

use tokio::sync::Mutex;

use super::{
    catalog::{Catalog, PAGE},
    earlier,
    entry::{Row, row_key},
    host::{Host, Table},
    mirror::{BATCH, Mirror},
};

/// Rows that are read in one slice of work, once the first page is in.
const ROWS_AT_ONCE: u32 = 2000;

/// How far the catalog has been filled.
#[derive(Default)]
pub struct Loader {
    pub has_begun: Cell<bool>,
    /// The key of the last row read, until there are no more. Whoever holds it is loading.
    last_row: Mutex<Option<String>>,
    unreadable_rows: Cell<usize>,
}

impl Loader {
    /// Loads the latest games, which are the first page. Says whether nobody had asked before.
    pub async fn begin<H: Host>(&self, library: &Mirror<H>) -> bool {
        let is_first = !self.has_begun.replace(true);
        if is_first {
            library.is_loading.set(true);
            let mut last = self.last_row.lock().await;
            *last = self.load_rows(library, "", PAGE as u32 + 1).await;
            library.report();
        }
        is_first
    }

    /// Loads the rest, or waits for whoever is doing so.
    pub async fn finish<H: Host>(&self, library: &Mirror<H>) {
        self.begin(library).await;
        let mut last = self.last_row.lock().await;
        if library.is_loading.get() {
            while let Some(after) = last.take() {
                *last = self.load_rows(library, &after, ROWS_AT_ONCE).await;
                library.report_now_and_then();
            }
            self.migrate(library).await;
            library.is_loading.set(false);
            library.report();
        }
    }

    /// Gives the key of the last row, if more may follow.
    async fn load_rows<H: Host>(
        &self,
        library: &Mirror<H>,
        after: &str,
        count: u32,
    ) -> Option<String> {
        let _turn = library.turn().await;
        let (rows, mut last) = (library.checked(library.host.rows(after, count).await)?, None);
        for bytes in &rows {
            match Row::read(bytes) {
                Some(row) => {
                    last = Some(row.rank);
                    if !library.unkept.borrow().contains_key(&row.rank.2) {
                        library.catalog().set(row.rank.2, Some(row));
                    }
                }
                None => self.unreadable_rows.set(self.unreadable_rows.get() + 1),
            }
        }
        last.filter(|_| rows.len() == count as usize).map(row_key)
    }

    /// Moves the games of an earlier release into the library. They have a database of their own,
    /// so a tab of that release neither blocks this one nor is blocked. One that cannot be read or
    /// stored stays where it is.
    pub async fn migrate<H: Host>(&self, library: &Mirror<H>) {
        let (host, mut after, mut unreadable) = (&library.host, String::new(), 0);
        loop {
            let items = host.scan(Table::Earlier, &after, BATCH as u32).await.unwrap_or_default();
            let Some((last, _)) = items.last() else { break };
            after.clone_from(last);
            let (mut games, mut read) = (Vec::new(), Vec::new());
            for item in items {
                match earlier::V1::read(&item.1) {
                    Ok(game) => {
                        read.push((game.id, item));
                        games.push(game);
                    }
                    Err(_) => unreadable += 1,
                }
            }
            let failed = library.merge(games).await;
            let stored = read.into_iter().filter(|(id, _)| !failed.contains(id));
            _ = host.forget(&stored.map(|(_, item)| item).collect::<Vec<_>>()).await;
            library.report_now_and_then();
        }
        library.unreadable.set(self.unreadable_rows.get() + unreadable);
    }

    /// Empties the catalog of all that was in the database, which is gone.
    pub async fn lose<H: Host>(&self, library: &Mirror<H>) {
        let _turn = library.turn().await;
        *library.catalog() = Catalog::default();
        for game in library.unkept.borrow().values() {
            _ = library.catalog().insert(game);
        }
    }
}
