//! What the page knows of the library, and what each press does to it.

use std::collections::BTreeMap;

use parlour_records::{
    Format, Summary,
    library::{Condition, GameFilter, GameKey, Reading, Request, Scope, Stage},
    pente::Caveat,
    round::{self, Origin, Round},
};

use super::{
    event::{Event, TextFor},
    explorer::Explorer,
    keeping::Keeping,
    list::GameList,
    renaming::Renaming,
    report::{Purpose, Report},
};
use crate::{
    activity::Activity,
    effect::Effect,
    event::Dialog,
    notice::Part,
    session::Session,
    words::library as words,
    worker::{File, Worker},
};

pub const WORKER: Part = Part::Worker(Worker::Library);

/// The library's panel.
#[derive(Default)]
pub struct Library {
    pub(super) purpose: Purpose,
    pub(super) report: Option<Report>,
    /// Why pente.org will not read the export that is being written, if it will not.
    pub(super) caveat: Option<Caveat>,
    /// What the Record box holds.
    pub(super) typed: String,
    /// Whether a file has been opened in this visit.
    pub(super) has_opened: bool,
    pub(super) list: GameList,
    pub(super) explorer: Explorer,
    pub(super) keeping: Keeping,
    pub(super) renaming: Option<Renaming>,
    pub(super) condition: Condition,
    /// Who wants each text that is being decoded, and its file's name, by the request's number.
    pub(super) texts: BTreeMap<u32, (TextFor, String)>,
    texts_asked: u32,
    /// What the person has asked for, until a worker is known to be listening.
    pub(super) jobs: Vec<(Request, Vec<File>)>,
    /// How many of those have been posted to the worker that is starting.
    pub(super) posted: usize,
    pub(super) is_listening: bool,
    /// Whether the question before deleting had the focus last.
    pub(super) was_asking: bool,
}

/// The id of a game's Rename button.
pub fn rename_id(GameKey { id, fork }: GameKey) -> String {
    format!("rename-{id:x}-{fork:x}")
}

pub fn is_open(session: &Session) -> bool {
    session.dialog == Some(Dialog::Games)
}

impl Library {
    pub(super) fn act(&mut self, event: &Event, activity: &dyn Activity, session: &mut Session) {
        let game = session.game();
        match event {
            Event::ShowGames => self.open(Purpose::Games, session),
            Event::ShowOpen => self.open(Purpose::Open, session),
            Event::ShowReached => {
                self.open(Purpose::Games, session);
                self.list.reset(self.explorer.filter().unwrap_or_default());
                self.list.bounds[2].clone_from(&self.explorer.rating);
            }
            Event::Explore(change) => self.explorer.change(change.clone()),

            Event::Ask(request) => {
                // Working copies are handed over ahead of any job, and so are in its answer.
                session.boards.is_due = true;
                self.ask(request.clone(), &[], session);
            }
            Event::Save => self.save(Format::Pgn, false, activity, session),
            Event::SaveAsSgf => self.save(Format::Sgf, false, activity, session),
            Event::SaveMainLine => self.save(Format::Pgn, true, activity, session),
            Event::Pick(id) => session.emit(Effect::PickFiles(id)),
            Event::Dropped(files) | Event::Restore(files) if files.is_empty() => {}
            Event::Dropped(files) => {
                let names = files.iter().map(|file| file.name.clone()).collect();
                self.import(Request::Import(names, game), files, session);
            }
            Event::Pasted(text) => {
                let request = Request::ImportText(words::PASTED.into(), text.clone(), game);
                self.import(request, &[], session);
            }
            Event::Typed(text) => self.typed.clone_from(text),
            Event::ReadTyped => self.act(&Event::Pasted(self.typed.clone()), activity, session),
            Event::Stop => self.ask(Request::Stop, &[], session),
            Event::Retry => session.retry(WORKER),
            Event::List(event) => {
                self.renaming = None;
                self.list.handle(event);
            }
            Event::Open(id) => self.ask(Request::Open(*id, None), &[], session),
            Event::OpenHere(id) => {
                self.ask(Request::Open(*id, self.explorer.position.clone()), &[], session);
            }
            Event::Rename(Some(key)) => self.ask(Request::Fetch(*key), &[], session),
            Event::Rename(None) => {
                if let Some(Renaming { key, .. }) = self.renaming.take() {
                    session.emit(Effect::Focus(rename_id(key)));
                }
            }
            Event::Describe(field, text) => {
                if let Some(renaming) = &mut self.renaming {
                    renaming.change(*field, text, session);
                }
            }
            Event::Undelete => {
                self.ask(Request::Undelete, &[], session);
                self.report = None;
            }
            Event::OpenFound => {
                if let Some(id) = self.list.found() {
                    self.ask(Request::Open(id, None), &[], session);
                }
            }
            Event::Export(format) => {
                let matching = self.list.listing.as_ref().map_or(0, |listing| listing.matching);
                let count =
                    if self.list.ticked.is_empty() { matching } else { self.list.ticked.len() };
                self.caveat = (*format == Format::Pgn && count > 1).then_some(Caveat::SeveralGames);
                self.ask(Request::Export(self.list.selection(), *format), &[], session);
            }
            Event::Delete => {
                self.ask(Request::Delete(self.list.selection()), &[], session);
                self.list.deselect();
                self.report = Some(Report::Deleting);
            }
            Event::BackUp => {
                // Working copies are handed over ahead of any job, and so are in the backup.
                session.boards.is_due = true;
                self.ask(Request::Backup(session.profile.backup()), &[], session);
                self.tell(Report::BackingUp, session);
            }
            Event::Restore(files) => {
                self.open(Purpose::Games, session);
                self.ask(Request::ReadBackup, files, session);
                self.report = Some(Report::Restoring);
            }
            Event::ReadText(purpose, file) => {
                self.texts_asked += 1;
                self.texts.insert(self.texts_asked, (*purpose, file.name.clone()));
                self.ask(Request::ReadText(self.texts_asked), std::slice::from_ref(file), session);
            }
            Event::TextRead(..) => {}
        }
    }

