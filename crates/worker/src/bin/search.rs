//! The worker that searches. It runs a search in slices, and hears requests between them.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use parlour_engine::{
    pentet::PlayRule,
    search::{Reply, Request, Search},
};
use parlour_players::{
    Runner,
    master::{proven, shipped},
    wants_proof, weighed_rule,
};
use parlour_worker::port::{self, Busy};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageChannel, Performance, Response};

/// How long searches wait for the proof's first download. They then go on without it until it comes.
const PROOF_PATIENCE_MILLIS: u32 = 4000;
/// How long after a failed download of it another is tried. No search waits for that one.
const PROOF_RETRY_MILLIS: f64 = 60_000.0;

/// How the download of the proof stands, while the proof is missing.
#[derive(Clone, Copy, PartialEq)]
enum ProofDownload {
    NotAsked,
    /// A search that wants it waits.
    Awaited,
    /// It goes on, and no search waits.
    InBackground,
    /// It ended at this time.
    Ended(f64),
}

struct Searcher {
    runner: Runner,
    clock: Performance,
    /// A message to itself lets waiting requests in, without the 4 ms that a timer would cost.
    channel: MessageChannel,
    /// Held for as long as a slice is due.
    slicing: Option<Busy>,
    /// The search that waits for its weights or for the proof, and its id.
    waiting: Option<(u32, Search)>,
    proof: ProofDownload,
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

/// Fetches the proof. Searches do without it if it cannot be had, so a failure is no error.
async fn fetch_proof() {
    let _patience = Timeout::new(PROOF_PATIENCE_MILLIS, || {
        SEARCHER.with_borrow_mut(|searcher| searcher.stop_waiting(ProofDownload::InBackground));
    });
    if let Some(file) = download(proven::FILE).await {
        _ = proven::supply(&file);
    }
    SEARCHER.with_borrow_mut(|searcher| {
        searcher.stop_waiting(ProofDownload::Ended(searcher.clock.now()));
    });
}

impl Searcher {
    fn new() -> Self {
        let channel = MessageChannel::new().unwrap_throw();
        let slice = Closure::<dyn Fn()>::new(|| SEARCHER.with_borrow_mut(Self::slice));
        channel.port1().set_onmessage(Some(slice.into_js_value().unchecked_ref()));
        let clock = port::scope().performance().unwrap_throw();
        let proof = ProofDownload::NotAsked;
        Self { runner: Runner::default(), clock, channel, slicing: None, waiting: None, proof }
    }

    /// Sends for the proof if `search` wants it, and says whether to wait.
    fn awaits_proof(&mut self, search: &Search) -> bool {
        if !proven::is_missing() || !wants_proof(search) {
            return false;
        }
        let begun = match self.proof {
            ProofDownload::NotAsked => Some(ProofDownload::Awaited),
            ProofDownload::Ended(time) if self.clock.now() > time + PROOF_RETRY_MILLIS => {
                Some(ProofDownload::InBackground)
            }
            _ => None,
        };
        if let Some(begun) = begun {
            self.proof = begun;
            spawn_local(fetch_proof());
        }
        self.proof == ProofDownload::Awaited
    }

    /// Notes that the proof is no longer awaited, and starts a search that waited for nothing else.
    fn stop_waiting(&mut self, proof: ProofDownload) {
        self.proof = proof;
        let is_ready = |(_, search): &mut (u32, Search)| missing_weights(search).is_none();
        if let Some((id, search)) = self.waiting.take_if(is_ready) {
            self.take(Request::Start(id, search));
        }
    }

    fn take(&mut self, mut request: Request) {
        match request {
            Request::Finish(id) => {
                // Whoever wants an answer now does not want to wait for the proof.
                if self.proof == ProofDownload::Awaited
                    && self.waiting.as_ref().is_some_and(|(own, _)| *own == id)
                {
                    self.stop_waiting(ProofDownload::InBackground);
                }
            }
            _ => self.waiting = None,
        }
        if let Request::Start(id, search) = &request {
            let (awaits_proof, weights) = (self.awaits_proof(search), missing_weights(search));
            let waits = awaits_proof || weights.is_some();
            if let Some((rule, path)) = weights {
                spawn_local(fetch_weights(*id, rule, path));
            }
            if waits {
                self.waiting = Some((*id, search.clone()));
                request = Request::Cancel;
            }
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
