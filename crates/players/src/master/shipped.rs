//! The weights that come with the engine: a file for each rule of play.
//!
//! The solver has a file of its own, which never changes: the stored proofs leave most of their
//! steps to be found again with it.
//!
//! A browser's worker has none built in. It is given each when it is first needed.

use std::sync::{Arc, OnceLock};

use parlour_engine::pentet::{PlayRule, Variant};

use super::{
    network::Network,
    weights::{BadWeights, Weights},
};

static NETWORKS: [OnceLock<Arc<Network>>; PlayRule::ALL.len()] =
    [const { OnceLock::new() }; PlayRule::ALL.len()];

static SOLVER_NETWORK: OnceLock<Arc<Network>> = OnceLock::new();

/// The address of the solver's weights in the site.
pub const SOLVER_FILE: &str = "weights/solver.bin";

/// In the order of [`PlayRule::ALL`].
#[cfg(not(target_family = "wasm"))]
pub(super) const BUILT_IN: &[&[u8]] = &[
    include_bytes!("../../weights/pente.bin"),
    include_bytes!("../../weights/keryo.bin"),
    include_bytes!("../../weights/poof.bin"),
    include_bytes!("../../weights/boat.bin"),
    include_bytes!("../../weights/o.bin"),
    include_bytes!("../../weights/gomoku.bin"),
];
#[cfg(target_family = "wasm")]
const BUILT_IN: &[&[u8]] = &[];

fn index(rule: PlayRule) -> usize {
    PlayRule::ALL.iter().position(|&known| known == rule).expect("every rule is listed")
}

/// The network of a rule, built on first use.
///
/// # Panics
/// If its weights are [`missing`].
pub(super) fn network(rule: PlayRule) -> Arc<Network> {
    let read = || Weights::read(BUILT_IN[index(rule)], rule).expect("the shipped weights fit");
    NETWORKS[index(rule)].get_or_init(|| Arc::new(Network::new(&read()))).clone()
}

/// The file that must be [supplied](supply) before a search under `rule`, if one must.
pub fn missing(rule: PlayRule) -> Option<String> {
    let is_missing = index(rule) >= BUILT_IN.len() && NETWORKS[index(rule)].get().is_none();
    is_missing.then(|| format!("weights/{}.bin", Variant::named_for(rule).id))
}

/// Takes the file of a rule's weights.
///
/// # Errors
/// If it is another rule's, is cut short, or holds no weights. Nothing is then kept.
pub fn supply(rule: PlayRule, bytes: &[u8]) -> Result<(), BadWeights> {
    let weights = Weights::read(bytes, rule)?;
    NETWORKS[index(rule)].get_or_init(|| Arc::new(Network::new(&weights)));
    Ok(())
}

/// The network with which the stored proofs were made.
///
/// # Panics
/// If its weights [are missing](lacks_solver).
pub(super) fn solver_network() -> Arc<Network> {
    #[cfg(not(target_family = "wasm"))]
    supply_solver(include_bytes!("../../weights/solver.bin")).expect("the shipped weights fit");
    SOLVER_NETWORK.get().expect("the solver's weights come before any proof").clone()
}

/// Whether [`SOLVER_FILE`] must be [supplied](supply_solver) before a proof is used.
pub fn lacks_solver() -> bool {
    cfg!(target_family = "wasm") && SOLVER_NETWORK.get().is_none()
}

/// Takes that file, unless it has it.
///
/// # Errors
/// As for [`supply`].
pub fn supply_solver(bytes: &[u8]) -> Result<(), BadWeights> {
    if SOLVER_NETWORK.get().is_none() {
        let weights = Weights::read(bytes, PlayRule::PENTE)?;
        SOLVER_NETWORK.get_or_init(|| Arc::new(Network::new(&weights)));
    }
    Ok(())
}