    /// Gives the worker a job, and another try if it has failed.
    pub(super) fn ask(&mut self, request: Request, files: &[File], session: &mut Session) {
        session.retry(WORKER);
        self.jobs.push((request, files.into()));
    }

    /// Reports in the dialog, or beside the board if that is closed.
    pub(super) fn tell(&mut self, report: Report, session: &mut Session) {
        if !is_open(session) {
            session.note(words::report(&report));
        }
        self.report = Some(report);
    }

    /// Each purpose starts from its own list, and opening it again finds the list as it was left.
    fn open(&mut self, purpose: Purpose, session: &mut Session) {
        if purpose != self.purpose || self.list.filter.reached.is_some() {
            let scope = if purpose == Purpose::Open { Scope::Opened } else { Scope::All };
            self.list.reset(GameFilter { scope, ..GameFilter::default() });
        }
        self.report.take_if(|it| {
            !it.is_working() && !matches!(it, Report::Reading(_) | Report::Deleted { .. })
        });
        (self.purpose, self.list.is_asking) = (purpose, false);
        session.boards.is_due = true;
        session.retry(WORKER);
        session.open_dialog(Dialog::Games);
    }

    fn import(&mut self, request: Request, files: &[File], session: &mut Session) {
        self.open(if is_open(session) { self.purpose } else { Purpose::Open }, session);
        self.ask(request, files, session);
        self.renaming = None;
        self.list.reset(GameFilter { scope: Scope::Opened, ..GameFilter::default() });
        let begun = Reading { stage: Stage::Partway(0), ..Reading::default() };
        (self.report, self.has_opened) = (Some(Report::Reading(begun)), true);
    }

    fn save(
        &mut self,
        format: Format,
        is_bare: bool,
        activity: &dyn Activity,
        session: &mut Session,
    ) {
        let mut round = session.round.clone();
        if activity.borrows_board() {
            let Some(record) = activity.sound_record(session).cloned() else { return };
            let origin = if record.headers.is_empty() { Origin::Exercise } else { Origin::File };
            round = Round { record, ..Round::new(0, 0, round.record.tree, origin) };
        }
        if round.date.is_empty() {
            round.date = round::write_date(session.now.date());
        }
        if is_bare {
            round.record = round::main_line_only(round.record);
        }
        let name = format!("{}.{}", round::file_name(&round), format.extension());
        session.emit(Effect::Save(name, round::write(&round, format)));
        let record = round.record;
        if let Some(caveat) = Caveat::of(&Summary::of(&record)).filter(|_| format == Format::Pgn) {
            self.tell(Report::Saved(caveat), session);
        }
    }
}
