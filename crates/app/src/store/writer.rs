//! Writing a game's working copy after each change.

use parlour_engine::{
    record::{Headers, Termination},
    tree::{FlatTree, NodeId, Revision},
};
use parlour_records::round::{Correspondence, Round, SavedRound, write_date};

use super::{
    item::Item,
    storage::Storage,
    working_copy::{WorkingCopy, name},
};
use crate::time::Moment;

/// A game whose text has more bytes than this is written once, and from then on only its changes.
const LARGE: usize = 16 * 1024;

/// What a change to the game itself changes. To look at another move is not one.
#[derive(PartialEq)]
struct Content {
    revision: Revision,
    headers: Headers,
    length: Option<usize>,
    termination: Option<Termination>,
    correspondence: Option<Correspondence>,
    endings: usize,
    is_played: bool,
    is_helped: bool,
}

/// Enough of a game to tell that it has changed, at a cost that does not grow with its tree.
#[derive(PartialEq)]
struct Outline {
    content: Content,
    shown: (NodeId, usize),
    rest: SavedRound,
}

impl Outline {
    fn of(round: &Round) -> Self {
        let (record, tree, progress) = (&round.record, &round.record.tree, &round.progress);
        let content = Content {
            revision: tree.revision(),
            headers: record.headers.clone(),
            length: record.length,
            termination: record.termination,
            correspondence: round.correspondence.clone(),
            endings: progress.endings.len(),
            is_played: progress.played,
            is_helped: progress.helped,
        };
        let rest = SavedRound::with_tree(round, FlatTree::default());
        Self { content, shown: (tree.end(), tree.ply()), rest }
    }
}

/// One stay of a game on this tab's board. No other tab writes its keys or counts its changes.
pub struct Writer {
    id: String,
    /// The name of the copy that it last read or wrote.
    pub name: String,
    /// That copy's keys.
    pub keys: Vec<String>,
    known: Outline,
    writes: u32,
    /// The key of a large game as it was last written whole, its revision then, and its bytes.
    whole: Option<(String, Revision, usize)>,
}

impl Writer {
    /// Takes up `round` as it is, and writes nothing until it changes. `id` is a random number.
    pub fn new(id: u64, round: &Round) -> Self {
        let id = format!("{id:x}");
        let name = name(round.record.game(), round.id, &id);
        Self { id, name, keys: Vec::new(), known: Outline::of(round), writes: 0, whole: None }
    }

    /// Stores `round` if it has changed, and says whether it had.
    pub fn save(&mut self, storage: &mut Storage, round: &mut Round, now: Moment) -> bool {
        let outline = Outline::of(round);
        if outline == self.known {
            return false;
        }
        if outline.content != self.known.content {
            round.clock.tick(&self.id);
            round.changed = now.millis;
            if round.progress.played && round.date.is_empty() {
                round.date = write_date(now.date());
            }
        }
        round.touched = now.millis.max(round.touched.saturating_add(1));
        if !self.write_changes(storage, round) {
            self.write_whole(storage, round);
        }
        true
    }

    /// Says whether that could be done, and was worth it.
    fn write_changes(&mut self, storage: &mut Storage, round: &Round) -> bool {
        // Where nothing is stored, a reload is handed whole games alone.
        let Some((base, revision, bytes)) = self.whole.as_ref().filter(|_| storage.works()) else {
            return false;
        };
        let changes = round.record.tree.changes_since(*revision, round.record.game_end());
        let text = changes.map(|tree| SavedRound::with_tree(round, FlatTree::of(&tree)).to_text());
        let Some(text) = text.filter(|text| text.len() < bytes / 2) else { return false };
        self.writes += 1;
        let key = format!("{base}+{}", self.writes);
        let mut old = std::mem::replace(&mut self.keys, vec![key.clone(), base.clone()]);
        old.retain(|key| key != base);
        storage.replace(old, &key, text);
        self.known = Outline::of(round);
        true
    }

    /// Stores all of `round`, in the place of the copies that this leaves no use for.
    pub fn write_whole(&mut self, storage: &mut Storage, round: &Round) {
        let (saved, game) = (SavedRound::of(round), round.record.game());
        let old = if self.writes > 0 {
            std::mem::take(&mut self.keys)
        } else {
            let copies = WorkingCopy::list(storage, game).into_iter().filter(|copy| {
                let old = copy.latest();
                saved.stamp.covers(&old.stamp) && (old.is_borrowed() || !round.is_borrowed)
            });
            copies.flat_map(|copy| copy.keys).collect()
        };
        self.writes += 1;
        self.name = name(game, round.id, &self.id);
        let (key, text) = (format!("{}-{}", self.name, self.writes), saved.to_text());
        let revision = round.record.tree.revision();
        self.whole = (text.len() > LARGE).then(|| (key.clone(), revision, text.len()));
        storage.replace(old, &key, text);
        (self.keys, self.known) = (vec![key], Outline::of(round));
    }

    /// Stores `round` again if another tab has removed its copy, so that a reload finds it.
    pub fn defend(&mut self, storage: &mut Storage, round: &Round) {
        let game = round.record.game();
        let stored =
            [Item::Boards(game), Item::Games(game)].map(|item| storage.keys(item)).concat();
        if self.keys.iter().any(|key| !stored.contains(key)) {
            self.write_whole(storage, round);
        }
    }
}
