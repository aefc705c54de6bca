//! What the page does with the news of the library's worker.

use parlour_records::library::{Reply, Request, Stage};

use super::{
    event::Event as LibraryEvent,
    finished::FinishedGames,
    report::Report,
    state::{Library, WORKER, is_open},
    view::LIST,
};
use crate::{
    effect::Effect,
    event::{Dialog, Event},
    games,
    session::Session,
    store::CheckedBackup,
    words::library as words,
    worker::{File, News},
};

impl Library {
    pub(super) fn hear(&mut self, news: &News, session: &mut Session) {
        match news {
            News::Library(reply, files) => {
                self.note_listening();
                self.take(reply, files, session);
            }
            News::Ready => self.note_listening(),
            News::Restarted => self.lose_worker(session),
            News::Failed => {
                // One that is only slow to load may yet hear what has been posted to it.
                if self.is_listening {
                    self.lose_worker(session);
                }
                self.give_up_texts(session);
                session.fail(WORKER);
            }
            News::Search(_) | News::Chat(_) => {}
        }
    }

    fn note_listening(&mut self) {
        self.jobs.drain(..std::mem::take(&mut self.posted));
        self.is_listening = true;
    }

    /// Jobs that no worker has heard wait for the next. One that a worker had begun may be what
    /// killed it, so that is given up.
    fn lose_worker(&mut self, session: &mut Session) {
        if std::mem::take(&mut self.is_listening) {
            let is_unfinished = |report: &mut Report| match report {
                Report::Reading(reading) => matches!(reading.stage, Stage::Partway(_)),
                report => report.is_working(),
            };
            if self.report.take_if(is_unfinished).is_some() {
                self.tell(Report::Interrupted, session);
            }
            self.give_up_texts(session);
        }
        (self.posted, self.list.is_asked, self.explorer.is_asked) = (0, false, false);
        (self.finished, self.condition) = (FinishedGames::default(), Default::default());
    }

    fn give_up_texts(&mut self, session: &mut Session) {
        for (purpose, name) in std::mem::take(&mut self.texts).into_values() {
            let read = LibraryEvent::TextRead(purpose, name, Err(words::FAILED.into()));
            session.send(Event::Library(read));
        }
    }

    fn take(&mut self, reply: &Reply, files: &[File], session: &mut Session) {
        match reply {
            Reply::Changed(condition) => {
                self.condition = condition.clone();
                (self.list.is_asked, self.explorer.is_asked) = (false, false);
            }
            Reply::Reading(reading) => self.report = Some(Report::Reading(reading.clone())),
            Reply::Kept(games) => self.finished.release(games, &mut session.profile.storage),
            Reply::Listed(number, listing) => {
                if self.list.show(*number, listing) && is_open(session) {
                    session.emit(Effect::ScrollToCurrent(LIST));
                }
            }
            Reply::Explored(position, found) => self.explorer.show(position, found),
            // Whoever closed the dialog while a file was being read no longer wants its game.
            Reply::Only(..) if !is_open(session) => {}
            Reply::Open(record, title) | Reply::Only(record, title) => {
                session.send(Event::CloseDialog(Dialog::Games));
                session.send(Event::Games(games::Event::OpenRecord(record.clone(), title.clone())));
            }
            Reply::Download(name) => {
                for file in files {
                    session.emit(Effect::SaveFile(name.clone(), file.clone()));
                }
                self.tell(Report::Exported(name.clone()), session);
            }
            Reply::Deleted(count, never_stored) => {
                self.finished.discard(never_stored, &mut session.profile.storage);
                self.tell(Report::Deleted(*count), session);
            }
            Reply::BackupRead(page) => match CheckedBackup::read(page) {
                Ok(backup) => {
                    self.ask(Request::MergeBackup, &[], session);
                    session.profile.restore(backup, session.now.millis);
                    session.send(Event::Stored);
                }
                Err(cause) => {
                    self.ask(Request::DropBackup, &[], session);
                    self.tell(Report::NotRestored(cause.to_string()), session);
                }
            },
            Reply::BackupRefused(cause) => self.tell(Report::NotRestored(cause.clone()), session),
            Reply::Merged(count) => {
                let is_kept = session.profile.storage.works();
                self.tell(Report::Restored { new_games: *count, is_kept }, session);
            }
            Reply::Text(number, text) => {
                if let Some((purpose, name)) = self.texts.remove(number) {
                    session.send(Event::Library(LibraryEvent::TextRead(
                        purpose,
                        name,
                        text.clone(),
                    )));
                }
            }
        }
    }
}
