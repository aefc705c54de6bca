//! Finished games on their way to the library.
//!
//! The page may be closed before a worker could start, so a game that ends is first written to the
//! page's own storage, which takes no time. It stays there until the worker says that exactly that
//! game is in the database. Any tab, and any later visit, hands over what it finds.

use parlour_records::library::{Request, StoredGame, attributed};

use crate::{
    session::Session,
    store::{Item, Storage},
};

#[derive(Default)]
pub struct FinishedGames {
    /// Those that the running worker has been given, and has not yet stored.
    handed: Vec<StoredGame>,
    /// Whether storage has been searched since it could last have gained one.
    pub is_searched: bool,
}

fn key(id: &str) -> String {
    format!("{}.{id}", Item::Finished.key())
}

impl FinishedGames {
    /// Writes down the game that has just ended, even if the next has already taken its place.
    pub fn add(&mut self, session: &mut Session) {
        let mut rounds = [&session.round].into_iter().chain(&session.previous);
        let Some(round) = rounds.find(|round| round.record.finish().is_some()) else { return };
        let record = attributed(&round.record, round.progress.altered, session.now.date());
        let game = StoredGame::finished(round.id, &record, session.now.millis);
        session.profile.storage.set(&key(&game.id), game.to_text());
        self.is_searched = false;
    }

    /// Hands over those that the worker does not have.
    pub fn request(&mut self, storage: &mut Storage) -> Option<Request> {
        if std::mem::replace(&mut self.is_searched, true) {
            return None;
        }
        let mut games = Vec::new();
        for (key, text) in storage.peek(Item::Finished) {
            match StoredGame::read(&text) {
                Ok(game) if self.handed.contains(&game) => {}
                Ok(game) => games.push(game),
                Err(cause) => storage.set_aside(Item::Finished, &key, cause),
            }
        }
        self.handed.extend(games.iter().cloned());
        (!games.is_empty()).then_some(Request::Keep(games))
    }

    /// Lets go of those that are in the database. A later ending of the same game stays.
    pub fn release(&mut self, kept: &[StoredGame], storage: &mut Storage) {
        for game in self.handed.extract_if(.., |game| kept.contains(game)) {
            let key = key(&game.id);
            if storage.get(&key).is_some_and(|text| StoredGame::read(&text) == Ok(game)) {
                storage.remove(&key);
            }
        }
    }

    /// Lets go of those that the person deleted before they could be stored.
    pub fn discard(&mut self, ids: &[String], storage: &mut Storage) {
        for game in self.handed.extract_if(.., |game| ids.contains(&game.id)) {
            storage.remove(&key(&game.id));
        }
    }
}
