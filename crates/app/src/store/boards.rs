//! The games that are on a board, or have lately been.
//!
//! A game's home is the library. But a worker's database cannot be written in the instant before a
//! tab closes, and the page's own storage can. So each change goes to a working copy there. Any tab
//! hands the library the copies that it finds, and removes one only once the library has it.

use parlour_engine::game::{Game, Rng};
use parlour_records::round::{Kind, Origin, Round, SavedRound, Stamp, read_sitting};

use super::{
    item::Item,
    journal::digest,
    storage::Storage,
    working_copy::{WorkingCopy, name, name_in},
    writer::Writer,
};
use crate::time::Moment;

/// How many of a game's latest copies stay, so that a tab that is closed and restored finds its own.
const SPARE: usize = 3;

/// A copy that has been taken off this tab's board.
struct Left {
    game: Game,
    is_borrowed: bool,
    name: String,
}

/// This tab's hold on the working copies.
pub struct Boards {
    /// That of the game on the board, and whether that game has borrowed it.
    writer: Option<(Writer, Game, bool)>,
    /// The latest last.
    left: Vec<Left>,
    /// The copies that the library has said it has.
    kept: Vec<Stamp>,
    /// Counts this tab's writes.
    pub writes: u64,
    /// Whether a game has ended or left the board since the library was last handed the copies.
    pub is_due: bool,
    /// Whether one has left since they were last tidied. A tab that has a removed copy on its board
    /// writes it again, so to tidy at every word from the library would never end.
    is_untidy: bool,
    /// For ids.
    pub rng: Rng,
}

/// Stores a copy from an earlier release or a backup, unless it is there.
pub(super) fn adopt(storage: &mut Storage, saved: &SavedRound) {
    let copies = WorkingCopy::list(storage, saved.game);
    if copies.iter().all(|copy| !copy.latest().stamp.covers(&saved.stamp)) {
        let text = saved.to_text();
        let writer = format!("{:x}", digest(&text));
        storage.set(&format!("{}-0", name(saved.game, saved.stamp.id, &writer)), text);
    }
}

/// Gives each game of a `parlour-sitting` a key of its own. Two tabs that do so at once write the
/// same items.
fn migrate(storage: &mut Storage, game: Game) {
    for key in storage.keys(Item::Sitting(game)) {
        match storage.get(&key).map(|text| read_sitting(game, &text)) {
            Some(Ok(games)) => {
                for saved in &games {
                    adopt(storage, saved);
                }
                if storage.works() {
                    storage.remove(&key);
                }
            }
            Some(Err(cause)) => storage.set_aside(Item::Sitting(game), &key, cause),
            None => {}
        }
    }
}

/// Whether `copy` is of the game that the copy with this name was of.
fn is_same_game(copy: &WorkingCopy, name: &str) -> bool {
    name.split('.').nth(3) == Some(&format!("{:x}", copy.latest().stamp.id))
}

/// The copies of `game`: the one with this name, then others of that game, then the rest.
fn nearest(storage: &mut Storage, game: Game, name: &str) -> Vec<WorkingCopy> {
    let mut copies = WorkingCopy::list(storage, game);
    copies.sort_by_key(|copy| (copy.name() != name, !is_same_game(copy, name)));
    copies
}

impl Boards {
    /// Brings what earlier releases stored up to date. Nothing is on the board yet.
    pub fn open(storage: &mut Storage, entropy: u64) -> Self {
        for &game in Game::ALL {
            migrate(storage, game);
        }
        let (left, kept, rng) = (Vec::new(), Vec::new(), Rng::new(entropy));
        Self { writer: None, left, kept, writes: 0, is_due: false, is_untidy: false, rng }
    }

    /// The name of the copy on the board, by which a reload finds it again.
    pub fn bookmark(&self) -> &str {
        self.writer.as_ref().map_or("", |(writer, ..)| &writer.name)
    }

    /// The game that a bookmark is in.
    pub fn game_of(bookmark: &str) -> Option<Game> {
        let is_in =
            |&game: &Game| Item::Boards(game).owns(bookmark) || Item::Games(game).owns(bookmark);
        Game::ALL.iter().copied().find(is_in)
    }

    /// A writer for a game that is being changed away from the board.
    pub fn writer(&mut self, round: &Round) -> Writer {
        Writer::new(self.rng.bits(), round)
    }

