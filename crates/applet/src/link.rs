//! The page's end of the link to each worker: it starts the worker, posts requests, hears replies,
//! and starts another if that one dies. `parlour_worker::port` is the other end.

use std::collections::BTreeMap;

use gloo_timers::callback::Timeout;
use js_sys::Function;
use parlour_app::{
    Event,
    worker::{News, Request, Worker},
};
use parlour_worker::envelope::{self, Said};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, WorkerOptions, WorkerType};

use crate::{
    action::{self, Action, Signal},
    dom, files,
};

/// How often in a row a worker is replaced before it is given up.
const MOST_RESTARTS: u32 = 3;
/// How long a worker may take to load before the player is told. It is still waited for.
const LOADING_MILLIS: u32 = 15_000;
/// Each holds a search's tables, and a game has too few positions to keep more of them busy.
const MOST_SPARE_WORKERS: f64 = 3.0;

/// How many workers this device can spare for a review. Each wants a core, and a gigabyte of
/// memory where the browser tells that.
pub fn spare_workers() -> usize {
    let number = |name| dom::get(&dom::window().navigator(), name).as_f64();
    let cores = number("hardwareConcurrency").unwrap_or(1.0);
    (cores.min(number("deviceMemory").unwrap_or(cores)) - 1.0).min(MOST_SPARE_WORKERS) as usize
}

/// A worker's program, and for how many milliseconds it may be silent with work in hand.
const fn program(worker: Worker) -> (&'static str, u32) {
    match worker {
        Worker::Search(_) => ("search", 4000),
        Worker::Chat => ("chat", 8000),
        Worker::Library => ("library", 30_000),
    }
}

/// Every link that has been used.
pub struct Links {
    folder: String,
    links: BTreeMap<Worker, Link>,
}

impl Links {
    pub fn new(folder: &str) -> Self {
        Self { folder: folder.into(), links: BTreeMap::new() }
    }

    pub fn to(&mut self, worker: Worker) -> &mut Link {
        self.links.entry(worker).or_insert_with(|| Link::new(worker, &self.folder))
    }

    /// Takes a signal from a worker, and gives what the app should hear of it.
    pub fn hear(&mut self, worker: Worker, signal: Signal) -> Option<News> {
        let link = self.to(worker);
        match (signal, worker) {
            (Signal::Message(data), Worker::Search(_)) => link.read(data, |it, _| News::Search(it)),
            (Signal::Message(data), Worker::Chat) => link.read(data, |it, _| News::Chat(it)),
            (Signal::Message(data), Worker::Library) => link.read(data, |reply, blobs| {
                News::Library(reply, blobs.into_iter().map(files::hold).collect())
            }),
            (Signal::Silence, _) if !link.is_ready() => {
                report_load_failure();
                Some(News::Failed)
            }
            (Signal::Silence | Signal::Error, _) => Some(link.replace()),
        }
    }
}

/// A deploy may have taken this build's files away: `offline.js` then offers the new one.
fn report_load_failure() {
    let failed = web_sys::Event::new("parlour:worker-failed").unwrap_throw();
    dom::window().dispatch_event(&failed).unwrap_throw();
}

/// A worker's running thread, which ends when this is dropped.
struct Thread {
    handle: web_sys::Worker,
    /// The requests that wait for it to load. `None` once it has.
    waiting: Option<Vec<JsValue>>,
    requests_posted: u32,
    has_replied: bool,
    /// Runs while it loads, and while it has work in hand: one that is killed raises no event.
    watchdog: Option<Timeout>,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.handle.set_onmessage(None);
        self.handle.set_onerror(None);
        self.handle.terminate();
    }
}

/// The link to one worker.
pub struct Link {
    worker: Worker,
    script: String,
    /// How many threads it has started.
    starts: u32,
    thread: Option<Thread>,
    /// How many threads have failed since one last finished its work.
    failures: u32,
    on_message: Function,
    on_error: Function,
}

