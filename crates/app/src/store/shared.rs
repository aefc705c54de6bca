//! A typed value that every tab changes.

use std::ops::Deref;

use parlour_engine::format::{Mergeable, Unreadable};

use super::{
    item::Item,
    journal::{Journal, LARGE},
    storage::Storage,
};

/// A kind of data that is changed only by merging. A change is a small value of the same type.
pub trait Data: Default + 'static {
    /// Where it is stored.
    const ITEM: Item;

    /// Takes in another copy. Neither the order of merges nor their repetition matters.
    fn merge(&mut self, other: &Self);

    /// Reads any version of its format.
    fn read(text: &str) -> Result<Self, Unreadable>;

    /// Writes the latest version. Equal values give equal texts.
    fn write(&self) -> String;
}

/// The whole value, and the part of it that this tab has added.
#[derive(Default)]
struct Copies<T> {
    all: T,
    own: T,
}

impl<T: Data> Mergeable for Copies<T> {
    fn merge_text(&mut self, text: &str) -> Result<(), Unreadable> {
        T::read(text).map(|other| self.all.merge(&other))
    }

    fn to_text(&self) -> String {
        self.all.write()
    }

    fn own_changes(&self) -> String {
        self.own.write()
    }
}

/// One kind of data, kept in step with other tabs. It reads as the whole value.
pub struct Shared<T> {
    copies: Copies<T>,
    pub(super) journal: Journal,
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.copies.all
    }
}

impl<T: Data> Shared<T> {
    /// An empty value. `tab` is a random number.
    pub(super) fn new(tab: u64) -> Self {
        Self { copies: Copies::default(), journal: Journal::new(T::ITEM, tab) }
    }

    /// Takes in what other tabs have stored.
    pub(super) fn catch_up(&mut self, storage: &mut Storage) {
        self.journal.catch_up(storage, &mut self.copies);
    }

    /// Merges in the change that `make` gives for the latest value, and stores the result.
    pub(crate) fn change(&mut self, storage: &mut Storage, now: u64, make: impl FnOnce(&T) -> T) {
        self.catch_up(storage);
        let change = make(self);
        self.copies.all.merge(&change);
        self.copies.own.merge(&change);
        self.journal.publish(storage, &self.copies, now);
    }

    /// Merges in a copy from elsewhere, unless it holds nothing.
    pub(super) fn take_in(&mut self, storage: &mut Storage, now: u64, other: T) {
        let text = other.write();
        if text.len() > LARGE {
            // In the journal it would take twice the room, and be written again at every change.
            self.catch_up(storage);
            self.copies.all.merge(&other);
            self.journal.rewrite(storage, &self.copies, now);
        } else if text != T::default().write() {
            self.change(storage, now, |_| other);
        }
    }

    /// The journal, with the value that it stores.
    pub(super) fn parts(&mut self) -> (&mut Journal, &mut dyn Mergeable) {
        (&mut self.journal, &mut self.copies)
    }
}

/// A value of which the latest change stands, with the time of that change.
pub type Latest<T> = Option<(u64, T)>;

/// A change to `value` that outranks the `last` one, even if the clock has been put back.
pub fn later<T>(last: &Latest<T>, now: u64, value: T) -> Latest<T> {
    Some((last.as_ref().map_or(now, |(time, _)| now.max(time.saturating_add(1))), value))
}

/// Keeps the greater, which for a [`Latest`] is the later.
pub fn keep_greater<T: Ord + Clone>(ours: &mut T, theirs: &T) {
    if theirs > ours {
        ours.clone_from(theirs);
    }
}
