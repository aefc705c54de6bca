//! The games that one player lost, for the coach to go through.

use parlour_engine::game::{Game, Notation, Player, Setup};
use serde::{Deserialize, Serialize};

use super::{
    catalog::Catalog,
    entry::Entry,
    filter::{GameFilter, ResultFilter},
};

/// How many of the latest are sent.
const MOST: usize = 20;

/// A game that somebody lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    /// Its players, date, result and length.
    pub title: String,
    /// Its start.
    pub setup: Setup,
    /// Its moves.
    pub moves: Vec<Notation>,
    /// Who lost it.
    pub loser: Player,
}

impl Catalog {
    /// The latest games of `game` that the player of this name lost.
    pub fn losses(&self, game: Game, name: &str) -> Vec<Loss> {
        let (player, result) = (name.into(), Some(ResultFilter::Lost));
        let filter = GameFilter { game: Some(game), player, result, ..GameFilter::default() };
        let loss = |(_, entry): (usize, &Entry)| {
            let (caption, loser) = (entry.caption(), entry.result?.winner()?.other());
            let moves = caption.moves.split_whitespace().map(String::from).collect();
            Some(Loss { title: caption.summary, setup: caption.setup, moves, loser })
        };
        let named = self.matching(&filter).into_iter().filter(|_| !name.trim().is_empty());
        named.filter_map(loss).take(MOST).collect()
    }
}
