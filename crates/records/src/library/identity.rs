//! How a game from a file, which has no history, gets an id and a clock.

use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::{header, round::Clock, summary::Summary};

/// The same for two texts of a game, wherever each was left off.
pub fn digest(text: &str) -> u128 {
    let mut hasher = Xxh3::new();
    for line in text.split_inclusive('\n').filter(|line| !line.starts_with("[Shown")) {
        hasher.update(line.as_bytes());
    }
    hasher.digest128()
}

/// Names a game by its text, and by how often its file has had that text before.
pub fn name(digest: u128, copy: usize) -> String {
    format!("{digest:032x}-{copy}")
}

pub fn id_of(name: &str) -> u64 {
    xxh3_64(name.as_bytes())
}

/// The same text is the same copy, so opening a file again adds nothing.
pub fn clock_of(text: &str) -> Clock {
    Clock::at(&format!("{:x}", digest(text) as u64), 1)
}

/// A digest of who played a game and when, if its headers tell either.
pub fn occasion(game: &Summary<'_>) -> Option<u64> {
    let names = [header::NAMES[0], header::NAMES[1], header::DATE, &["Time"], &["Round"]];
    let facts = names.map(|names| header::find(&game.record.headers, names).unwrap_or_default());
    (facts != [""; 5]).then(|| xxh3_64(facts.join("\n").as_bytes()))
}
