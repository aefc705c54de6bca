//! The stored games: the one on this tab's board, and those put aside or on other tabs' boards.
//!
//! Each game has a key of its own, so a tab writes only the game that it is playing. If another tab
//! has changed that game meanwhile, this tab's goes under a new key, and both are kept.

use parlour_engine::{
    format::Unreadable,
    game::{Game, Options, Rng},
};

use super::{
    formats::{
        game::{GameV1, V1},
        sitting,
    },
    item::Item,
    journal::digest,
    storage::Storage,
};
use crate::round::{Origin, Round};

/// How many games of one kind are kept aside.
const ROOM: usize = 8;

/// A stored game.
struct Entry {
    key: String,
    touched: u64,
    round: Round,
}

/// Every readable game of this kind, the one last on a board last.
fn list(storage: &mut Storage, game: Game) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for key in storage.keys(Item::Games(game)) {
        let Some(text) = storage.get(&key) else { continue };
        match V1::read(&text).and_then(|saved| Ok((saved.touched, saved.game.restore(game)?))) {
            Ok((touched, round)) => {
                let place = entries.partition_point(|entry| entry.touched <= touched);
                entries.insert(place, Entry { key, touched, round });
            }
            Err(cause) => storage.set_aside(Item::Games(game), &key, cause),
        }
    }
    entries
}

fn key_of(game: Game, name: u64) -> String {
    format!("{}.{name:x}", Item::Games(game).key())
}

/// Stores a game from an earlier release or a backup, unless that very game is there.
pub(super) fn adopt(storage: &mut Storage, game: Game, saved: &V1) {
    let text = saved.write();
    if list(storage, game).iter().all(|entry| GameV1::of(&entry.round) != saved.game) {
        storage.set(&key_of(game, digest(&text)), text);
    }
}

/// Stores each game of a `parlour-sitting` under its own key. Two tabs that do so at once write
/// the same items.
fn migrate(storage: &mut Storage, game: Game) {
    let item = Item::Sitting(game);
    for key in storage.keys(item) {
        let Some(text) = storage.get(&key) else { continue };
        let check = |saved: GameV1| saved.restore(game).map(|round| GameV1::of(&round));
        let checked: Result<Vec<_>, Unreadable> = sitting::read(&text, digest(&text))
            .and_then(|games| games.into_iter().map(check).collect());
        match checked {
            Ok(games) => {
                let latest = list(storage, game).last().map_or(ROOM as u64, |entry| entry.touched);
                for (touched, saved) in (latest + 1..).zip(games) {
                    adopt(storage, game, &V1 { touched, game: saved });
                }
                if storage.works() {
                    storage.remove(&key);
                }
            }
            Err(cause) => storage.set_aside(item, &key, cause),
        }
    }
}

/// This tab's hold on the stored games.
pub struct SavedGames {
    /// The key of the game on the board.
    key: String,
    /// That game as this tab last read or wrote it, or as it began if it has not been written.
    known: GameV1,
    touched: u64,
    /// The key of the game last on the board in each of the other games' tabs.
    left: Vec<String>,
    /// Whether any other game of this kind is worth going back to.
    has_earlier: bool,
    rng: Rng,
}

impl SavedGames {
    /// Brings what earlier releases stored up to date. Nothing is on the board yet.
    pub fn open(storage: &mut Storage, entropy: u64) -> Self {
        for &game in Game::ALL {
            migrate(storage, game);
        }
        Self {
            key: String::new(),
            known: GameV1::default(),
            touched: 0,
            left: Vec::new(),
            has_earlier: false,
            rng: Rng::new(entropy),
        }
    }

    /// The key of the game on the board, by which a reload finds it again.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether a game that a player would miss has been put aside.
    pub const fn has_earlier(&self) -> bool {
        self.has_earlier
    }

    fn others(&self, storage: &mut Storage, game: Game) -> Vec<Entry> {
        let mut entries = list(storage, game);
        entries.retain(|entry| entry.key != self.key);
        entries
    }

    fn check_for_earlier(&mut self, storage: &mut Storage, game: Game) {
        let others = self.others(storage, game);
        self.has_earlier = others.iter().any(|entry| entry.round.is_worth_keeping());
    }

    fn take(&mut self, storage: &mut Storage, Entry { key, touched, round }: Entry) -> Round {
        (self.key, self.known, self.touched) = (key, GameV1::of(&round), touched);
        self.check_for_earlier(storage, round.record.game());
        round
    }

    /// The game under `key`, if it is still there.
    pub fn reopen(&mut self, storage: &mut Storage, game: Game, key: &str) -> Option<Round> {
        let entry = list(storage, game).into_iter().find(|entry| entry.key == key)?;
        Some(self.take(storage, entry))
    }

    /// Changes to the tab of `game`: the game that was left there, or else the latest, or else
    /// `fresh`, which is not stored until it changes.
    pub fn switch(&mut self, storage: &mut Storage, game: Game, fresh: Round) -> Round {
        self.left.push(std::mem::take(&mut self.key));
        let mut entries = list(storage, game);
        let left = entries.iter().position(|entry| self.left.contains(&entry.key));
        self.left.retain(|key| !Item::Games(game).owns(key));
        let entry = left.map(|at| entries.remove(at)).or_else(|| entries.pop());
        let entry = entry.unwrap_or_else(|| Entry {
            key: key_of(game, self.rng.bits()),
            touched: 0,
            round: fresh,
        });
        self.take(storage, entry)
    }

    /// The stored copy of the game on the board, if there is one: `Err` if it cannot be read.
    fn stored(&self, storage: &mut Storage) -> Option<Result<GameV1, Unreadable>> {
        storage.get(&self.key).map(|text| V1::read(&text).map(|saved| saved.game))
    }

