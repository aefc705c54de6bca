//! The library's real service, with a database and files in memory.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, VecDeque},
    future::poll_fn,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use parlour_app::{
    Effect, Event,
    worker::{File, News, Request, Worker},
};
use parlour_records::library::{self, Change, DatabaseFault, Host, Reply, Table};

/// How the library's worker fares in every tab of a browser.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Download {
    #[default]
    Prompt,
    /// It has yet to come, and requests wait for it.
    Delayed,
    /// It fails, and requests are dropped.
    Refused,
}

/// What the library's workers in one browser share.
#[derive(Default)]
pub struct Origin {
    pub download: Cell<Download>,
    pub database: RefCell<BTreeMap<String, String>>,
    index: RefCell<BTreeMap<String, Vec<u8>>>,
    /// The database of the last release.
    pub earlier: RefCell<BTreeMap<String, String>>,
    /// How often the browser has erased the database.
    erasures: Cell<usize>,
    /// What the database says to every write.
    pub fault: Cell<Option<DatabaseFault>>,
    /// How many rows have been read from its index.
    pub reads: Cell<usize>,
    /// The ids of each write, and the worker that made it.
    writes: RefCell<Vec<(usize, Vec<u64>)>>,
    workers: Cell<usize>,
    files: RefCell<Vec<Vec<u8>>>,
}

impl Origin {
    /// A file that the person could pick or drop.
    pub fn file(&self, name: &str, bytes: impl Into<Vec<u8>>) -> File {
        let (bytes, mut files) = (bytes.into(), self.files.borrow_mut());
        let file = File { name: name.into(), size: bytes.len() as u64, handle: files.len() as u32 };
        files.push(bytes);
        file
    }

    pub fn erase(&self) {
        self.database.take();
        self.index.take();
        self.erasures.set(self.erasures.get() + 1);
    }

    pub fn bytes(&self, file: &File) -> Vec<u8> {
        self.files.borrow()[file.handle as usize].clone()
    }
}

#[derive(Clone)]
struct InMemory {
    origin: Rc<Origin>,
    clock: Rc<Cell<u64>>,
    number: usize,
    news: Rc<RefCell<VecDeque<News>>>,
}

fn following<T: Clone>(table: &BTreeMap<String, T>, after: &str, count: u32) -> Vec<(String, T)> {
    let items = table.iter().filter(|(key, _)| key.as_str() > after).take(count as usize);
    items.map(|(key, value)| (key.clone(), value.clone())).collect()
}

impl Host for InMemory {
    type File = File;

    async fn rows(&self, after: &str, count: u32) -> Result<Vec<Vec<u8>>, DatabaseFault> {
        self.pause().await;
        let rows = following(&self.origin.index.borrow(), after, count);
        self.origin.reads.set(self.origin.reads.get() + rows.len());
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    }

    async fn scan(
        &self,
        table: Table,
        after: &str,
        count: u32,
    ) -> Result<Vec<(String, String)>, DatabaseFault> {
        self.pause().await;
        let table =
            if table == Table::Games { &self.origin.database } else { &self.origin.earlier };
        Ok(following(&table.borrow(), after, count))
    }

    async fn read(&self, ids: &[u64]) -> Result<Vec<Option<String>>, DatabaseFault> {
        self.pause().await;
        Ok(ids
            .iter()
            .map(|id| self.origin.database.borrow().get(&format!("{id:x}")).cloned())
            .collect())
    }

    async fn update(
        &self,
        ids: &[u64],
        mut change: impl FnMut(u64, Option<String>) -> Option<Change>,
    ) -> Result<(), DatabaseFault> {
        self.pause().await;
        self.origin.fault.get().map_or(Ok(()), Err)?;
        for &id in ids {
            let (mut games, mut index) =
                (self.origin.database.borrow_mut(), self.origin.index.borrow_mut());
            let key = format!("{id:x}");
            let Some(Change { text, old_row, row }) = change(id, games.get(&key).cloned()) else {
                continue;
            };
            games.remove(&key);
            games.extend(text.map(|text| (key, text)));
            assert!(old_row.is_none_or(|old| index.remove(&old).is_some()), "a game has its row");
            index.extend(row);
        }
        self.origin.writes.borrow_mut().push((self.number, ids.into()));
        self.pause().await;
        Ok(())
    }

