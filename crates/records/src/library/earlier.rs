//! Version 1 of `parlour-library-game`, which held one record's text.

use parlour_engine::{format::Unreadable, game::Game};
use serde::Deserialize;

use super::{
    identity::{clock_of, id_of},
    stored::{FORMAT, Source, StoredGame},
};
use crate::{
    reader::Reader,
    round::{Origin, Round, SavedRound},
};

#[derive(Deserialize)]
pub struct V1 {
    /// `here-` and the game's own id, or else the [name](super::identity::name) of a file's game. A
    /// backup's game that differed from the one with its id got a `+`.
    id: String,
    added: u64,
    file: Option<String>,
    number: u32,
    record: String,
}

impl V1 {
    pub fn read(text: &str) -> Result<StoredGame, Unreadable> {
        FORMAT.open(text)?.read::<Self>()?.migrate()
    }

    pub fn migrate(self) -> Result<StoredGame, Unreadable> {
        let mut games =
            Reader::for_text(&self.record, Game::Pentet).map_err(Unreadable::damaged)?;
        let game = games.next().expect("a file gives a game or an error");
        let name = self.id.trim_end_matches('+');
        let own = name.strip_prefix("here-").and_then(|id| u64::from_str_radix(id, 16).ok());
        let id = own.unwrap_or_else(|| id_of(name));
        let mut round = Round::of_file(id, game.map_err(Unreadable::damaged)?.record);
        round.clock = clock_of(&self.record);
        if self.file.is_none() {
            (round.origin, round.changed) = (Origin::Own, self.added);
            (round.progress.played, round.progress.counted) = (true, true);
        }
        let source = self.file.map(|file| Source { file, opened: self.added, number: self.number });
        Ok(StoredGame::of(SavedRound::of(&round), source.into_iter().collect()))
    }
}
