//! The worker that searches. It runs a search in slices, and hears requests between them.

use std::{cell::RefCell, collections::BTreeMap};

use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use parlour_engine::search::{Reply, Request, Search};
use parlour_players::{
    Runner,
    master::{
        proven::ProofFile,
        shipped::{self, SOLVER, WeightsFile},
    },
    wanted_proof, weighed_rule,
};
use parlour_worker::port::{self, Busy};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageChannel, Performance, Response};

/// How long searches wait for a proof's first download. They then go on without it until it comes.
const PROOF_PATIENCE_MILLIS: u32 = 4000;
/// How long after a failed download of it another is tried. No search waits for that one.
const PROOF_RETRY_MILLIS: f64 = 60_000.0;

/// How the download of a proof stands, while that proof is missing.
#[derive(Clone, Copy, PartialEq)]
enum ProofDownload {
    /// A search that wants it waits.
    Awaited,
    /// It goes on, and no search waits.
    InBackground,
    /// It ended at this time.
    Ended(f64),
}

/// A search that waits for its weights, or for a proof.
struct Waiting {
    id: u32,
    search: Search,
    proof: Option<&'static ProofFile>,
}

struct Searcher {
    runner: Runner,
    clock: Performance,
    /// A message to itself lets waiting requests in, without the 4 ms that a timer would cost.
    channel: MessageChannel,
    /// Held for as long as a slice is due.
    slicing: Option<Busy>,
    waiting: Option<Waiting>,
    /// Those that have been begun, by the size of board.
    proofs: BTreeMap<u8, ProofDownload>,
}

thread_local! {
    static SEARCHER: RefCell<Searcher> = RefCell::new(Searcher::new());
}

fn main() {
    port::serve(|request, _| SEARCHER.with_borrow_mut(|searcher| searcher.take(request)));
}

/// The weights that a search needs and lacks.
fn missing_weights(search: &Search) -> Option<&'static WeightsFile> {
    weighed_rule(&search.setup, search.goal).map(shipped::weights).filter(|file| file.is_missing())
}

async fn download(path: &str) -> Option<Vec<u8>> {
    let response = JsFuture::from(port::scope().fetch_with_str(path)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    let body = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&body).to_vec())
}

/// Fetches the weights that the search `id` waits for, and starts it if it is still wanted. This is
/// not [`Busy`] work: a slow download is no sign of a dead worker.
async fn fetch_weights(id: u32, file: &WeightsFile) {
    let have_come = download(file.name).await.is_some_and(|bytes| file.supply(&bytes).is_ok());
    SEARCHER.with_borrow_mut(|searcher| match searcher.waiting.take_if(|it| it.id == id) {
        Some(Waiting { search, .. }) if have_come => searcher.take(Request::Start(id, search)),
        Some(_) => port::post(&Reply::NoWeights(id), Vec::new()),
        None => {}
    });
}

/// Fetches a proof, and the weights that it needs. Searches can do without, so a failure is no error.
async fn fetch_proof(file: &'static ProofFile) {
    let _patience = Timeout::new(PROOF_PATIENCE_MILLIS, || {
        SEARCHER.with_borrow_mut(|it| it.stop_waiting(file, ProofDownload::InBackground));
    });
    if SOLVER.is_missing()
        && let Some(bytes) = download(SOLVER.name).await
    {
        _ = SOLVER.supply(&bytes);
    }
    if !SOLVER.is_missing()
        && let Some(bytes) = download(file.name).await
    {
        _ = file.supply(&bytes);
    }
    SEARCHER.with_borrow_mut(|it| it.stop_waiting(file, ProofDownload::Ended(it.clock.now())));
}

impl Searcher {
    fn new() -> Self {
        let channel = MessageChannel::new().unwrap_throw();
        let slice = Closure::<dyn Fn()>::new(|| SEARCHER.with_borrow_mut(Self::slice));
        channel.port1().set_onmessage(Some(slice.into_js_value().unchecked_ref()));
        let clock = port::scope().performance().unwrap_throw();
        let proofs = BTreeMap::new();
        Self { runner: Runner::default(), clock, channel, slicing: None, waiting: None, proofs }
    }

    /// Sends for any proof that `search` wants and lacks, and gives it if the search is to wait.
    fn send_for_proof(&mut self, search: &Search) -> Option<&'static ProofFile> {
        let file = wanted_proof(search).filter(|file| file.is_missing())?;
        let begun = match self.proofs.get(&file.size) {
            None => ProofDownload::Awaited,
            Some(ProofDownload::Ended(time)) if self.clock.now() > time + PROOF_RETRY_MILLIS => {
                ProofDownload::InBackground
            }
            Some(&download) => return (download == ProofDownload::Awaited).then_some(file),
        };
        self.proofs.insert(file.size, begun);
        spawn_local(fetch_proof(file));
        (begun == ProofDownload::Awaited).then_some(file)
    }

    /// Notes that a proof is no longer awaited, and starts a search that waited for nothing else.
    fn stop_waiting(&mut self, file: &ProofFile, download: ProofDownload) {
        self.proofs.insert(file.size, download);
        let is_ready = |it: &mut Waiting| missing_weights(&it.search).is_none();
        if let Some(Waiting { id, search, .. }) = self.waiting.take_if(is_ready) {
            self.take(Request::Start(id, search));
        }
    }

    fn take(&mut self, mut request: Request) {
        match request {
            Request::Finish(id) => {
                // Whoever wants an answer now does not want to wait for the proof.
                let proof = self.waiting.as_ref().filter(|it| it.id == id).and_then(|it| it.proof);
                if let Some(file) =
                    proof.filter(|it| self.proofs[&it.size] == ProofDownload::Awaited)
                {
                    self.stop_waiting(file, ProofDownload::InBackground);
                }
            }
            _ => self.waiting = None,
        }
        if let Request::Start(id, search) = &request {
            let (proof, weights) = (self.send_for_proof(search), missing_weights(search));
            let waits = proof.is_some() || weights.is_some();
            if let Some(file) = weights {
                spawn_local(fetch_weights(*id, file));
            }
            if waits {
                self.waiting = Some(Waiting { id: *id, search: search.clone(), proof });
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
