//! The weights that come with the engine: a file for each rule of play, and one for the solver.
//!
//! A browser's worker has none built in. It is given each when it is first needed.

use std::sync::{Arc, OnceLock};

use parlour_engine::pentet::PlayRule;

use super::{
    network::Network,
    weights::{BadWeights, Weights},
};

/// One file, and the network that is built from it.
pub struct WeightsFile {
    /// Its address in the site.
    pub name: &'static str,
    rule: PlayRule,
    #[cfg(not(target_family = "wasm"))]
    pub(super) built_in: &'static [u8],
    network: OnceLock<Arc<Network>>,
}

macro_rules! weights_file {
    ($stem:literal, $rule:ident) => {
        WeightsFile {
            name: concat!("weights/", $stem, ".bin"),
            rule: PlayRule::$rule,
            #[cfg(not(target_family = "wasm"))]
            built_in: include_bytes!(concat!("../../weights/", $stem, ".bin")),
            network: OnceLock::new(),
        }
    };
}

static FILES: [WeightsFile; PlayRule::ALL.len()] = [
    weights_file!("pente", PENTE),
    weights_file!("keryo", KERYO),
    weights_file!("poof", POOF),
    weights_file!("boat", BOAT),
    weights_file!("o", O),
    weights_file!("gomoku", GOMOKU),
];

/// These never change: the stored proofs leave most of their steps to be found again with them.
pub static SOLVER: WeightsFile = weights_file!("solver", PENTE);

/// Master's weights for a rule.
pub fn weights(rule: PlayRule) -> &'static WeightsFile {
    FILES.iter().find(|file| file.rule == rule).expect("every rule has a file")
}

impl WeightsFile {
    /// Its network, built on first use.
    ///
    /// # Panics
    /// If it [is missing](Self::is_missing).
    pub(super) fn network(&self) -> Arc<Network> {
        #[cfg(not(target_family = "wasm"))]
        self.network.get_or_init(|| {
            let weights = Weights::read(self.built_in, self.rule).expect("the shipped weights fit");
            Arc::new(Network::new(&weights))
        });
        self.network.get().expect("weights come before any search").clone()
    }

    /// Whether it must be [supplied](Self::supply) before a search can use it.
    pub fn is_missing(&self) -> bool {
        cfg!(target_family = "wasm") && self.network.get().is_none()
    }

    /// Takes its bytes.
    ///
    /// # Errors
    /// If they are another rule's, are cut short, or hold no weights. Nothing is then kept.
    pub fn supply(&self, bytes: &[u8]) -> Result<(), BadWeights> {
        let weights = Weights::read(bytes, self.rule)?;
        self.network.get_or_init(|| Arc::new(Network::new(&weights)));
        Ok(())
    }
}
