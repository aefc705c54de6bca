//! How tabs share an item that they all change, such as the settings or the score.
//!
//! The value is the merge of all that is stored under its keys. A tab writes its own changes under
//! a *journal* key, which no other tab writes. It also writes the whole value under the main key,
//! where another tab may overwrite it at the same instant, and then removes the journals whose tabs
//! have moved on to later ones.
//!
//! A large value is written whole only when journals have piled up. It is read again only when the
//! item's keys change, since whoever puts more into it than the journals hold starts a journal too.

use parlour_engine::format::Mergeable;
use xxhash_rust::xxh3::xxh3_64;

use super::{item::Item, storage::Storage};

/// How long a tab writes to one journal, in milliseconds.
const PERIOD: u64 = 10 * 60 * 1000;
/// A text of more bytes than this is too costly to read or write at every change.
pub const LARGE: usize = 32 * 1024;
/// So many journals that are out of use are worth folding into a large value.
const PILE: usize = 20;

/// One tab's dealings with a shared item.
pub struct Journal {
    item: Item,
    /// Tells this tab's journals from others'.
    tab: u64,
    seen: Vec<Seen>,
    /// Keys that hold an earlier format, of which not all is stored elsewhere yet.
    pub reserved: Vec<String>,
    /// Whether this tab has put something under the main key that no journal holds.
    guards_main: bool,
    /// Whether storage has lost something that this tab has.
    pub must_rewrite: bool,
}

/// What was last under one of an item's keys.
struct Seen {
    key: String,
    digest: u64,
    bytes: usize,
    is_readable: bool,
}

/// The same in every build and on every device, so it may be stored.
pub fn digest(text: &str) -> u64 {
    xxh3_64(text.as_bytes())
}

impl Journal {
    pub const fn new(item: Item, tab: u64) -> Self {
        Self {
            item,
            tab,
            seen: Vec::new(),
            reserved: Vec::new(),
            guards_main: false,
            must_rewrite: false,
        }
    }

    fn seen(&self, key: &str) -> Option<&Seen> {
        self.seen.iter().find(|seen| seen.key == key)
    }

    fn note(&mut self, key: &str, text: &str, is_readable: bool) {
        self.seen.retain(|seen| seen.key != key);
        self.seen.push(Seen {
            key: key.into(),
            digest: digest(text),
            bytes: text.len(),
            is_readable,
        });
    }

    /// Merges all that is stored into `value`, and notices if it has been erased.
    pub fn catch_up(&mut self, storage: &mut Storage, value: &mut dyn Mergeable) {
        let (keys, known) = (storage.keys(self.item), self.seen.len());
        if keys.is_empty() && !storage.works() {
            return;
        }
        self.seen.retain(|seen| keys.contains(&seen.key));
        if known > 0 && self.seen.is_empty() {
            self.must_rewrite = true;
            storage.report_lost();
        }
        let is_settled = !self.guards_main && [known, keys.len()] == [self.seen.len(); 2];
        let main = self.main_key();
        for key in keys {
            if key == main && is_settled && self.seen(&key).is_some_and(|it| it.bytes > LARGE) {
                continue;
            }
            let Some(text) = storage.get(&key) else { continue };
            if self.seen(&key).is_none_or(|seen| seen.digest != digest(&text)) {
                let merged = value.merge_text(&text);
                self.note(&key, &text, merged.is_ok());
                self.must_rewrite |= self.guards_main && key == main && value.to_text() != text;
                if let Err(cause) = merged {
                    storage.set_aside(self.item, &key, cause);
                }
            }
        }
    }

    /// The first of `KEY`, `KEY.1`, `KEY.2`… that is free or readable.
    fn main_key(&self) -> String {
        let (first, mut spare) = (self.item.key(), 0);
        let mut key = first.clone();
        while self.reserved.contains(&key) || self.seen(&key).is_some_and(|seen| !seen.is_readable)
        {
            spare += 1;
            key = format!("{first}.{spare}");
        }
        key
    }

    /// Stores a change to `value`, which has caught up since the one before.
    pub fn publish(&mut self, storage: &mut Storage, value: &dyn Mergeable, now: u64) {
        let main = self.seen(&self.main_key()).map_or(0, |seen| seen.bytes);
        let old = || self.old_journals(now);
        let bytes: usize = old().map(|seen| seen.bytes).sum();
        if main <= LARGE || old().count() >= PILE || bytes > main / 4 {
            self.write_main(storage, value, now);
        }
        self.write_journal(storage, value, now);
    }

    /// Stores all of `value`, of which the journal may hold little. From now on, this tab stores it
    /// again if another overwrites it with less.
    pub fn rewrite(&mut self, storage: &mut Storage, value: &dyn Mergeable, now: u64) {
        // A journal under a new key makes other tabs read the main one.
        self.tab = self.tab.wrapping_add(1);
        (self.guards_main, self.must_rewrite) = (true, false);
        self.write_main(storage, value, now);
        self.write_journal(storage, value, now);
    }

    fn write(&mut self, storage: &mut Storage, key: &str, text: String) {
        self.note(key, &text, true);
        storage.set(key, text);
    }

    fn write_journal(&mut self, storage: &mut Storage, value: &dyn Mergeable, now: u64) {
        let key = format!("{}@{}-{:x}", self.item.key(), now / PERIOD, self.tab);
        self.write(storage, &key, value.own_changes());
    }

    /// A tab that overwrites this has caught up first, so it has the old journals too.
    fn write_main(&mut self, storage: &mut Storage, value: &dyn Mergeable, now: u64) {
        self.write(storage, &self.main_key(), value.to_text());
        if storage.works() {
            let old: Vec<_> = self.old_journals(now).map(|seen| seen.key.clone()).collect();
            self.seen.retain(|seen| !old.contains(&seen.key));
            for key in old {
                storage.remove(&key);
            }
        }
    }

    /// The journals that have been merged, and that no tab will write again.
    fn old_journals(&self, now: u64) -> impl Iterator<Item = &Seen> {
        let period = |key: &str| key.split_once('@')?.1.split('-').next()?.parse::<u64>().ok();
        let is_old = move |period: u64| period.saturating_add(1) < now / PERIOD;
        self.seen
            .iter()
            .filter(move |seen| seen.is_readable && period(&seen.key).is_some_and(is_old))
    }
}
