//! The worker that searches. It runs a search in slices, and hears requests between them.

use std::cell::RefCell;

use js_sys::Uint8Array;
use parlour_engine::{
    pentet::PlayRule,
    search::{Reply, Request, Search},
};
use parlour_players::{Runner, master::shipped, weighed_rule};
use parlour_worker::port::{self, Busy};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageChannel, Performance, Response};

struct Searcher {
    runner: Runner,
    clock: Performance,
    /// A message to itself lets waiting requests in, without the 4 ms that a timer would cost.
    channel: MessageChannel,
    /// Held for as long as a slice is due.
    slicing: Option<Busy>,
    /// The search that waits for its weights, and its id.
    waiting: Option<(u32, Search)>,
}

thread_local! {
    static SEARCHER: RefCell<Searcher> = RefCell::new(Searcher::new());
}

fn main() {
    port::serve(|request, _| SEARCHER.with_borrow_mut(|searcher| searcher.take(request)));
}

/// The rule whose weights a search needs and lacks, and their file.
fn missing_weights(search: &Search) -> Option<(PlayRule, String)> {
    let rule = weighed_rule(&search.setup, search.goal)?;
    Some((rule, shipped::missing(rule)?))
}

async fn download(path: &str) -> Option<Vec<u8>> {
    let response = JsFuture::from(port::scope().fetch_with_str(path)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    let body = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&body).to_vec())
}

/// Fetches the weights that the search `id` waits for, and starts it if it is still wanted. This is
/// not [`Busy`] work: a slow download is no sign of a dead worker.
async fn fetch_weights(id: u32, rule: PlayRule, path: String) {
    let have_come =
        download(&path).await.is_some_and(|bytes| shipped::supply(rule, &bytes).is_ok());
    SEARCHER.with_borrow_mut(|searcher| match searcher.waiting.take_if(|(own, _)| *own == id) {
        Some((id, search)) if have_come => searcher.take(Request::Start(id, search)),
        Some(_) => port::post(&Reply::NoWeights(id), Vec::new()),
        None => {}
    });
}

impl Searcher {
    fn new() -> Self {
        let channel = MessageChannel::new().unwrap_throw();
        let slice = Closure::<dyn Fn()>::new(|| SEARCHER.with_borrow_mut(Self::slice));
        channel.port1().set_onmessage(Some(slice.into_js_value().unchecked_ref()));
        let clock = port::scope().performance().unwrap_throw();
        Self { runner: Runner::default(), clock, channel, slicing: None, waiting: None }
    }

    fn take(&mut self, mut request: Request) {
        if !matches!(request, Request::Finish(_)) {
            self.waiting = None;
        }
        if let Request::Start(id, search) = &request
            && let Some((rule, path)) = missing_weights(search)
        {
            spawn_local(fetch_weights(*id, rule, path));
            self.waiting = Some((*id, search.clone()));
            request = Request::Cancel;
        }
        self.runner.take(request, self.clock.now());
        if self.slicing.is_none() {
            self.plan_slice();
        }
    }

    fn slice(&mut self) {
        if let Some(reply) = self.runner.slice(&|| self.clock.now()) {
            port::post(&reply, Vec::new());
        }
        self.plan_slice();
    }

    fn plan_slice(&mut self) {
        self.slicing = self.runner.is_busy().then(Busy::begin);
        if self.slicing.is_some() {
            self.channel.port2().post_message(&JsValue::NULL).unwrap_throw();
        }
    }
}

/// Runs `parlour bench pounce`'s workload, for the browser's benchmark. Returns its count of nodes.
#[wasm_bindgen(js_name = solveOpenings)]
pub fn solve_openings() -> f64 {
    parlour_players::pounce::solve_openings() as f64
}
