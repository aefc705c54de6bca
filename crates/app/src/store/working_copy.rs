//! Reading the working copies: games as they were last on a board, in the page's own storage.
//!
//! A key is `parlour.board.GAME.ID.WRITER-N`, and its text never changes. For a large game, a
//! further key ends in `+M`, and holds only what has changed since. A `parlour.game.GAME.NAME` of an
//! earlier release is read where it is, since a tab of that release may still be writing it.

use parlour_engine::{format::Unreadable, game::Game};
use parlour_records::round::{Clock, Round, SavedRound, read_stored};

use super::{item::Item, storage::Storage};

pub struct WorkingCopy {
    /// Its keys, in the order in which to remove them.
    pub keys: Vec<String>,
    whole: SavedRound,
    changes: Option<SavedRound>,
}

/// What the keys of one writer's copies of a game have in common.
pub fn name(game: Game, id: u64, writer: &str) -> String {
    format!("{}.{id:x}.{writer}", Item::Boards(game).key())
}

/// The name in a key.
pub fn name_in(key: &str) -> &str {
    key.split('-').next().unwrap_or(key)
}

impl WorkingCopy {
    /// Every readable one of this game, the one last on a board first.
    pub fn list(storage: &mut Storage, game: Game) -> Vec<Self> {
        let mut copies: Vec<Self> = Vec::new();
        for item in [Item::Boards(game), Item::Games(game)] {
            for key in storage.keys(item) {
                let Some(text) = storage.get(&key) else { continue };
                match read_stored(game, &key, &text) {
                    Ok(saved) => add(&mut copies, key, saved, &text),
                    Err(cause) => storage.set_aside(item, &key, cause),
                }
            }
        }
        copies.sort_by_key(|copy| std::cmp::Reverse(copy.latest().stamp.touched));
        copies
    }

    pub fn name(&self) -> &str {
        name_in(&self.keys[0])
    }

    /// All but its moves, as they are now.
    pub fn latest(&self) -> &SavedRound {
        self.changes.as_ref().unwrap_or(&self.whole)
    }

    /// Replays it. One that is damaged is reported, and stays where it is.
    pub fn restore(&self, storage: &mut Storage) -> Option<Round> {
        let round: Result<_, Unreadable> = match &self.changes {
            Some(changes) => self.whole.restore_with(changes),
            None => self.whole.restore(),
        };
        let item = Item::Boards(self.whole.game);
        round.map_err(|cause| storage.set_aside(item, &self.keys[0], cause)).ok()
    }

    /// All of it, as it is now.
    pub fn into_saved(self, storage: &mut Storage) -> Option<SavedRound> {
        match self.changes {
            Some(_) => self.restore(storage).map(|round| SavedRound::of(&round)),
            None => Some(self.whole),
        }
    }

    pub fn remove(&self, storage: &mut Storage) {
        for key in &self.keys {
            storage.remove(key);
        }
    }
}

/// Keys come in order, so changes come after the copy that they are to.
fn add(copies: &mut Vec<WorkingCopy>, key: String, mut saved: SavedRound, text: &str) {
    if let Some((base, _)) = key.split_once('+') {
        if let Some(copy) = copies.iter_mut().find(|copy| copy.keys.iter().any(|own| own == base)) {
            copy.keys.insert(0, key);
            if saved.stamp.touched > copy.latest().stamp.touched {
                copy.changes = Some(saved);
            }
            return;
        }
        // The library has the rest, and another tab has removed it. This part must add to that.
        saved.stamp.clock = Clock::of_text(text);
    }
    copies.push(WorkingCopy { keys: vec![key], whole: saved, changes: None });
}
