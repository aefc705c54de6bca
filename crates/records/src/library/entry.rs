//! One game in memory, with all that filters and the explorer ask of it.

use parlour_engine::{
    format::Unreadable,
    game::{Game, Outcome, Player},
};

use super::{folding, stored::StoredGame};
use crate::summary::Summary;

/// A game of the library.
pub struct Entry {
    /// As it is stored.
    pub stored: StoredGame,
    pub(crate) game: Game,
    pub(crate) title: String,
    /// In lower case, by [`Player`].
    pub(crate) names: [String; 2],
    pub(crate) ratings: [Option<u16>; 2],
    pub(crate) result: Option<Outcome>,
    /// The key of each position of the main line, from the start to the end.
    pub(crate) keys: Box<[u64]>,
    /// The code of the move that was played from each but the last.
    pub(crate) codes: Box<[u16]>,
}

impl Entry {
    /// Replays a stored game.
    pub fn read(stored: StoredGame) -> Result<Self, Unreadable> {
        stored.open().map(|game| Self::new(stored, &game.summary()))
    }

    pub(crate) fn new(mut stored: StoredGame, game: &Summary<'_>) -> Self {
        let (moves, mut position) = (&game.moves, folding::start(game.record.setup()));
        let (mut keys, mut codes) =
            (Vec::with_capacity(moves.len() + 1), Vec::with_capacity(moves.len()));
        for notation in moves {
            let folded = position.fold();
            keys.push(folded.key);
            codes.push(folded.code(&*position, notation));
            position.play(notation);
        }
        keys.push(position.fold().key);
        stored.record.shrink_to_fit();
        Self {
            stored,
            game: game.record.game(),
            title: game.title(),
            names: Player::BOTH.map(|player| game.name(player).unwrap_or("").trim().to_lowercase()),
            ratings: Player::BOTH.map(|player| game.rating(player)),
            result: game.result(),
            keys: keys.into(),
            codes: codes.into(),
        }
    }

    /// How many moves it first took to reach the position with this key.
    pub(crate) fn reaches(&self, key: u64) -> Option<usize> {
        self.keys.iter().position(|&own| own == key)
    }
}
