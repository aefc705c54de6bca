//! Several threads on one position. Each makes the whole search, but they share the table and their
//! `claims`, so each skips what another has settled, and puts off what another is searching.
//!
//! The threads live only within a call of `run`: nothing thinks on while the search is paused.
//!
//! More threads gain little, because the tree is so narrow that they are often on one line.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use parlour_engine::game::{Pace, Report, Step, trace::Trace};

use super::{claims::Claims, plan::Plan, search::Search};

pub(super) struct Parallel {
    /// The first runs on the caller's thread.
    searches: Vec<Box<dyn Search>>,
    /// The one that came to its end, which ends them all.
    finisher: Option<usize>,
}

impl Parallel {
    pub fn new(threads: u8, mut start: impl FnMut(Option<Claims>) -> Box<dyn Search>) -> Self {
        let claims = Claims::default();
        Self {
            searches: (0..threads).map(|_| start(Some(claims.clone()))).collect(),
            finisher: None,
        }
    }

    /// The search whose word counts: the one that finished, or else the one with the prover.
    fn leader(&self) -> &dyn Search {
        &*self.searches[self.finisher.unwrap_or(0)]
    }
}

impl Search for Parallel {
    fn run(&mut self, plan: Plan, pace: &mut dyn FnMut() -> Pace) -> Step {
        let plan = Plan { nodes: plan.nodes / self.searches.len() as u64, ..plan };
        let stop = &AtomicBool::new(false);
        let (first, helpers) = self.searches.split_first_mut().expect("at least one thread");
        let steps: Vec<_> = thread::scope(|scope| {
            let helpers: Vec<_> = helpers
                .iter_mut()
                .map(|helper| scope.spawn(move || help(helper.as_mut(), plan, stop)))
                .collect();
            let own =
                first.run(plan, &mut || if stop.load(Relaxed) { Pace::Pause } else { pace() });
            stop.store(true, Relaxed);
            let others = helpers.into_iter().map(|helper| helper.join().expect("a search returns"));
            [own].into_iter().chain(others).collect()
        });
        self.finisher = steps.iter().position(|&step| step == Step::Done);
        steps[self.finisher.unwrap_or(0)]
    }

    fn report(&self) -> Report {
        let nodes = self.searches.iter().map(|search| search.report().nodes).sum();
        Report { nodes, ..self.leader().report() }
    }

    fn trace(&self) -> Trace {
        self.leader().trace()
    }
}

/// Searches on until told to `stop`, or tells the others to when it is done.
fn help(search: &mut dyn Search, plan: Plan, stop: &AtomicBool) -> Step {
    // A second prover would only repeat the first one's work.
    let plan = Plan { proves: false, ..plan };
    let mut pace = || if stop.load(Relaxed) { Pace::Pause } else { Pace::Go };
    while pace() == Pace::Go {
        if search.run(plan, &mut pace) == Step::Done {
            stop.store(true, Relaxed);
            return Step::Done;
        }
    }
    Step::Paused
}
