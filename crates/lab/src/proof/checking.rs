//! Runs the checker on all cores, with the solver as its source.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parlour_players::master::solver;
use parlour_proof::{Checker, Claim, Coverage, Fault, Layout, Proof};
use rayon::prelude::*;

/// The most nodes that a check gives one search, whatever a proof asks for. It bounds the memory.
const MOST_NODES: u64 = 10_000_000;

/// What the checker made of some claims.
pub struct Verdict<'a> {
    /// The claims that do not hold.
    pub faults: Vec<(&'a Claim, Fault)>,
    /// What the others settle.
    pub coverage: Coverage,
    /// The steps that the solver found afresh.
    pub searches: u64,
    /// The nodes that it took for them all.
    pub nodes: u64,
    /// The most that it took for one.
    pub most_nodes: u64,
}

/// Checks claims by the parts of `proof`, and tells `checked` of each one when it is done.
pub fn check<'a>(
    proof: &Proof,
    claims: &'a [Claim],
    checked: impl Fn(&Claim) + Sync,
) -> Verdict<'a> {
    let [searches, nodes, most_nodes] = [0; 3].map(AtomicU64::new);
    let source = |layout: &Layout| {
        let attempt = solver::afresh(proof.size, layout, proof.nodes.min(MOST_NODES));
        searches.fetch_add(1, Relaxed);
        nodes.fetch_add(attempt.nodes, Relaxed);
        most_nodes.fetch_max(attempt.nodes, Relaxed);
        attempt.win
    };
    let checker = Checker::new(proof, &source);
    let check = |claim| {
        let result = checker.check(claim);
        checked(claim);
        (claim, result)
    };
    let (mut held, mut faults) = (Vec::new(), Vec::new());
    for (claim, result) in claims.par_iter().with_max_len(1).map(check).collect::<Vec<_>>() {
        match result {
            Ok(()) => held.push(claim),
            Err(fault) => faults.push((claim, fault)),
        }
    }
    let [searches, nodes, most_nodes] = [&searches, &nodes, &most_nodes].map(|n| n.load(Relaxed));
    Verdict { faults, coverage: Coverage::new(proof.size, held), searches, nodes, most_nodes }
}