    /// Whether another tab has written something else under this tab's key.
    fn is_overtaken(&self, storage: &mut Storage, by_now: &GameV1) -> bool {
        let is_ours = |stored: GameV1| stored == self.known || stored == *by_now;
        self.stored(storage).is_some_and(|stored| !stored.is_ok_and(is_ours))
    }

    fn write(&mut self, storage: &mut Storage, round: &Round, touched: u64) {
        let game = GameV1::of(round);
        if self.is_overtaken(storage, &game) {
            self.key = key_of(round.record.game(), self.rng.bits());
            self.check_for_earlier(storage, round.record.game());
        }
        let saved = V1 { touched, game };
        storage.set(&self.key, saved.write());
        (self.known, self.touched) = (saved.game, touched);
    }

    /// Stores the game on the board, if it has changed.
    pub fn save(&mut self, storage: &mut Storage, round: &Round, now: u64) {
        if GameV1::of(round) != self.known {
            self.write(storage, round, now.max(self.touched.saturating_add(1)));
        }
    }

    /// After another tab has written: stores the game on the board again if its moves are gone,
    /// unless it has ended somewhere.
    pub fn defend(&mut self, storage: &mut Storage, round: &Round, has_ended: bool) {
        let stored =
            self.stored(storage).and_then(|stored| stored.ok()?.restore(round.record.game()).ok());
        let is_safe = stored
            .is_some_and(|stored| stored.record.tree.find(&round.record.tree.moves()).is_some());
        if round.is_worth_keeping() && !has_ended && !is_safe {
            self.write(storage, round, self.touched);
        }
        self.check_for_earlier(storage, round.record.game());
    }

    /// Stores `round`, which has just come onto the board, as the latest of its kind.
    fn store_as_latest(&mut self, storage: &mut Storage, round: &Round, now: u64) {
        let latest = list(storage, round.record.game()).last().map_or(0, |entry| entry.touched);
        self.write(storage, round, now.max(latest.saturating_add(1)));
        self.check_for_earlier(storage, round.record.game());
    }

    /// Removes the game on the board, unless another tab has gone on with it.
    fn discard(&mut self, storage: &mut Storage) {
        if !self.is_overtaken(storage, &self.known) {
            storage.remove(&self.key);
        }
    }

    /// Puts `round` in the place of the game on the board.
    pub fn replace(&mut self, storage: &mut Storage, round: &Round, now: u64) {
        self.discard(storage);
        self.key = key_of(round.record.game(), self.rng.bits());
        self.store_as_latest(storage, round, now);
    }

    /// Removes the games put aside that nobody would miss.
    pub fn tidy(&mut self, storage: &mut Storage, game: Game) {
        for entry in self.others(storage, game) {
            if !entry.round.is_worth_keeping() {
                storage.remove(&entry.key);
            }
        }
    }

    /// Takes `old` off the board. The player's own is kept even if it had not begun, for the sake
    /// of its options. If room is short the oldest goes, but never the player's own latest.
    fn put_aside(&mut self, storage: &mut Storage, old: &Round) {
        if !old.is_worth_keeping() && old.origin != Origin::Own {
            return self.discard(storage);
        }
        let mut others = self.others(storage, old.record.game());
        if let Some(own) = others.iter().rposition(|entry| entry.round.origin == Origin::Own) {
            let own = others.remove(own);
            others.push(own);
        }
        for entry in &others[..(others.len() + 1).saturating_sub(ROOM)] {
            storage.remove(&entry.key);
        }
        if self.stored(storage).is_none() {
            self.write(storage, old, self.touched);
        }
    }

    /// Puts `round` on the board, and `old` aside.
    pub fn admit(&mut self, storage: &mut Storage, old: &Round, round: &Round, now: u64) {
        self.put_aside(storage, old);
        self.key = key_of(round.record.game(), self.rng.bits());
        self.store_as_latest(storage, round, now);
    }

    /// Brings back the latest game that was put aside. `old` goes behind all the others, so that
    /// asking again and again goes round them all.
    pub fn resume(&mut self, storage: &mut Storage, old: &Round, now: u64) -> Option<Round> {
        self.tidy(storage, old.record.game());
        let mut others = self.others(storage, old.record.game());
        let earliest = others.first()?.touched;
        let entry = others.pop()?;
        if !self.is_overtaken(storage, &self.known) {
            self.write(storage, old, earliest.saturating_sub(1));
        }
        let round = self.take(storage, entry);
        self.store_as_latest(storage, &round, now);
        Some(round)
    }

    /// The player's own game, if `shown` came from elsewhere and should give way to it.
    fn home(&self, storage: &mut Storage, shown: &Round) -> Option<Entry> {
        let is_visitor = match shown.origin {
            Origin::Own => false,
            Origin::Link => true,
            Origin::File => !shown.progress.played,
        };
        let mut others = self.others(storage, shown.record.game()).into_iter();
        let own = others.rfind(|entry| entry.round.origin == Origin::Own)?;
        (is_visitor && (own.round.progress.played || !shown.is_worth_keeping())).then_some(own)
    }

    /// The options that are the player's own, and not those of a game that they only looked at.
    pub fn own_options(&self, storage: &mut Storage, shown: &Round) -> Options {
        let home = self.home(storage, shown).filter(|_| !shown.progress.played);
        *home.as_ref().map_or(shown, |entry| &entry.round).record.options()
    }

    /// For a visit with no link: goes back to the player's own game.
    pub fn go_home(&mut self, storage: &mut Storage, shown: &Round, now: u64) -> Option<Round> {
        let own = self.home(storage, shown)?;
        self.put_aside(storage, shown);
        let round = self.take(storage, own);
        self.store_as_latest(storage, &round, now);
        Some(round)
    }
}
