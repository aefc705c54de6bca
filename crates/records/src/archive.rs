//! The files in a zip, such as pente.org's bulk download.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::{error::BadFile, limits::MAX_BYTES};

pub fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// Whether an entry's name ends as a record's does.
pub fn is_named_as_record(name: &str) -> bool {
    [".pgn", ".sgf", ".txt"].iter().any(|end| name.to_ascii_lowercase().ends_with(end))
}

struct ZipEntry {
    index: usize,
    name: String,
    size: u64,
}

/// Gives each entry's name, and its contents if they can be unpacked. It unpacks one at a time.
pub struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
    entries: std::vec::IntoIter<ZipEntry>,
    /// Bytes that the entries say they unpack to. None is let unpack to more than it says.
    pub size: usize,
}

impl Archive {
    pub fn open(bytes: Vec<u8>) -> Result<Self, BadFile> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| BadFile::DamagedZip)?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(|_| BadFile::DamagedZip)?;
            let name = String::from_utf8_lossy(file.name_raw()).into_owned();
            if !name.ends_with('/') && !name.starts_with("__MACOSX/") {
                entries.push(ZipEntry { index, name, size: file.size() });
            }
        }
        // Beside each `game/ID`, pente.org puts `player/ID` entries, which hold no other game.
        let is_in = |entry: &ZipEntry, folder| entry.name.rsplit('/').nth(1) == Some(folder);
        if entries.iter().any(|entry| is_in(entry, "game")) {
            entries.retain(|entry| !is_in(entry, "player"));
        }
        let size = entries.iter().map(|entry| entry.size).fold(0, u64::saturating_add);
        if size > MAX_BYTES as u64 {
            return Err(BadFile::UnpacksTooLarge);
        }
        Ok(Self { zip, entries: entries.into_iter(), size: size as usize })
    }

    fn unpack(&mut self, entry: &ZipEntry) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        // Reading on to the end is what checks the checksum.
        self.zip.by_index(entry.index).ok()?.take(entry.size + 1).read_to_end(&mut bytes).ok()?;
        (bytes.len() as u64 == entry.size).then_some(bytes)
    }
}

impl Iterator for Archive {
    type Item = (String, Option<Vec<u8>>);

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.entries.next()?;
        let contents = self.unpack(&entry);
        Some((entry.name, contents))
    }
}
