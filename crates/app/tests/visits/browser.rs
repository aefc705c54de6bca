//! A stand-in for a browser profile: storage that its tabs share, a clock and a worker.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use parlour_app::store::{Backend, Fault};
use parlour_players::Runner;

/// A write or a removal: its place among all writes, the tab that made it, and the text.
type Write = (usize, u64, Option<String>);

#[derive(Default)]
pub struct Disk {
    items: BTreeMap<String, Vec<Write>>,
    pub writes: usize,
    /// How many bytes all tabs have read and written.
    pub traffic: Cell<usize>,
    pub fault: Option<Fault>,
    /// The most bytes that all texts together may have.
    quota: Option<usize>,
}

impl Disk {
    fn write(&mut self, tab: u64, key: &str, text: Option<&str>) {
        self.items.entry(key.into()).or_default().push((self.writes, tab, text.map(String::from)));
        self.writes += 1;
        self.count(text);
    }

    fn count(&self, text: Option<&str>) {
        self.traffic.set(self.traffic.get() + text.map_or(0, str::len));
    }

    /// The bytes of the latest texts, but for that of `skipped`.
    fn size_without(&self, skipped: &str) -> usize {
        let keys = self.items.keys().filter(|key| *key != skipped);
        keys.filter_map(|key| self.read(0, usize::MAX, key)).map(String::len).sum()
    }

    /// What a tab sees: its own writes, and the first `seen` of all.
    fn read(&self, tab: u64, seen: usize, key: &str) -> Option<&String> {
        let mut writes = self.items.get(key)?.iter();
        writes.rfind(|(place, author, _)| *place < seen || *author == tab)?.2.as_ref()
    }
}

#[derive(Clone)]
pub struct Browser {
    pub disk: Rc<RefCell<Disk>>,
    /// Milliseconds since 1970. It moves on whenever it is read.
    pub clock: Rc<Cell<u64>>,
    visits: Rc<Cell<u64>>,
    pub library: Rc<super::library_worker::Origin>,
    /// Lent from tab to tab, because a search's tables are slow to set up.
    pub runner: Rc<RefCell<Runner>>,
}

impl Default for Browser {
    fn default() -> Self {
        let clock = Rc::new(Cell::new(1_800_000_000_000));
        Self {
            disk: Rc::default(),
            clock,
            visits: Rc::default(),
            runner: Rc::default(),
            library: Rc::default(),
        }
    }
}

impl Browser {
    /// Another browser, whose tabs draw other random numbers.
    pub fn with_entropy(entropy: u64) -> Self {
        Self { visits: Rc::new(Cell::new(entropy)), ..Self::default() }
    }

    pub fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    /// A new tab's view of storage, which does not lag until a test says how much it has seen.
    pub fn tab(&self) -> Tab {
        self.visits.set(self.visits.get() + 1);
        Tab {
            disk: self.disk.clone(),
            number: self.visits.get(),
            seen: Rc::new(Cell::new(usize::MAX)),
        }
    }

    /// Every key and text.
    pub fn items(&self) -> BTreeMap<String, String> {
        let disk = self.disk.borrow();
        let item = |key: &String| Some((key.clone(), disk.read(0, usize::MAX, key)?.clone()));
        disk.items.keys().filter_map(item).collect()
    }

    pub fn item(&self, key: &str) -> Option<String> {
        self.items().remove(key)
    }

    pub fn put(&self, key: &str, text: &str) {
        self.disk.borrow_mut().write(0, key, Some(text));
    }

    /// Erases `localStorage`, and tells no tab.
    pub fn erase(&self) {
        for key in self.items().into_keys() {
            self.disk.borrow_mut().write(0, &key, None);
        }
    }

    /// Lets storage grow by so many bytes more, or without limit.
    pub fn leave_room(&self, bytes: Option<usize>) {
        let mut disk = self.disk.borrow_mut();
        disk.quota = bytes.map(|bytes| disk.size_without("") + bytes);
    }

    pub fn fail(&self, fault: Option<Fault>) {
        self.disk.borrow_mut().fault = fault;
    }
}

#[derive(Clone)]
pub struct Tab {
    disk: Rc<RefCell<Disk>>,
    pub number: u64,
    /// How many of all tabs' writes have reached it.
    pub seen: Rc<Cell<usize>>,
}

impl Tab {
    fn allowed(&self) -> Result<(), Fault> {
        if self.disk.borrow().fault == Some(Fault::Denied) { Err(Fault::Denied) } else { Ok(()) }
    }
}

impl Backend for Tab {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        let disk = self.disk.borrow();
        let is_there = |key: &&String| disk.read(self.number, self.seen.get(), key).is_some();
        self.allowed().map(|()| disk.items.keys().filter(is_there).cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        let disk = self.disk.borrow();
        let text = disk.read(self.number, self.seen.get(), key);
        disk.count(text.map(String::as_str));
        self.allowed().map(|()| text.cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        let mut disk = self.disk.borrow_mut();
        if disk.quota.is_some_and(|quota| disk.size_without(key) + text.len() > quota) {
            return Err(Fault::Full);
        }
        disk.fault.map_or(Ok(()), Err).map(|()| disk.write(self.number, key, Some(text)))
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.allowed().map(|()| self.disk.borrow_mut().write(self.number, key, None))
    }
}
