//! Storage, with all of its faults handled in one place.
//!
//! What cannot be written waits in memory, and is read back from there, so nothing above this
//! needs to know whether storage works. Text that cannot be read, because it is damaged or comes
//! from a newer release, stays exactly where it is.

use std::collections::BTreeMap;

use parlour_engine::format::Unreadable;

use super::item::Item;

/// Why the browser would not store something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// This page may not use storage.
    Denied,
    /// There is no room.
    Full,
}

/// A place that keeps text under names, such as `localStorage`.
pub trait Backend {
    /// Every key in use, other sites' on this origin too.
    fn keys(&self) -> Result<Vec<String>, Fault>;
    /// The text under `key`, if any.
    fn get(&self, key: &str) -> Result<Option<String>, Fault>;
    /// Replaces the text under `key`.
    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault>;
    /// Removes `key`.
    fn remove(&mut self, key: &str) -> Result<(), Fault>;
}

/// Something about storage that the player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// What was stored was erased while the page was open.
    Lost,
    /// An item has been left as it is.
    Unreadable(Item, Unreadable),
}

/// A write that the backend has not yet taken.
struct Unsaved {
    text: String,
    /// Keys that are to be removed once it has.
    replaces: Vec<String>,
}

/// A backend, and the writes that it has not yet taken.
pub struct Storage {
    backend: Box<dyn Backend>,
    unsaved: BTreeMap<String, Unsaved>,
    /// Every problem so far, so that none is told twice, and how many of them have been told.
    problems: Vec<Problem>,
    told: usize,
    is_denied: bool,
}

impl Storage {
    /// Storage in `backend`.
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, unsaved: BTreeMap::new(), problems: Vec::new(), told: 0, is_denied: false }
    }

    /// Whether all that has been written was kept.
    pub fn works(&self) -> bool {
        self.fault().is_none()
    }

    /// Why not, if it was not.
    pub fn fault(&self) -> Option<Fault> {
        match self.is_denied {
            true => Some(Fault::Denied),
            false => (!self.unsaved.is_empty()).then_some(Fault::Full),
        }
    }

    /// Whether some of `item` is in memory alone.
    pub fn lacks(&self, item: Item) -> bool {
        self.unsaved.keys().any(|key| item.owns(key))
    }

    fn is_replaced(&self, key: &String) -> bool {
        self.unsaved.values().any(|write| write.replaces.contains(key))
    }

    /// The problems that the player has not yet been told of.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        let told = std::mem::replace(&mut self.told, self.problems.len());
        self.problems[told..].to_vec()
    }

    fn report(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// Tells the player that what was stored has been erased.
    pub fn report_lost(&mut self) {
        self.report(Problem::Lost);
    }

    fn checked<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        self.is_denied = matches!(result, Err(Fault::Denied));
        result.ok()
    }

    /// Every key of `item` that is in use, in order.
    pub fn keys(&mut self, item: Item) -> Vec<String> {
        let stored = self.backend.keys();
        let all = self.checked(stored).into_iter().flatten().chain(self.unsaved.keys().cloned());
        let mut keys: Vec<_> = all.filter(|key| item.owns(key) && !self.is_replaced(key)).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Every key of `item` and its text, for a reader that has no use for faults.
    pub fn peek(&self, item: Item) -> BTreeMap<String, String> {
        let mut found = BTreeMap::new();
        for key in self.backend.keys().unwrap_or_default() {
            if item.owns(&key)
                && !self.is_replaced(&key)
                && let Ok(Some(text)) = self.backend.get(&key)
            {
                found.insert(key, text);
            }
        }
        let unsaved = self.unsaved.iter().filter(|(key, _)| item.owns(key));
        found.extend(unsaved.map(|(key, write)| (key.clone(), write.text.clone())));
        found
    }

    /// The text under `key`.
    pub fn get(&mut self, key: &str) -> Option<String> {
        let stored = self.backend.get(key);
        let stored = self.checked(stored).flatten();
        self.unsaved.get(key).map(|write| write.text.clone()).or(stored)
    }

    /// Stores `text`, and anything that could not be stored before.
    pub fn set(&mut self, key: &str, text: String) {
        self.replace(Vec::new(), key, text);
    }

    /// The same, and only once it is stored removes the `old` keys, which are never written twice.
    pub fn replace(&mut self, old: Vec<String>, key: &str, text: String) {
        let replaced = |key| self.unsaved.remove(&key).map_or_else(|| vec![key], |it| it.replaces);
        let replaces = old.into_iter().flat_map(replaced).collect();
        self.unsaved.insert(key.into(), Unsaved { text, replaces });
        self.retry();
    }

    /// Tries again to store what could not be stored.
    pub fn retry(&mut self) {
        for (key, write) in std::mem::take(&mut self.unsaved) {
            let written = self.backend.set(&key, &write.text);
            if self.checked(written).is_some() {
                self.remove_all(&write.replaces);
            } else {
                self.unsaved.insert(key, write);
            }
        }
    }

    fn remove_all(&mut self, keys: &[String]) {
        for key in keys {
            let removed = self.backend.remove(key);
            self.checked(removed);
        }
    }

    /// Removes `key`, and any that it was to replace.
    pub fn remove(&mut self, key: &str) {
        let mut keys = self.unsaved.remove(key).map(|write| write.replaces).unwrap_or_default();
        keys.push(key.into());
        self.remove_all(&keys);
    }

    /// Tells the player that the text under `key` cannot be read, unless an earlier visit did.
    pub fn set_aside(&mut self, item: Item, key: &str, cause: Unreadable) {
        let marker = format!("parlour.unreadable:{key}");
        if self.get(&marker).is_none() {
            self.report(Problem::Unreadable(item, cause));
            self.set(&marker, String::new());
        }
    }
}
