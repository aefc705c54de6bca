//! What `parlour train` needs from the engine: the network's shape, its inputs, and a player.

use std::sync::Arc;

use super::{Searcher, network::Network, table::Table};

pub use super::{
    grid::{Grid, Points, STAR},
    pattern::{PATTERNS, exchanged, mirrored},
    weights::{
        BadWeights, CEILING, CHANNELS, EMBEDDED, LARGEST, LINKED, MIXED, NARROW, OWN, POOLING,
        VIEW, WIDE, Weights, features, message_weight,
    },
};

/// The bytes of a table that holds one game of short searches.
const TABLE: usize = 512 << 10;

/// Weights that are being learnt, made ready to play.
pub struct TrainedNetwork(Arc<Network>);

impl TrainedNetwork {
    /// Works out their tables.
    pub fn new(weights: &Weights) -> Self {
        Self(Arc::new(Network::new(weights)))
    }

    /// A searcher for one game, with these weights in place of the engine's own.
    pub fn searcher(&self) -> Searcher {
        let (own_network, table) = (Some(self.0.clone()), Some(Table::new(TABLE)));
        Searcher { own_network, table, ..Searcher::default() }
    }
}
