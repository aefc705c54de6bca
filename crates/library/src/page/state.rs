//! What the page's side knows, and how presses and the worker's replies change it.

use js_sys::Array;
use parlour_catalog::{Filter, Scope, Start, Stored};
use parlour_dom::{self as dom, Host, files};
use parlour_engine::bridge::{Request, Situation};
use parlour_records::{Format, pente};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File};

use super::{
    action::Action,
    dialog::{self, Dialog, Purpose, Report},
    explorer::Explorer,
    link::Link,
    saving, words,
};
use crate::{
    database::Fault,
    messages::{Condition, Order, Progress, Reply, Stage},
};

pub struct State {
    host: Host,
    link: Link,
    dialog: Dialog,
    explorer: Explorer,
    condition: Condition,
    has_failed: bool,
    /// Lists that have been asked for and have not come. Only the last of them is shown.
    lists_due: usize,
}

impl State {
    pub fn new(host: Host, link: Link) -> Self {
        let (dialog, explorer, condition) = Default::default();
        Self { host, link, dialog, explorer, condition, has_failed: false, lists_due: 0 }
    }

    pub fn render(&mut self) {
        let trouble = words::trouble(&self.condition, self.has_failed);
        self.dialog.render(trouble.as_deref(), self.has_failed, self.condition.loading);
        self.explorer.render(self.has_failed, self.condition.loading);
    }

    pub const fn host(&self) -> &Host {
        &self.host
    }

    fn situation(&self) -> Situation {
        self.host.situation()
    }

    fn note(&self, text: String) {
        self.host.request(&Request::Note(text));
    }

    /// Keeps the explorer on the position shown.
    pub fn follow(&mut self, situation: &Situation) {
        if self.explorer.follow(situation) && !self.has_failed {
            self.explore();
        }
    }

    fn explore(&mut self) {
        if let Some(line) = self.explorer.line.clone() {
            self.link.send(&Order::Explore(line), &[]);
        }
    }

    fn list(&mut self, start: Start) {
        (self.dialog.start, self.has_failed) = (Some(start), false);
        self.lists_due += 1;
        self.link.send(&Order::List(self.dialog.filter.clone(), start), &[]);
    }

    fn refresh(&mut self) {
        self.explore();
        if let Some(start) = self.dialog.start.filter(|_| dialog::is_open()) {
            self.list(start);
        }
    }

    pub fn open_dialog(&mut self, purpose: Purpose) {
        let record = saving::record(&self.situation().game);
        self.dialog.open(purpose, pente::name(&record.setup), record.is_annotated());
        self.list(self.dialog.start.unwrap_or(Start::Page(0)));
        self.render();
        dom::open_dialog(dialog::ID);
    }

    pub fn filter_changed(&mut self) {
        self.set_filter(self.dialog.read_filter());
    }

    fn set_filter(&mut self, filter: Filter) {
        self.dialog.filter_by(filter);
        self.list(Start::Page(0));
    }

    pub fn go_to_game(&mut self) {
        self.list(dom::value(dialog::NUMBER).parse().map_or(Start::Page(0), Start::Game));
    }

    pub fn open_found(&mut self) {
        if let Some(id) = self.dialog.found().filter(|_| self.lists_due == 0) {
            self.act(Action::Open(id));
        }
    }

    pub fn import_files(&mut self, files: Vec<File>) {
        if !files.is_empty() {
            let names = files.iter().map(File::name).collect();
            self.import(names, &files.into_iter().map(Blob::from).collect::<Vec<_>>());
        }
    }

    pub fn import_text(&mut self, text: &str) {
        // The mark says that these bytes are UTF-8, whatever encoding the text itself names.
        let text = format!("\u{feff}{text}");
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw();
        self.import(vec![words::PASTED.into()], &[blob]);
    }

    fn import(&mut self, names: Vec<String>, blobs: &[Blob]) {
        self.link.send(
            &Order::Import { names, game: self.situation().game.setup.game.id.into() },
            blobs,
        );
        self.host.request(&Request::Stay);
        self.dialog.report =
            Report::Reading(Progress { stage: Stage::Reading(0), ..Progress::default() });
        self.dialog.has_opened = true;
        self.open_dialog(if dialog::is_open() { self.dialog.purpose } else { Purpose::Open });
        self.dialog.reset(Filter { scope: Scope::Opened, ..Filter::default() });
        self.list(Start::Page(0));
    }

    /// Gives an order that may take a while, and says so.
    pub fn begin(&mut self, order: &Order, blobs: &[Blob], words: &str) {
        (self.dialog.report, self.has_failed) = (Report::Working(words.into()), false);
        self.link.send(order, blobs);
    }

