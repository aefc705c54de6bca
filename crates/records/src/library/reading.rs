//! Reading files into the library.

use std::{cell::Cell, fmt::Display};

use parlour_engine::game::Game;

use super::{
    backup,
    catalog::{Catalog, Selection},
    filter::{GameFilter, Scope},
    host::Host,
    import::Import,
    messages::{MOST_FAULTS, Reading, Reply, Stage},
    mirror::Mirror,
};
use crate::{
    error::{BadFile, check_size},
    header::brief,
    reader::Reader,
    round::{SavedRound, title},
};

/// About 130 real games.
const BYTES_AT_ONCE: usize = 64 * 1024;
/// More than 50 MB of real games. Only a file of scraps has more, and would use up memory.
const MOST_GAMES: usize = 500_000;

/// Which reading of files may go on: only the latest, and only until it is stopped.
#[derive(Default)]
pub struct Readings {
    latest: Cell<u32>,
    pub is_stopped: Cell<bool>,
}

impl Readings {
    /// Begins one, which ends any other. Gives its number.
    pub fn begin(&self) -> u32 {
        self.is_stopped.set(false);
        self.latest.set(self.latest.get() + 1);
        self.latest.get()
    }

    /// Reads files one after another, as the reading with this number.
    pub async fn read<H: Host>(
        &self,
        number: u32,
        library: &Mirror<H>,
        files: Vec<(String, H::File)>,
        game: Game,
    ) {
        let (host, is_latest) = (&library.host, || self.latest.get() == number);
        if !is_latest() {
            return;
        }
        let mut import = Import::new(&mut library.catalog(), host.now());
        let mut reading = Reading::default();
        let (all, mut done) = (files.iter().map(|(_, file)| host.size(file)).sum::<u64>(), 0);
        'files: for (name, file) in &files {
            let label = if files.len() > 1 { format!("{}: ", brief(name)) } else { String::new() };
            let mut reader = match open(host, file, game).await {
                Ok(reader) => reader,
                Err(bad) => {
                    note_fault(&mut reading, &label, bad);
                    continue;
                }
            };
            import.begin_file(&library.catalog(), name);
            while !reader.is_done() && is_latest() {
                if self.is_stopped.get() {
                    reading.stage = Stage::Stopped;
                    break 'files;
                } else if reading.good >= MOST_GAMES {
                    reading.faults.insert(0, BadFile::TooManyGames(reading.good).to_string());
                    break 'files;
                }
                let mut games = Vec::new();
                for game in reader.read_some(BYTES_AT_ONCE) {
                    match game {
                        Ok(game) => {
                            games.push(import.add(&library.catalog(), &game));
                            reading.good += 1;
                        }
                        Err(bad) => {
                            import.skip();
                            reading.bad += 1;
                            note_fault(&mut reading, &label, bad);
                        }
                    }
                }
                library.merge(games).await;
                if is_latest() && library.report_now_and_then() {
                    let (read, size) = reader.progress();
                    let read = done + host.size(file) * read as u64 / size.max(1) as u64;
                    let stage = Stage::Partway((100 * read / all) as u8);
                    library.post(Reply::Reading(Reading { stage, ..reading.clone() }));
                }
            }
            done += host.size(file);
        }
        if !is_latest() {
            return;
        }
        let is_alone =
            reading.good == 1 && reading.faults.is_empty() && reading.stage == Stage::Done;
        library.post(Reply::Reading(reading));
        library.report();
        let opened = GameFilter { scope: Scope::Opened, ..GameFilter::default() };
        let only = is_alone.then(|| library.catalog().select(&Selection::Matching(opened.into())));
        for (_, round) in library.fetch(&only.unwrap_or_default()).await {
            library.post(Reply::Only(SavedRound::of(&round).into(), title(&round)));
        }
    }
}

/// The first game of a text, with the id that it would get in an empty library.
pub fn first_game(text: &str, game: Game) -> Result<Box<SavedRound>, String> {
    if backup::is_backup(text.as_bytes()) {
        return Err(BadFile::Backup.to_string());
    }
    let mut games = Reader::for_text(text, game).map_err(|bad| bad.to_string())?;
    let read =
        games.next().expect("a file gives a game or an error").map_err(|bad| bad.to_string())?;
    let mut catalog = Catalog::default();
    Ok(Import::new(&mut catalog, 0).add(&catalog, &read).copies.swap_remove(0).round.into())
}

fn note_fault(reading: &mut Reading, label: &str, fault: impl Display) {
    if reading.faults.len() < MOST_FAULTS {
        reading.faults.push(format!("{label}{fault}"));
    }
}

async fn open<H: Host>(host: &H, file: &H::File, game: Game) -> Result<Reader, BadFile> {
    check_size(host.size(file))?;
    let bytes = host.bytes(file).await.ok_or(BadFile::Unavailable)?;
    if backup::is_backup(&bytes) { Err(BadFile::Backup) } else { Reader::for_game(bytes, game) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_gives_its_first_game_or_the_cause_why_not() {
        let read = |text| first_game(text, Game::Pounce).map(|saved| saved.restore().unwrap());
        assert_eq!(read("c3 a2\nb1 e5").unwrap().record.tree.moves(), ["c3", "a2"]);
        assert_eq!(read("[GameId \"2a\"] K10").unwrap().id, 0x2a);
        for (text, cause) in [("", "There is no game"), ("K10 K10", "K10 is taken.")] {
            assert!(read(text).is_err_and(|found| found.contains(cause)), "{text}");
        }
    }
}
