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
    /// Nothing is being kept.
    Fault(Fault),
    /// What was stored was erased while the page was open.
    Lost,
    /// An item has been left as it is.
    Unreadable(Item, Unreadable),
}

/// A backend, and the writes that it has not yet taken.
pub struct Storage {
    backend: Box<dyn Backend>,
    unsaved: BTreeMap<String, String>,
    /// Every problem so far, so that none is told twice, and how many of them have been told.
    problems: Vec<Problem>,
    told: usize,
    denied: bool,
}

impl Storage {
    /// Storage in `backend`.
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, unsaved: BTreeMap::new(), problems: Vec::new(), told: 0, denied: false }
    }

    /// Whether all that has been written was kept.
    pub fn works(&self) -> bool {
        !self.denied && self.unsaved.is_empty()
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
        self.denied = matches!(result, Err(Fault::Denied));
        result.map_err(|fault| self.report(Problem::Fault(fault))).ok()
    }

    /// Every key of `item` that is in use, in order.
    pub fn keys(&mut self, item: Item) -> Vec<String> {
        let stored = self.backend.keys();
        let all = self.checked(stored).into_iter().flatten().chain(self.unsaved.keys().cloned());
        let mut keys: Vec<_> = all.filter(|key| item.owns(key)).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Every key of `item` and its text, for a reader that has no use for faults.
    pub fn peek(&self, item: Item) -> BTreeMap<String, String> {
        let mut found = BTreeMap::new();
        for key in self.backend.keys().unwrap_or_default() {
            if item.owns(&key)
                && let Ok(Some(text)) = self.backend.get(&key)
            {
                found.insert(key, text);
            }
        }
        found.extend(self.unsaved.clone().into_iter().filter(|(key, _)| item.owns(key)));
        found
    }

    /// The text under `key`.
    pub fn get(&mut self, key: &str) -> Option<String> {
        let stored = self.backend.get(key);
        let stored = self.checked(stored).flatten();
        self.unsaved.get(key).cloned().or(stored)
    }

    /// Stores `text`, and anything that could not be stored before.
    pub fn set(&mut self, key: &str, text: String) {
        self.unsaved.insert(key.into(), text);
        for (key, text) in std::mem::take(&mut self.unsaved) {
            let written = self.backend.set(&key, &text);
            if self.checked(written).is_none() {
                self.unsaved.insert(key, text);
            }
        }
    }

    /// Removes `key`.
    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        let removed = self.backend.remove(key);
        self.checked(removed);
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