    async fn forget(&self, items: &[(String, String)]) -> Result<(), DatabaseFault> {
        self.pause().await;
        self.origin
            .earlier
            .borrow_mut()
            .retain(|key, text| !items.contains(&(key.clone(), text.clone())));
        Ok(())
    }

    fn size(&self, file: &File) -> u64 {
        file.size
    }

    async fn bytes(&self, file: &File) -> Option<Vec<u8>> {
        self.pause().await;
        Some(self.origin.bytes(file))
    }

    fn file(&self, parts: Vec<String>) -> File {
        self.origin.file("", parts.concat())
    }

    /// A reply is serialised on its way, as it is in a browser.
    fn post(&self, reply: Reply, file: Option<File>) {
        let reply = serde_json::from_value(serde_json::to_value(reply).unwrap()).unwrap();
        self.news.borrow_mut().push_back(News::Library(reply, file.into_iter().collect()));
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    async fn pause(&self) {
        let mut has_waited = false;
        poll_fn(|_| match std::mem::replace(&mut has_waited, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }
}

/// One tab's worker, and its link.
pub struct LibraryWorker {
    host: InMemory,
    service: Option<Rc<library::Service<InMemory>>>,
    is_loaded: bool,
    tasks: VecDeque<Pin<Box<dyn Future<Output = ()>>>>,
    /// How many of the browser's writes it knows of.
    writes_heard: usize,
    erasures_heard: usize,
}

impl LibraryWorker {
    pub fn new(origin: Rc<Origin>, clock: Rc<Cell<u64>>) -> Self {
        let number = origin.workers.replace(origin.workers.get() + 1);
        let host = InMemory { origin, clock, number, news: Rc::default() };
        let tasks = VecDeque::new();
        Self { host, service: None, is_loaded: false, tasks, writes_heard: 0, erasures_heard: 0 }
    }

    fn start(&mut self) -> Rc<library::Service<InMemory>> {
        self.tasks.clear();
        self.host.news.borrow_mut().clear();
        (self.is_loaded, self.writes_heard) = (false, self.host.origin.writes.borrow().len());
        self.erasures_heard = self.host.origin.erasures.get();
        self.service.insert(Rc::new(library::Service::new(self.host.clone()))).clone()
    }

    fn news(&mut self) -> Option<News> {
        let service = self.service.clone()?;
        match self.host.origin.download.get() {
            _ if self.is_loaded => {}
            Download::Delayed => return None,
            Download::Refused => {
                self.service = None;
                return Some(News::Failed);
            }
            Download::Prompt => {
                self.is_loaded = true;
                return Some(News::Ready);
            }
        }
        let writes = self.host.origin.writes.borrow()[self.writes_heard..].to_vec();
        self.writes_heard += writes.len();
        for (_, ids) in writes.into_iter().filter(|(writer, _)| *writer != self.host.number) {
            let service = service.clone();
            self.tasks.push_back(Box::pin(async move { service.reload(&ids).await }));
        }
        let erasures = self.host.origin.erasures.get();
        if std::mem::replace(&mut self.erasures_heard, erasures) != erasures {
            self.tasks.push_back(Box::pin(async move { service.lose().await }));
        }
        while self.host.news.borrow().is_empty() {
            let mut task = self.tasks.pop_front()?;
            if task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
                self.tasks.push_back(task);
            }
        }
        self.host.news.borrow_mut().pop_front()
    }
}

impl super::page::Service for LibraryWorker {
    fn take(&mut self, effect: &Effect) {
        match effect.clone() {
            Effect::Start(Worker::Library) => drop(self.start()),
            Effect::Ask(_, Request::Library(request, files)) => {
                let service = self.service.clone().unwrap_or_else(|| self.start());
                self.tasks.push_back(Box::pin(async move { service.serve(request, files).await }));
            }
            _ => {}
        }
    }

    fn next(&mut self) -> Option<Event> {
        self.news().map(|news| Event::Worker(Worker::Library, news))
    }
}
