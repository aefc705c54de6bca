//! Answers the page's requests.
//!
//! Long work is done in slices that each end in an `await`, so a list, a look-up or Stop is heard
//! between them. Nothing is borrowed across one.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use serde_json::Value;

use super::{
    backup::{self, Backup, BadBackup},
    catalog::Selection,
    deletion::Trash,
    entry::GameKey,
    filter::MoveSequence,
    host::{Host, Table},
    loading::Loader,
    messages::{Reply, Request},
    mirror::{BATCH, Mirror},
    reading::{Readings, first_game},
    stored::StoredGame,
};
use crate::{
    error::BadFile,
    format::Format,
    round::{self, SavedRound},
    text,
};

/// The library's worker, less the browser.
pub struct Service<H> {
    library: Mirror<H>,
    loader: Loader,
    readings: Readings,
    trash: Trash,
    /// The games of a backup whose page's part the page is checking.
    unmerged: RefCell<Vec<StoredGame>>,
    /// How many games there were before it.
    count_before: Cell<usize>,
}

impl<H: Host> Service<H> {
    /// It loads no game until a request needs them.
    pub fn new(host: H) -> Self {
        let (loader, readings, trash, unmerged, count_before) = Default::default();
        Self { library: Mirror::new(host), loader, readings, trash, unmerged, count_before }
    }

    /// Takes in the games with these ids, which another tab has changed.
    pub async fn reload(&self, ids: &[u64]) {
        if self.loader.has_begun.get() {
            self.library.reload(ids).await;
            self.library.report();
        }
    }

    /// Takes in the games that a tab of an earlier release has just stored.
    pub async fn migrate(&self) {
        if self.loader.has_begun.get() {
            self.loader.migrate(&self.library).await;
            self.library.report();
        }
    }

    /// Hears that the browser has erased the database.
    pub async fn lose(&self) {
        self.loader.lose(&self.library).await;
        self.library.post(Reply::Lost);
        self.library.report();
    }

    /// Does what is asked. Requests must be begun in order, and may then run side by side.
    pub async fn serve(&self, request: Request, files: Vec<H::File>) {
        let (library, host, loader) = (&self.library, &self.library.host, &self.loader);
        let is_first = matches!(request, Request::List(..) | Request::Explore(_))
            && loader.begin(library).await;
        match request {
            Request::Import(names, game) => {
                let reading = self.readings.begin();
                loader.finish(library).await;
                let files = names.into_iter().zip(files).collect();
                self.readings.read(reading, library, files, game).await;
            }
            Request::ImportText(name, text, game) => {
                let reading = self.readings.begin();
                loader.finish(library).await;
                // The mark says that these bytes are UTF-8, whatever encoding the text itself names.
                let file = host.file(vec!['\u{feff}'.into(), text]);
                self.readings.read(reading, library, vec![(name, file)], game).await;
            }
            Request::Stop => self.readings.is_stopped.set(true),
            Request::Keep(copies) => library.keep(copies).await,
            Request::List(number, filter, start) => {
                let _turn = library.turn().await;
                library.post(Reply::Listed(number, library.catalog().list(&filter, start)));
            }
            Request::Explore(filter) => {
                let _turn = library.turn().await;
                let found = library.catalog().explore(&filter);
                library.post(Reply::Explored(filter, found));
            }
            Request::Losses(game, name) => {
                loader.finish(library).await;
                let _turn = library.turn().await;
                let losses = library.catalog().losses(game, &name);
                library.post(Reply::Losses(name, losses));
            }
            Request::Open(key, moves) => self.open(key, moves.as_ref()).await,
            Request::Fetch(key) => {
                for (key, round) in library.fetch(&[key]).await {
                    library.post(Reply::Fetched(key, SavedRound::of(&round).into()));
                }
            }
            Request::Find(id) => {
                library.post(Reply::Found(
                    id,
                    library.find(id).await.iter().map(SavedRound::of).collect(),
                ));
            }
            Request::Export(selection, format) => self.export(&selection, format).await,
            Request::Delete(selection) => {
                self.load_for(&selection).await;
                let deletion = self.trash.delete(library, &selection).await;
                library.post(Reply::Deleted(deletion));
                library.report();
            }
            Request::Undelete => {
                library.post(Reply::Undeleted(self.trash.restore(library).await));
                library.report();
            }
            Request::Backup(page) => {
                loader.finish(library).await;
                let file = host.file(vec![backup::write(page, self.all_games().await)]);
                host.post(Reply::Download("parlour-backup.json".into()), Some(file));
            }
            Request::ReadBackup => library.post(match self.read_backup(files.first()).await {
                Ok(page) => Reply::BackupRead(page),
                Err(bad) => Reply::BackupRefused(bad.to_string()),
            }),
            Request::MergeBackup(copies) => {
                let mut games = self.unmerged.take();
                games.extend(copies.into_iter().map(|copy| StoredGame::of(copy, Vec::new())));
                self.merge(games).await;
            }
            Request::Read(number, text, game) => {
                library.post(Reply::Read(number, first_game(&text, game)))
            }
            Request::DropBackup => drop(self.unmerged.take()),
            Request::ReadText(number) => {
                let bytes = if let [file] = &files[..] { host.bytes(file).await } else { None };
                let text = bytes.ok_or(BadFile::Unavailable);
                let text = text.and_then(|bytes| text::decode(&bytes).map_err(BadFile::NotText));
                library.post(Reply::Text(number, text.map_err(|bad| bad.to_string())));
            }
        }
        if is_first {
            loader.finish(library).await;
        }
    }

