//! How tabs share an item that they all change, such as the settings or the score.
//!
//! The value is the merge of all that is stored under its keys. A tab writes the whole of it under
//! the main key, where another tab may overwrite it at the same instant. So it also writes its own
//! changes under a *journal* key, which no other tab writes. A journal is removed once its tab has
//! moved on to a later one and the main key holds all that it does.

use parlour_engine::format::Mergeable;
use xxhash_rust::xxh3::xxh3_64;

use super::{item::Item, storage::Storage};

/// How long a tab writes to one journal, in milliseconds.
const PERIOD: u64 = 10 * 60 * 1000;

/// One tab's dealings with a shared item.
pub struct Journal {
    item: Item,
    /// Tells this tab's journals from others'.
    tab: u64,
    seen: Vec<Seen>,
    /// Keys that hold an earlier format, of which not all is stored elsewhere yet.
    pub reserved: Vec<String>,
}

/// What was last under one of an item's keys.
struct Seen {
    key: String,
    digest: u64,
    is_readable: bool,
}

/// The same in every build and on every device, so it may be stored.
pub fn digest(text: &str) -> u64 {
    xxh3_64(text.as_bytes())
}

impl Journal {
    pub const fn new(item: Item, tab: u64) -> Self {
        Self { item, tab, seen: Vec::new(), reserved: Vec::new() }
    }

    fn seen(&self, key: &str) -> Option<&Seen> {
        self.seen.iter().find(|seen| seen.key == key)
    }

    fn note(&mut self, key: &str, text: &str, is_readable: bool) {
        self.seen.retain(|seen| seen.key != key);
        self.seen.push(Seen { key: key.into(), digest: digest(text), is_readable });
    }

    /// Merges all that is stored into `value`.
    pub fn catch_up(&mut self, storage: &mut Storage, value: &mut dyn Mergeable) {
        let keys = storage.keys(self.item);
        self.seen.retain(|seen| keys.contains(&seen.key));
        for key in keys {
            let Some(text) = storage.get(&key) else { continue };
            if self.seen(&key).is_none_or(|seen| seen.digest != digest(&text)) {
                let merged = value.merge_text(&text);
                self.note(&key, &text, merged.is_ok());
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

    /// Stores `value`, which has caught up since it was last changed. `blank` makes an empty one.
    pub fn publish(
        &mut self,
        storage: &mut Storage,
        value: &dyn Mergeable,
        blank: &dyn Fn() -> Box<dyn Mergeable>,
        now: u64,
    ) {
        let journal = format!("{}@{}-{:x}", self.item.key(), now / PERIOD, self.tab);
        if self.seen(&journal).is_none() {
            self.remove_old_journals(storage, &mut *blank(), now);
        }
        for (key, text) in [(journal, value.own_changes()), (self.main_key(), value.to_text())] {
            self.note(&key, &text, true);
            storage.set(&key, text);
        }
    }

    fn remove_old_journals(&self, storage: &mut Storage, main: &mut dyn Mergeable, now: u64) {
        let Some(text) = storage.get(&self.main_key()).filter(|_| storage.works()) else { return };
        if main.merge_text(&text).is_err() {
            return;
        }
        let whole = main.to_text();
        for Seen { key, .. } in &self.seen {
            let period = key.split(['@', '-']).rev().nth(1).and_then(|n| n.parse::<u64>().ok());
            if key.contains('@') && period.is_some_and(|period| period + 1 < now / PERIOD) {
                let merged = storage.get(key).is_some_and(|text| main.merge_text(&text).is_ok());
                if main.to_text() != whole {
                    // The main key lacks something. It is about to get it.
                    return;
                }
                if merged {
                    storage.remove(key);
                }
            }
        }
    }
}