    /// Puts `round` on the board, and stores nothing until it changes.
    pub fn hold(&mut self, round: &Round) -> &mut Writer {
        if let Some((writer, game, is_borrowed)) = self.writer.take() {
            self.left.retain(|left| (left.game, left.is_borrowed) != (game, is_borrowed));
            self.left.push(Left { game, is_borrowed, name: writer.name });
        }
        let writer = self.writer(round);
        &mut self.writer.insert((writer, round.record.game(), round.is_borrowed)).0
    }

    /// Puts `round` on the board, and stores it as the latest of its game.
    pub fn begin(&mut self, storage: &mut Storage, round: &mut Round, now: Moment) {
        let copies = WorkingCopy::list(storage, round.record.game());
        let latest = copies.first().map_or(0, |copy| copy.latest().stamp.touched);
        round.touched = now.millis.max(latest.max(round.touched).saturating_add(1));
        self.hold(round).write_whole(storage, round);
        (self.writes, self.is_due, self.is_untidy) = (self.writes + 1, true, true);
        self.tidy(storage);
    }

    /// Stores the game on the board, if it has changed.
    pub fn save(&mut self, storage: &mut Storage, round: &mut Round, now: Moment) {
        if let Some((writer, ..)) = &mut self.writer {
            self.writes += u64::from(writer.save(storage, round, now));
        }
    }

    /// After another tab has written: stores the game on the board again if its copy is gone.
    pub fn defend(&mut self, storage: &mut Storage, round: &Round) {
        if let Some((writer, ..)) = &mut self.writer {
            writer.defend(storage, round);
        }
    }

    /// Puts on the board the first of `copies` that can be replayed and that `fits`.
    fn take(
        &mut self,
        storage: &mut Storage,
        copies: impl IntoIterator<Item = WorkingCopy>,
        fits: impl Fn(&Round) -> bool,
    ) -> Option<Round> {
        let restored = |copy: WorkingCopy| Some((copy.restore(storage).filter(&fits)?, copy));
        let (mut round, copy) = copies.into_iter().find_map(restored)?;
        if !round.progress.played && round.origin != Origin::File {
            // Another tab may take it up too, and what each then plays is a game of its own.
            round.id = self.rng.bits();
        }
        let writer = self.hold(&round);
        (writer.name, writer.keys) = (name_in(&copy.keys[0]).into(), copy.keys);
        Some(round)
    }

    /// Takes up the game with this bookmark, if it is still there.
    pub fn reopen(&mut self, storage: &mut Storage, bookmark: &str) -> Option<Round> {
        let mut copies = nearest(storage, Self::game_of(bookmark)?, bookmark);
        copies.retain(|copy| copy.name() == bookmark || is_same_game(copy, bookmark));
        self.take(storage, copies, |_| true)
    }

    fn own_copies(&self, storage: &mut Storage, game: Game) -> Vec<WorkingCopy> {
        let held = self.writer.iter().map(|(writer, game, is)| (*game, *is, &writer.name));
        let mut names = self.left.iter().map(|it| (it.game, it.is_borrowed, &it.name)).chain(held);
        let name = names.rfind(|&(own, is_borrowed, _)| own == game && !is_borrowed);
        let mut copies = nearest(storage, game, name.map_or("", |(.., name)| name));
        copies.retain(|copy| !copy.latest().is_borrowed());
        copies
    }

    /// The person's own game of this kind, less its moves: this tab's, or else the latest.
    pub fn own(&self, storage: &mut Storage, game: Game) -> Option<SavedRound> {
        self.own_copies(storage, game).first().map(|copy| copy.latest().clone())
    }

    /// Takes that game up.
    pub fn take_own(&mut self, storage: &mut Storage, game: Game) -> Option<Round> {
        let copies = self.own_copies(storage, game);
        self.take(storage, copies, |_| true)
    }

    /// Takes up a later copy of `round`, if another tab has made one.
    pub fn take_later(&mut self, storage: &mut Storage, round: &Round) -> Option<Round> {
        let is_later =
            |stamp: &Stamp| stamp.id == round.id && stamp.clock.is_later_than(&round.clock);
        let mut copies = WorkingCopy::list(storage, round.record.game());
        copies.retain(|copy| is_later(&copy.latest().stamp));
        self.take(storage, copies, |_| true)
    }

    /// Has each game's tab show the person's own game again, whatever had borrowed its board.
    pub fn forget_borrowed(&mut self) {
        self.left.retain(|left| !left.is_borrowed);
    }

