//! Deleting games, and bringing them back.

use std::{cell::RefCell, collections::BTreeMap};

use super::{
    catalog::Selection,
    entry::{GameKey, keyed},
    filter::Scope,
    host::Host,
    messages::Deletion,
    mirror::{BATCH, Mirror},
    stored::StoredGame,
};
use crate::round::Stamp;

/// What to take away of a game: all of it, or only its place in the files with these names.
type Removal = Option<Vec<String>>;

/// The games that the last deletion changed, as they were, until the page is closed.
#[derive(Default)]
pub struct Trash {
    games: RefCell<BTreeMap<u64, (String, Deletion)>>,
}

/// What deleting a selection takes away. To delete a file's games is to delete the file: a game that
/// another file has too, or that was begun here, stays for that.
fn removals<H: Host>(library: &Mirror<H>, selection: &Selection) -> BTreeMap<GameKey, Removal> {
    let catalog = library.catalog();
    match selection {
        Selection::Matching(filter) if matches!(filter.scope, Scope::Opened | Scope::File(_)) => {
            let games = catalog.matching(filter).into_iter().map(|(_, entry)| {
                let files = catalog.files(entry, &filter.scope);
                let stays = entry.is_own || files.len() < entry.sources.len();
                (entry.key, stays.then(|| files.into_iter().map(String::from).collect()))
            });
            games.collect()
        }
        _ => catalog.select(selection).into_iter().map(|key| (key, None)).collect(),
    }
}

fn remove(stored: &mut StoredGame, removals: &BTreeMap<GameKey, Removal>) -> Deletion {
    let (mut done, mut gone) = (Deletion::default(), Vec::new());
    for (key, game) in keyed(stored).unwrap_or_default() {
        match removals.get(&key) {
            Some(Some(files)) => {
                for index in game.copies {
                    stored.copies[index].sources.retain(|source| !files.contains(&source.file));
                }
                done.shared += 1;
            }
            Some(None) => {
                if game.round.progress.played {
                    let clock = game.round.clock;
                    stored.deleted.retain(|earlier| !clock.covers(earlier));
                    stored.deleted.push(clock.clone());
                    done.stamps.push(Stamp { id: key.id, clock, touched: u64::MAX });
                }
                gone.extend(game.copies);
                done.gone += 1;
            }
            None => {}
        }
    }
    gone.sort_unstable();
    for index in gone.into_iter().rev() {
        stored.copies.remove(index);
    }
    done
}

impl Trash {
    /// Deletes games, and uses the room for any that were waiting for some.
    pub async fn delete<H: Host>(&self, library: &Mirror<H>, selection: &Selection) -> Deletion {
        let removals = removals(library, selection);
        let mut ids: Vec<_> = removals.keys().map(|key| key.id).collect();
        ids.dedup();
        self.games.take();
        for batch in ids.chunks(2 * BATCH) {
            let edit = |game: &mut StoredGame| {
                let before = game.to_text();
                self.games.borrow_mut().insert(game.id, (before, remove(game, &removals)));
            };
            // What the database would not let go of is still there.
            let failed = library.update(batch, edit).await;
            if !failed.is_empty() {
                library.reload(&failed).await;
                let is_gone = |id: &u64| !failed.contains(id) || !library.catalog().has(*id);
                self.games.borrow_mut().retain(|id, _| is_gone(id));
            }
            library.report_now_and_then();
        }
        library.store_unkept().await;
        let mut all = Deletion::default();
        for (_, Deletion { gone, shared, stamps }) in self.games.borrow().values() {
            (all.gone, all.shared) = (all.gone + gone, all.shared + shared);
            all.stamps.extend_from_slice(stamps);
        }
        all
    }

    /// Brings back what the last deletion took, and says how many games that was.
    pub async fn restore<H: Host>(&self, library: &Mirror<H>) -> usize {
        let games: Vec<_> = self.games.take().into_values().collect();
        for batch in games.chunks(BATCH) {
            library
                .merge(batch.iter().flat_map(|(text, _)| StoredGame::read(text)).collect())
                .await;
            library.report_now_and_then();
        }
        games.iter().map(|(_, done)| done.gone + done.shared).sum()
    }
}
