//! The one file that holds everything: all that the page stores, and the library.

use parlour_engine::{
    format::{Format, Opened, Unreadable},
    store::{Backend, Fault, Profile, Storage},
};
use parlour_records::text;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{catalog::Catalog, entry::Entry, stored::Stored};

const FORMAT: Format = Format { name: "parlour-backup", noun: "a Parlour backup", version: 1 };

/// The most bytes that a backup may have: that of half a million real games.
pub const LARGEST: u64 = 400_000_000;

#[derive(Serialize, Deserialize)]
struct V1<Game> {
    /// The page's own backup, which has a format and a version of its own.
    page: Box<RawValue>,
    games: Vec<Game>,
}

/// A backup whose page's part is known to be good.
pub struct Backup {
    /// For `Request::Restore`.
    pub page: String,
    /// The library's games, not yet replayed.
    pub games: Vec<Stored>,
}

/// The file's text.
///
/// # Panics
/// If `page` is not JSON.
pub fn write(page: String, catalog: &Catalog) -> String {
    let page = RawValue::from_string(page).expect("the page's backup is JSON");
    let data = V1 { page, games: catalog.entries().map(|entry| &entry.stored).collect() };
    serde_json::to_string(&FORMAT.wrap(&data)).expect("a backup has only text keys")
}

/// Reads a file in any encoding.
pub fn read(bytes: Vec<u8>) -> Result<Backup, Unreadable> {
    let text = text::decode(&bytes).map_err(Unreadable::damaged)?;
    if !text.trim_start().starts_with('{') {
        return Err(Unreadable::Foreign(FORMAT.noun));
    }
    FORMAT.open(&text)?;
    let Opened { data: V1 { page, games } } =
        serde_json::from_str(&text).map_err(Unreadable::damaged)?;
    // The page's part is tried out first, so that a bad file changes nothing anywhere.
    let mut storage = Storage::new(Box::new(Nowhere));
    Profile::open(&mut storage, 0).restore(&mut storage, page.get(), 0)?;
    Ok(Backup { page: page.get().into(), games })
}

/// Whether a file starts as a backup does.
pub fn is_backup(bytes: &[u8]) -> bool {
    // The cut may fall inside a character, and then a shorter start is text.
    let start = (253..=256).find_map(|end| text::decode(&bytes[..bytes.len().min(end)]).ok());
    start.is_some_and(|start| start.trim_start().starts_with('{') && start.contains(FORMAT.name))
}

/// Adds a game from a backup, and gives its id unless the library had it. No game takes another's
/// place: one that ended differently on two devices is kept twice.
pub fn merge(catalog: &mut Catalog, mut entry: Entry) -> Option<String> {
    let digest = entry.stored.digest();
    while let Some(held) = catalog.get(&entry.stored.id) {
        if held.stored.digest() == digest {
            return None;
        }
        entry.stored.id.push('+');
    }
    let id = entry.stored.id.clone();
    catalog.insert(entry);
    Some(id)
}

/// Storage that keeps nothing.
struct Nowhere;

impl Backend for Nowhere {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Err(Fault::Denied)
    }

    fn get(&self, _: &str) -> Result<Option<String>, Fault> {
        Err(Fault::Denied)
    }

    fn set(&mut self, _: &str, _: &str) -> Result<(), Fault> {
        Err(Fault::Denied)
    }

    fn remove(&mut self, _: &str) -> Result<(), Fault> {
        Err(Fault::Denied)
    }
}
