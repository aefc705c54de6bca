//! The files in a zip, such as pente.org's bulk download.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

use crate::{error::BadFile, limits::MAX_BYTES};

pub fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// Whether an entry's name ends as a record's does.
pub fn is_named_as_record(name: &str) -> bool {
    has_ending(name, &["pgn", "sgf", "psq", "txt"])
}

/// Pictures and documents, whose bytes could pass for text or for a zip.
const NOT_RECORDS: &[&str] =
    &["png", "jpg", "jpeg", "gif", "webp", "svg", "bmp", "pdf", "docx", "xlsx", "odt", "ods"];

fn has_ending(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

struct ZipEntry {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    name: String,
    size: u64,
}

/// Gives each entry's name, and its contents if they can be unpacked. It unpacks one at a time.
pub struct Archive {
    zip: ZipSliceArchive<Vec<u8>>,
    entries: std::vec::IntoIter<ZipEntry>,
    /// Bytes that the entries say they unpack to. None is let unpack to more than it says.
    pub size: usize,
}

impl Archive {
    pub fn open(bytes: Vec<u8>) -> Result<Self, BadFile> {
        let zip = ZipArchive::from_slice(bytes).map_err(|_| BadFile::DamagedZip)?;
        let mut entries = Vec::new();
        for file in zip.entries() {
            let file = file.map_err(|_| BadFile::DamagedZip)?;
            let name = String::from_utf8_lossy(file.file_path().as_ref()).into_owned();
            if !file.is_dir() && !name.starts_with("__MACOSX/") && !has_ending(&name, NOT_RECORDS) {
                let (place, method) = (file.wayfinder(), file.compression_method());
                entries.push(ZipEntry { place, method, name, size: file.uncompressed_size_hint() });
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

    fn unpack(&self, entry: &ZipEntry) -> Option<Vec<u8>> {
        let packed = self.zip.get_entry(entry.place).ok()?;
        let unpacked: Box<dyn Read> = match entry.method {
            CompressionMethod::STORE => Box::new(packed.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.data())),
            _ => return None,
        };
        let mut bytes = Vec::new();
        // Reading on to the end is what checks the checksum.
        packed.verifying_reader(unpacked).take(entry.size + 1).read_to_end(&mut bytes).ok()?;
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