impl Link {
    fn new(worker: Worker, folder: &str) -> Self {
        Self {
            worker,
            script: format!("{folder}boot-worker.js?{}", program(worker).0),
            starts: 0,
            thread: None,
            failures: 0,
            on_message: dom::callback(move |message| {
                let signal = Signal::Message(dom::get(&message, "data"));
                action::dispatch(Action::Worker(worker, signal));
            }),
            on_error: dom::callback(move |error| {
                error.prevent_default();
                action::dispatch(Action::Worker(worker, Signal::Error));
            }),
        }
    }

    pub fn is_ready(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| thread.waiting.is_none())
    }

    pub fn end(&mut self) {
        (self.thread, self.failures) = (None, 0);
    }

    pub fn start_afresh(&mut self) {
        self.end();
        self.start();
    }

    fn start(&mut self) {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        // A stalled download outlives its thread, and Chromium keeps others of that address behind it.
        let script = match self.starts {
            0 => self.script.clone(),
            earlier => format!("{}&{earlier}", self.script),
        };
        self.starts += 1;
        let Ok(handle) = web_sys::Worker::new_with_options(&script, &options) else {
            self.failures = MOST_RESTARTS + 1;
            return action::send(Event::Worker(self.worker, News::Failed));
        };
        handle.set_onmessage(Some(&self.on_message));
        handle.set_onerror(Some(&self.on_error));
        let (waiting, watchdog) = (Some(Vec::new()), Some(watchdog(self.worker, LOADING_MILLIS)));
        self.thread =
            Some(Thread { handle, waiting, requests_posted: 0, has_replied: false, watchdog });
    }

    /// A worker that has been given up drops the request. The app asks again when it restarts it.
    pub fn ask(&mut self, request: &Request) {
        if self.thread.is_none() && self.failures == 0 {
            self.start();
        }
        self.post(message(request));
    }

    fn post(&mut self, message: JsValue) {
        let Some(thread) = &mut self.thread else { return };
        if let Some(waiting) = &mut thread.waiting {
            return waiting.push(message);
        }
        thread.handle.post_message(&message).unwrap_throw();
        thread.requests_posted += 1;
        if thread.watchdog.is_none() {
            self.watch();
        }
    }

    /// The silence that is borne doubles with each failure, so that a slow device is heard out.
    fn watch(&mut self) {
        if let Some(thread) = &mut self.thread {
            thread.watchdog = Some(watchdog(self.worker, program(self.worker).1 << self.failures));
        }
    }

    fn read<Reply: DeserializeOwned>(
        &mut self,
        message: JsValue,
        news: fn(Reply, Vec<Blob>) -> News,
    ) -> Option<News> {
        let (thread, (said, blobs)) = (self.thread.as_mut()?, envelope::unpack(message));
        match said {
            Said::Ready => {
                thread.watchdog = None;
                for message in thread.waiting.take().unwrap_or_default() {
                    self.post(message);
                }
                return Some(News::Ready);
            }
            Said::Reply(reply) => {
                thread.has_replied = true;
                if thread.waiting.is_none() && thread.watchdog.is_some() {
                    self.watch();
                }
                return Some(news(reply, blobs));
            }
            // What it does while it loads is under the watchdog for loading.
            _ if thread.waiting.is_some() => {}
            Said::Idle(heard) if heard == thread.requests_posted => {
                thread.watchdog = None;
                if thread.has_replied {
                    self.failures = 0;
                }
            }
            Said::Idle(_) | Said::Busy => self.watch(),
        }
        None
    }

    /// Ends a thread that has failed, and starts another unless too many have.
    fn replace(&mut self) -> News {
        if !self.is_ready() {
            report_load_failure();
        }
        (self.thread, self.failures) = (None, self.failures + 1);
        if self.failures > MOST_RESTARTS {
            return News::Failed;
        }
        self.start();
        News::Restarted
    }
}

fn watchdog(worker: Worker, millis: u32) -> Timeout {
    Timeout::new(millis, move || action::dispatch(Action::Worker(worker, Signal::Silence)))
}

/// A request as it is posted to its worker.
pub fn message(request: &Request) -> JsValue {
    match request {
        Request::Search(request) => envelope::pack(request, Vec::new()),
        Request::Chat(request) => envelope::pack(request, Vec::new()),
        Request::Library(request, with) => {
            envelope::pack(request, with.iter().map(files::blob).collect())
        }
    }
}
