//! Answers the page's requests.
//!
//! Long work is done in slices that each end in an `await`, so a list, a look-up or Stop is heard
//! between them. Nothing is borrowed across one.

use std::cell::RefCell;

use serde_json::Value;

use super::{
    backup::{self, Backup, BadBackup},
    catalog::Selection,
    entry::Entry,
    filter::MoveSequence,
    host::Host,
    messages::{Reply, Request},
    mirror::{BATCH, Mirror},
    reading::Readings,
};
use crate::{error::BadFile, format::Format, text};

/// The library's worker, less the browser.
pub struct Service<H> {
    library: Mirror<H>,
    readings: Readings,
    /// The games of a backup whose page's part the page is checking.
    unmerged: RefCell<Vec<Entry>>,
}

impl<H: Host> Service<H> {
    /// It loads no game until a request needs them.
    pub fn new(host: H) -> Self {
        let (readings, unmerged) = Default::default();
        Self { library: Mirror::new(host), readings, unmerged }
    }

    /// Takes in the games with these ids, which another tab has changed.
    pub async fn reload(&self, ids: Vec<String>) {
        self.library.reload(ids).await;
    }

    /// Does what is asked. Requests must be begun in order, and may then run side by side.
    pub async fn serve(&self, request: Request, files: Vec<H::File>) {
        let (library, host) = (&self.library, &self.library.host);
        let mut reading = 0;
        let needs_games = match request {
            Request::Import(..) | Request::ImportText(..) => {
                reading = self.readings.begin();
                true
            }
            Request::Keep(_) | Request::ReadText(_) | Request::Stop => false,
            Request::ReadBackup | Request::MergeBackup | Request::DropBackup => false,
            _ => true,
        };
        let is_first = needs_games && library.load_own().await;
        match request {
            Request::Import(names, game) => {
                let files = names.into_iter().zip(files).collect();
                self.readings.read(reading, library, files, game).await;
            }
            Request::ImportText(name, text, game) => {
                // The mark says that these bytes are UTF-8, whatever encoding the text itself names.
                let file = host.file(vec!['\u{feff}'.into(), text]);
                self.readings.read(reading, library, vec![(name, file)], game).await;
            }
            Request::Stop => self.readings.is_stopped.set(true),
            Request::Keep(games) => library.keep(games).await,
            Request::List(number, filter, start) => {
                library.post(Reply::Listed(number, library.catalog().list(&filter, start)));
            }
            Request::Explore(moves) => {
                let found = library.catalog().explore(&moves);
                library.post(Reply::Explored(moves, found));
            }
            Request::Open(id, moves) => self.open(&id, moves.as_ref()),
            Request::Export(selection, format) => self.export(selection, format).await,
            Request::Delete(selection) => library.delete(selection).await,
            Request::Backup(page) => {
                library.load_all().await;
                let file = host.file(vec![backup::write(page, &library.catalog())]);
                host.post(Reply::Download("parlour-backup.json".into()), Some(file));
            }
            Request::ReadBackup => library.post(match self.read_backup(files.first()).await {
                Ok(page) => Reply::BackupRead(page),
                Err(bad) => Reply::BackupRefused(bad.to_string()),
            }),
            Request::MergeBackup => self.merge(self.unmerged.take()).await,
            Request::DropBackup => drop(self.unmerged.take()),
            Request::ReadText(number) => {
                let bytes = if let [file] = &files[..] { host.bytes(file).await } else { None };
                let text = bytes.ok_or(BadFile::Unavailable);
                let text = text.and_then(|bytes| text::decode(&bytes).map_err(BadFile::NotText));
                library.post(Reply::Text(number, text.map_err(|bad| bad.to_string())));
            }
        }
        if is_first {
            library.load_all().await;
        }
    }

    fn open(&self, id: &str, moves: Option<&MoveSequence>) {
        let catalog = self.library.catalog();
        // Another tab may just have deleted it, and then the list is about to be drawn again.
        let Some(Ok(game)) = catalog.get(id).map(|entry| entry.stored.open()) else { return };
        let (title, mut record) = (game.summary().title(), game.record);
        if let Some(ply) = moves.and_then(|moves| catalog.ply_of(id, moves)) {
            record.tree.follow(record.game_end(), ply);
        }
        self.library.post(Reply::Open(Box::new(record), title));
    }

    async fn export(&self, selection: Selection, format: Format) {
        let (library, mut parts) = (&self.library, Vec::new());
        let write = |id: &String| {
            let catalog = library.catalog();
            let stored = &catalog.get(id)?.stored;
            match format {
                Format::Pgn => Some(stored.record.clone()),
                Format::Sgf => stored.open().ok().map(|game| format.rewrite(&game)),
            }
        };
        for batch in library.select(selection).await.chunks(BATCH) {
            parts.push(batch.iter().filter_map(write).collect());
            library.host.pause().await;
        }
        let name = format!("parlour-games.{}", format.extension());
        library.host.post(Reply::Download(name), Some(library.host.file(parts)));
    }

    /// Checks every game of a backup, so that a bad one changes nothing. Gives the page's part.
    async fn read_backup(&self, file: Option<&H::File>) -> Result<Value, BadBackup> {
        let (host, file) = (&self.library.host, file.ok_or(BadBackup::Unavailable)?);
        if host.size(file) > backup::LARGEST {
            return Err(BadBackup::TooLarge);
        }
        let bytes = host.bytes(file).await.ok_or(BadBackup::Unavailable)?;
        let Backup { page, games } = backup::read(bytes).map_err(BadBackup::Unreadable)?;
        let mut entries = Vec::with_capacity(games.len());
        for (number, game) in (1..).zip(games) {
            entries.push(Entry::read(game).map_err(|cause| BadBackup::Game(number, cause))?);
            if number % BATCH == 0 {
                host.pause().await;
            }
        }
        self.unmerged.replace(entries);
        Ok(page)
    }

    async fn merge(&self, entries: Vec<Entry>) {
        let (library, mut entries, mut count) = (&self.library, entries.into_iter(), 0);
        library.load_all().await;
        while entries.len() > 0 {
            let merge = |entry| backup::merge(&mut library.catalog(), entry);
            let ids: Vec<_> = entries.by_ref().take(BATCH).filter_map(merge).collect();
            library.store(&ids).await;
            library.report_now_and_then();
            count += ids.len();
        }
        library.report();
        library.post(Reply::Merged(count));
    }
}