    /// Takes up the latest game of this kind that is the person's own or that they have played in,
    /// and that `fits`.
    pub fn take_latest(
        &mut self,
        storage: &mut Storage,
        game: Game,
        fits: impl Fn(&Round) -> bool,
    ) -> Option<Round> {
        let own = self.own(storage, game).map(|own| own.stamp);
        let copies = WorkingCopy::list(storage, game).into_iter().filter(|copy| {
            let saved = copy.latest();
            Some(&saved.stamp) == own.as_ref()
                || saved.is_borrowed() && saved.origin == Origin::Link && saved.is_played()
        });
        self.take(storage, copies, fits)
    }

    /// Changes to the tab of `game`, and takes up the game that was left there, or else the person's
    /// own. Where they have not begun that, a game that a link began for them goes on.
    pub fn switch(&mut self, storage: &mut Storage, game: Game) -> Option<Round> {
        let left = self.left.iter().rfind(|left| left.game == game).map(|left| left.name.clone());
        let own = self.own(storage, game);
        left.and_then(|name| self.reopen(storage, &name)).or_else(|| match own {
            Some(own) if own.is_played() => self.take_own(storage, game),
            Some(_) => {
                self.take_latest(storage, game, |it| !it.is_borrowed || it.kind() == Kind::Going)
            }
            None => self.take_latest(storage, game, |_| true),
        })
    }

    /// Every copy that someone has put anything into, but for those that `is_known` picks.
    pub fn entries(
        &self,
        storage: &mut Storage,
        is_known: impl Fn(&Stamp) -> bool,
    ) -> Vec<SavedRound> {
        let mut copies: Vec<_> =
            Game::ALL.iter().flat_map(|&it| WorkingCopy::list(storage, it)).collect();
        copies.retain(|copy| copy.latest().is_played() && !is_known(&copy.latest().stamp));
        copies.into_iter().filter_map(|copy| copy.into_saved(storage)).collect()
    }

    /// Hears that the library has these copies.
    pub fn release(&mut self, storage: &mut Storage, stamps: &[Stamp]) {
        self.kept.extend_from_slice(stamps);
        if std::mem::take(&mut self.is_untidy) || !storage.works() {
            self.tidy(storage);
        }
    }

    /// Hears that the library has lost them all.
    pub fn take_back(&mut self) {
        (self.kept, self.is_due) = (Vec::new(), true);
    }

    /// Removes the copies that hold nothing the library lacks, and that no board is likely to want.
    fn tidy(&mut self, storage: &mut Storage) {
        let (spare, mut still_stored) = (if storage.works() { SPARE } else { 0 }, Vec::new());
        for &game in Game::ALL {
            let copies = WorkingCopy::list(storage, game);
            let own = copies.iter().position(|copy| !copy.latest().is_borrowed());
            let mut met = [0; 2];
            for (index, copy) in copies.iter().enumerate() {
                let (name, stamp) = (copy.name(), &copy.latest().stamp);
                // Games that were only looked at do not push out those that were played.
                let alike = &mut met[usize::from(copy.latest().is_played())];
                *alike += 1;
                let is_wanted = *alike <= spare
                    || Some(index) == own
                    || name == self.bookmark()
                    || self.left.iter().any(|left| left.name == name);
                let is_safe = || match copy.latest().is_played() {
                    true => self.kept.contains(stamp),
                    false => copy.latest().restore().is_ok(),
                };
                if !is_wanted && is_safe() {
                    copy.remove(storage);
                } else {
                    still_stored.push(stamp.clone());
                }
            }
        }
        self.kept.retain(|stamp| still_stored.contains(stamp));
        storage.retry();
    }

    /// Removes the copies of games that have been deleted. The person's options outlast their game.
    pub fn delete(&mut self, storage: &mut Storage, stamps: &[Stamp]) {
        for &game in Game::ALL {
            let copies = WorkingCopy::list(storage, game);
            let own = copies.iter().position(|copy| !copy.latest().is_borrowed());
            for (index, copy) in copies.iter().enumerate() {
                if stamps.iter().any(|stamp| stamp.covers(&copy.latest().stamp)) {
                    if let Some(old) = copy.restore(storage).filter(|_| Some(index) == own) {
                        let next = Round {
                            touched: old.touched,
                            ..old.next(self.rng.bits(), old.pending)
                        };
                        adopt(storage, &SavedRound::of(&next));
                    }
                    copy.remove(storage);
                }
            }
        }
    }
}
