//! The worker: takes an order, runs it in slices, posts the answer.

use std::cell::RefCell;

use js_sys::{Function, Uint8Array};
use parlour_engine::{
    pentet::PlayRule,
    work::{Order, Reply, Runner},
};
use parlour_players::master::shipped;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

/// How often a long search says that it is still alive, in milliseconds.
const HEARTBEAT: f64 = 500.0;

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
    runner: Runner,
    /// A message to itself lets waiting orders in, without the 4 ms that a timer would cost.
    channel: MessageChannel,
    slice_is_due: bool,
    last_spoke: f64,
    /// Takes the name of a file of weights, and later calls [`fetched`] with it.
    fetch: Function,
    /// The search that waits for weights.
    waiting: Option<Order>,
}

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

fn with_worker<T>(act: impl FnOnce(&mut Worker) -> T) -> T {
    WORKER.with_borrow_mut(|worker| act(worker.as_mut().unwrap_throw()))
}

/// If an order is a search whose weights have not come: its id, their rule and their file.
fn lack(order: &Order) -> Option<(u32, PlayRule, String)> {
    let Order::Start(id, search) = order else { return None };
    let rule = parlour_players::weighed_rule(&search.setup, search.goal())?;
    Some((*id, rule, shipped::missing(rule)?))
}

impl Worker {
    fn post(&mut self, reply: &Reply) {
        self.last_spoke = self.clock.now();
        let text = serde_json::to_string(reply).unwrap_throw();
        self.scope.post_message(&text.into()).unwrap_throw();
    }

    fn take(&mut self, message: &MessageEvent) {
        let text = message.data().as_string().unwrap_throw();
        self.obey(serde_json::from_str(&text).unwrap_throw());
    }

    fn obey(&mut self, mut order: Order) {
        if let Some((_, _, file)) = lack(&order) {
            self.fetch.call1(&JsValue::NULL, &file.into()).unwrap_throw();
            self.waiting = Some(std::mem::replace(&mut order, Order::Cancel));
        } else if !matches!(order, Order::Finish(_)) {
            self.waiting = None;
        }
        self.runner.take(order, self.clock.now());
        self.go_on(None);
    }

    fn fetched(&mut self, file: &str, bytes: &[u8]) -> bool {
        let wanted = self.waiting.as_ref().and_then(lack).filter(|(.., wanted)| wanted == file);
        let (Some((id, rule, _)), Some(order)) = (wanted, self.waiting.clone()) else {
            return false;
        };
        self.waiting = None;
        let fits = shipped::supply(rule, bytes).is_ok();
        if fits {
            self.obey(order)
        } else {
            self.post(&Reply::Unfetched(id))
        }
        fits
    }

    fn slice(&mut self, _: &MessageEvent) {
        self.slice_is_due = false;
        let reply = self.runner.slice(&|| self.clock.now());
        if let Some(traced) = self.runner.trace() {
            self.post(&traced);
        }
        self.go_on(reply);
    }

    fn go_on(&mut self, reply: Option<Reply>) {
        let overdue = self.runner.is_busy() && self.clock.now() - self.last_spoke > HEARTBEAT;
        if let Some(reply) = reply.or(overdue.then_some(Reply::Busy)) {
            self.post(&reply);
        }
        if self.runner.is_busy() && !self.slice_is_due {
            self.slice_is_due = true;
            self.channel.port2().post_message(&JsValue::NULL).unwrap_throw();
        }
    }
}

/// Makes this thread, which must be a dedicated worker, answer the page's orders. `fetch` is given
/// the name of any file of weights that is needed, and must later call [`fetched`].
#[wasm_bindgen]
pub fn serve(fetch: Function) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let channel = MessageChannel::new().unwrap_throw();
    let listener = |method: fn(&mut Worker, &MessageEvent)| {
        let hear = move |message: MessageEvent| with_worker(|worker| method(worker, &message));
        Closure::<dyn FnMut(MessageEvent)>::new(hear).into_js_value()
    };
    scope.set_onmessage(Some(listener(Worker::take).unchecked_ref()));
    channel.port1().set_onmessage(Some(listener(Worker::slice).unchecked_ref()));
    WORKER.set(Some(Worker {
        clock: scope.performance().unwrap_throw(),
        scope,
        runner: Runner::new(parlour_players::thinker),
        channel,
        slice_is_due: false,
        last_spoke: 0.0,
        fetch,
        waiting: None,
    }));
    with_worker(|worker| worker.post(&Reply::Ready));
}

/// Takes a file of weights, which is empty if it did not come. Says whether it was put to use.
#[wasm_bindgen]
pub fn fetched(file: &str, bytes: &Uint8Array) -> bool {
    with_worker(|worker| worker.fetched(file, &bytes.to_vec()))
}

/// Runs `parlour bench pounce`'s workload, for the browser's benchmark. Returns its count of nodes.
#[wasm_bindgen(js_name = solveOpenings)]
pub fn solve_openings() -> f64 {
    parlour_players::pounce::solve_openings() as f64
}
