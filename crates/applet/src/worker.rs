//! The page's end of the worker: posts orders, hears replies, and starts it again if it dies.

use gloo_timers::callback::Timeout;
use js_sys::Function;
use parlour_engine::{
    json,
    table::Event,
    work::{self, Order, Reply},
};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{
    app::{self, App},
    dom,
};

/// Failures in a row after which no more workers are started, until the player asks.
const MOST_FAILURES: u32 = 3;
/// A worker with a job speaks twice a second. One that is killed raises no event at all.
const SILENCE_MILLIS: u32 = 4000;
const LONGEST_SILENCE: u32 = 64_000;

const SANDBOXED: &str = "The computer cannot think here, because this frame may not start a \
    worker. The site's owner can add allow-same-origin to the iframe's sandbox attribute.";
const FAILED: &str = "The computer cannot think, because its worker would not load or keeps \
    failing. Check the connection, then press New Game or reload.";

pub struct Thinker {
    url: String,
    worker: Option<Worker>,
    ready: bool,
    /// The latest order, while the worker cannot yet hear it.
    waiting: Option<Order>,
    /// The id of the job that has not been answered.
    job: Option<u32>,
    watchdog: Option<Timeout>,
    /// How long a silence is borne. It doubles each time, lest a slow device never be heard out.
    patience: u32,
    failures: u32,
    on_message: Function,
    on_error: Function,
}

impl Thinker {
    pub fn new(url: &str) -> Self {
        dom::on(&dom::window(), "online", |app, _| app.revive_worker());
        Self {
            url: url.into(),
            worker: None,
            ready: false,
            waiting: None,
            job: None,
            watchdog: None,
            patience: SILENCE_MILLIS,
            failures: 0,
            on_message: dom::callback(|app, event| app.hear(event.unchecked_ref())),
            on_error: dom::callback(|app, event| {
                event.prevent_default();
                app.worker_failed();
            }),
        }
    }

    fn dismiss(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        (self.ready, self.watchdog) = (false, None);
    }

    fn post(&mut self, order: Order) {
        match (&self.worker, order) {
            (Some(worker), order) if self.ready => {
                match order {
                    Order::Start(id, _) => self.job = Some(id),
                    Order::Cancel => self.job = None,
                    Order::Finish(_) => {}
                }
                let message = work::write(&order).into();
                worker.post_message(&message).unwrap_throw();
                if self.watchdog.is_none() || self.job.is_none() {
                    self.watch();
                }
            }
            (_, Order::Finish(_)) => {}
            (_, order) => self.waiting = Some(order),
        }
    }

    fn watch(&mut self) {
        let restart = || {
            app::with(|app| {
                app.thinker.patience = LONGEST_SILENCE.min(2 * app.thinker.patience);
                app.restart_worker();
            })
        };
        self.watchdog = self.job.map(|_| Timeout::new(self.patience, restart));
    }
}

impl App {
    pub fn start_worker(&mut self) {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        match Worker::new_with_options(&self.thinker.url, &options) {
            Ok(worker) => {
                worker.set_onmessage(Some(&self.thinker.on_message));
                worker.set_onerror(Some(&self.thinker.on_error));
                self.thinker.worker = Some(worker);
            }
            Err(_) => self.send(Event::WorkerLost(Some(SANDBOXED.into()))),
        }
    }

    fn restart_worker(&mut self) {
        self.thinker.dismiss();
        self.thinker.job = None;
        self.send(Event::WorkerLost(None));
        self.start_worker();
    }

    /// Tries again, if the last worker was given up on.
    pub fn revive_worker(&mut self) {
        if self.thinker.worker.is_none() {
            self.thinker.failures = 0;
            self.restart_worker();
        }
    }

    pub fn order(&mut self, order: Order) {
        self.thinker.post(order);
    }

    fn hear(&mut self, message: &MessageEvent) {
        let reply = json::read(&message.data().as_string().unwrap_throw()).unwrap_throw();
        let thinker = &mut self.thinker;
        match reply {
            Reply::Ready => thinker.ready = true,
            Reply::Done(id, _) if thinker.job == Some(id) => {
                (thinker.job, thinker.failures) = (None, 0)
            }
            _ => {}
        }
        if let Some(order) = thinker.waiting.take() {
            thinker.post(order);
        }
        thinker.watch();
        self.send(Event::Reply(reply));
    }

    fn worker_failed(&mut self) {
        if !self.thinker.ready {
            // A deploy may have taken this build's files away: offline.js then offers the new one.
            let failed = web_sys::Event::new("parlour:worker-failed").unwrap_throw();
            dom::window().dispatch_event(&failed).unwrap_throw();
        }
        self.thinker.failures += 1;
        if self.thinker.failures < MOST_FAILURES {
            self.restart_worker();
        } else {
            self.thinker.dismiss();
            let sandboxed = dom::window().origin() == "null";
            self.send(Event::WorkerLost(Some(if sandboxed { SANDBOXED } else { FAILED }.into())));
        }
    }
}
