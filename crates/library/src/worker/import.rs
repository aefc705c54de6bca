//! Reading files into the library.

use js_sys::Date;
use parlour_catalog::{Import, backup};
use parlour_engine::game::Game;
use parlour_records::{Reader, Record, brief, check_size};
use web_sys::Blob;

use super::library::{Library, bytes_of, post};
use crate::messages::{MOST_FAULTS, Progress, Reply, Stage};

/// About 130 real games.
const BYTES_AT_ONCE: usize = 64 * 1024;
/// More than 50 MB of real games. Only a file of scraps has more, and would use up memory.
const MOST_GAMES: usize = 500_000;

/// Reads files one after another. Gives the game that they hold, if it is all that they hold.
pub async fn run(library: &Library, files: Vec<(String, Blob)>, game: &str) -> Option<Record> {
    let reading = library.begin_reading();
    let mut import = Import::new(&mut library.catalog(), Date::now() as u64);
    let (mut progress, mut last) = (Progress::default(), None);
    let (all, mut done) = (files.iter().map(|(_, file)| file.size()).sum::<f64>(), 0.0);
    'files: for (name, file) in &files {
        let label = if files.len() > 1 { format!("{}: ", brief(name)) } else { String::new() };
        let mut reader = match open(file, Game::find(game).ok()?).await {
            Ok(reader) => reader,
            Err(cause) => {
                progress
                    .faults
                    .extend((progress.faults.len() < MOST_FAULTS).then(|| label + &cause));
                continue;
            }
        };
        import.begin_file(name);
        while !reader.is_done() {
            if !library.is_latest(reading) {
                return None;
            } else if library.is_stopped() {
                progress.stage = Stage::Stopped;
                break 'files;
            } else if progress.good >= MOST_GAMES {
                let count = progress.good;
                progress
                    .faults
                    .insert(0, format!("Reading stopped after {count} games. Split the file."));
                break 'files;
            }
            let mut ids = Vec::new();
            for game in reader.read_some(BYTES_AT_ONCE) {
                match game {
                    Ok(record) => {
                        ids.extend(import.add(&mut library.catalog(), &record));
                        (progress.good, last) = (progress.good + 1, Some(record));
                    }
                    Err(bad) => {
                        import.skip();
                        progress.bad += 1;
                        progress.faults.extend(
                            (progress.faults.len() < MOST_FAULTS).then(|| format!("{label}{bad}")),
                        );
                    }
                }
            }
            library.store(&ids).await;
            if library.is_latest(reading) && library.report_now_and_then() {
                let (read, size) = reader.progress();
                let share = (done + file.size() * read as f64 / size.max(1) as f64) / all;
                let stage = Stage::Reading((100.0 * share) as u8);
                post(&Reply::Progress(Progress { stage, ..progress.clone() }));
            }
        }
        done += file.size();
    }
    let is_alone =
        progress.good == 1 && progress.faults.is_empty() && progress.stage == Stage::Done;
    library.is_latest(reading).then(|| post(&Reply::Progress(progress)))?;
    library.catalog().sort();
    library.report();
    last.filter(|_| is_alone)
}

async fn open(file: &Blob, game: Game) -> Result<Reader, String> {
    check_size(file.size() as u64).map_err(|bad| bad.to_string())?;
    match bytes_of(file).await {
        None => Err("The browser could not read that file.".into()),
        Some(bytes) if backup::is_backup(&bytes) => {
            Err("This is a backup of all Parlour. Import it in Settings.".into())
        }
        Some(bytes) => Reader::for_game(bytes, game).map_err(|bad| bad.to_string()),
    }
}