    pub fn back_up(&mut self) {
        self.note(words::BACKING_UP.into());
        self.begin(&Order::Backup(self.host.backup()), &[], words::BACKING_UP);
    }

    /// Where storage is denied the page has said so already.
    pub fn keep_in_memory(&mut self, stored: Stored, fault: Fault) {
        self.link.send(&Order::Keep(stored), &[]);
        if fault == Fault::Full {
            self.note(words::NOT_KEPT.into());
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Pick => {}
            Action::ReadText => self.import_text(&dom::value(dialog::TEXT)),
            Action::Stop => self.link.send(&Order::Stop, &[]),
            Action::Retry => {
                self.has_failed = false;
                self.link.start();
                self.refresh();
            }
            Action::Open(id) => self.link.send(&Order::Open(id, None), &[]),
            Action::OpenHere(id) => {
                self.link.send(&Order::Open(id, self.explorer.line.clone()), &[])
            }
            Action::Tick(id) => self.dialog.tick(id),
            Action::Page(page) => {
                dom::set_value(dialog::NUMBER, "");
                self.list(Start::Page(page));
            }
            Action::ClearFilters => {
                self.dialog
                    .reset(Filter { scope: self.dialog.filter.scope.clone(), ..Filter::default() });
                self.list(Start::Page(0));
            }
            Action::Export(format) => {
                self.link.send(&Order::Export(self.dialog.selection(), format), &[])
            }
            Action::AskToDelete(is_asking) => self.dialog.is_asking = is_asking,
            Action::Delete => {
                self.begin(&Order::Delete(self.dialog.selection()), &[], words::DELETING);
                self.dialog.filter_by(self.dialog.filter.clone());
            }
            Action::Save(format) => self.save(format, false),
            Action::SaveMainLine => self.save(Format::Pgn, true),
            Action::Try(notation) => self.host.request(&Request::Try(notation)),
            Action::ListReached => {
                self.open_dialog(Purpose::Games);
                self.dialog
                    .reset(Filter { reached: self.explorer.line.clone(), ..Filter::default() });
                self.list(Start::Page(0));
            }
        }
    }

    fn save(&mut self, format: Format, is_bare: bool) {
        let record = saving::record(&self.situation().game);
        let caveat = saving::save(&if is_bare { record.bare() } else { record }, format);
        match caveat.map(words::saved) {
            Some(text) if dialog::is_open() => self.dialog.report = Report::Done(text),
            Some(text) => self.note(text),
            None => {}
        }
    }

    pub fn hear(&mut self, message: Option<(Reply, Vec<Blob>)>) {
        let Some((reply, blobs)) = message else { return self.fail() };
        match reply {
            Reply::Ready => self.link.ready(),
            Reply::Pong => self.link.pong(self.is_waiting()),
            Reply::Changed(condition) => {
                self.condition = condition;
                self.refresh();
            }
            Reply::Progress(progress) => self.dialog.report = Report::Reading(progress),
            Reply::Listed(listing) => {
                self.lists_due = self.lists_due.saturating_sub(1);
                if self.lists_due == 0 {
                    self.dialog.show(listing);
                }
            }
            Reply::Explored(line, found) => self.explorer.show(&line, found),
            // Whoever closed the dialog while a file was being read no longer wants its game.
            Reply::Only(_) if !dialog::is_open() => {}
            Reply::Open(opened) | Reply::Only(opened) => {
                dom::dialog(dialog::ID).close();
                self.host.request(&Request::Open(opened));
            }
            Reply::Download(name) => {
                files::save_blob(&name, &blobs[0]);
                self.dialog.report = Report::Done(words::exported(&name));
                if !dialog::is_open() {
                    self.note(words::exported(&name));
                }
            }
            Reply::Deleted(count) => self.dialog.report = Report::Done(words::deleted(count)),
            Reply::Restored(count, page) => {
                self.host.request(&Request::Restore(page));
                self.dialog.report = Report::Done(words::restored(count));
            }
            Reply::NotRestored(cause) => {
                self.dialog.report = Report::Refused(words::not_restored(&cause))
            }
        }
    }

    /// Whether the page shows a wait that only the worker can end.
    fn is_waiting(&self) -> bool {
        let is_working = match &self.dialog.report {
            Report::Reading(progress) => matches!(progress.stage, Stage::Reading(_)),
            report => matches!(report, Report::Working(_)),
        };
        is_working || self.lists_due + self.condition.loading > 0 || self.explorer.is_waiting()
    }

    fn fail(&mut self) {
        self.link.stop();
        if matches!(self.dialog.report, Report::Working(_)) && !dialog::is_open() {
            self.note(words::FAILED.into());
        }
        (self.has_failed, self.lists_due, self.dialog.report) = (true, 0, Report::None);
    }
}