    /// Waits until the catalog has every game that a selection could take in.
    async fn load_for(&self, selection: &Selection) {
        if matches!(selection, Selection::Matching(_)) {
            self.loader.finish(&self.library).await;
        }
        drop(self.library.turn().await);
    }

    async fn open(&self, key: GameKey, moves: Option<&MoveSequence>) {
        for (_, mut round) in self.library.fetch(&[key]).await {
            if let Some(ply) = moves.and_then(|moves| self.library.catalog().ply_of(key, moves)) {
                round.record.tree.follow(round.record.game_end(), ply);
            }
            self.library.post(Reply::Open(SavedRound::of(&round).into(), round::title(&round)));
        }
    }

    async fn export(&self, selection: &Selection, format: Format) {
        let (library, mut parts) = (&self.library, Vec::new());
        self.load_for(selection).await;
        let (keys, mut name) = (library.catalog().select(selection), "parlour-games".into());
        for batch in keys.chunks(BATCH) {
            let games = library.fetch(batch).await;
            if let ([_], [(_, only)]) = (&keys[..], &games[..]) {
                name = round::file_name(only);
            }
            parts.push(games.iter().map(|(_, game)| round::write(game, format)).collect());
            library.host.pause().await;
        }
        let name = format!("{name}.{}", format.extension());
        library.host.post(Reply::Download(name), Some(library.host.file(parts)));
    }

    /// Every game that can be read, whether or not the database has taken it.
    async fn all_games(&self) -> Vec<StoredGame> {
        let (library, mut after) = (&self.library, String::new());
        let _turn = library.turn().await;
        let mut games: BTreeMap<_, _> = library.unkept.borrow().clone();
        loop {
            let items = library.host.scan(Table::Games, &after, 10 * BATCH as u32).await;
            let items = library.checked(items).unwrap_or_default();
            let Some((last, _)) = items.last() else { return games.into_values().collect() };
            after.clone_from(last);
            let stored = items.iter().flat_map(|(_, text)| StoredGame::read(text));
            for game in stored.filter(|game| !game.copies.is_empty()) {
                games.entry(game.id).or_insert_with(|| StoredGame::new(game.id)).merge(&game);
            }
        }
    }

    /// Checks every game of a backup, so that a bad one changes nothing. Gives the page's part.
    async fn read_backup(&self, file: Option<&H::File>) -> Result<Value, BadBackup> {
        let (host, file) = (&self.library.host, file.ok_or(BadBackup::Unavailable)?);
        if host.size(file) > backup::LARGEST {
            return Err(BadBackup::TooLarge);
        }
        let bytes = host.bytes(file).await.ok_or(BadBackup::Unavailable)?;
        let Backup { page, games } = backup::read(bytes).map_err(BadBackup::Unreadable)?;
        let mut checked = Vec::with_capacity(games.len());
        for (number, game) in (1..).zip(games) {
            checked.push(game.check().map_err(|cause| BadBackup::Game(number, cause))?);
            if number % BATCH == 0 {
                host.pause().await;
            }
        }
        self.unmerged.replace(checked);
        self.loader.finish(&self.library).await;
        let _turn = self.library.turn().await;
        self.count_before.set(self.library.catalog().count());
        Ok(page)
    }

    async fn merge(&self, games: Vec<StoredGame>) {
        let (library, mut games, mut unkept) = (&self.library, games.into_iter(), 0);
        while games.len() > 0 {
            unkept += library.merge(games.by_ref().take(BATCH).collect()).await.len();
            library.report_now_and_then();
        }
        library.report();
        let added = library.catalog().count().saturating_sub(self.count_before.get());
        library.post(Reply::Merged(added, unkept));
    }
}
