//! What the page does with the news of the library's worker.

use parlour_engine::game::Game;
use parlour_records::{
    library::{DatabaseFault, Deletion, GameFilter, Reply, Request, Stage},
    round::Round,
};

use super::{
    event::Event as LibraryEvent,
    keeping::Keeping,
    renaming::Renaming,
    report::Report,
    state::{Library, WORKER, is_open},
    view::{LIST, TITLE, UNDELETE},
};
use crate::{
    effect::Effect,
    event::{Dialog, Event},
    games,
    notice::Notice,
    session::Session,
    store::{CheckedBackup, Fault, Item},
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
        (self.keeping, self.condition) = (Keeping::default(), Default::default());
        session.boards.is_due = true;
        self.report.take_if(|report| matches!(report, Report::Deleted { .. }));
    }

    fn give_up_texts(&mut self, session: &mut Session) {
        for (purpose, name) in std::mem::take(&mut self.texts).into_values() {
            let read = LibraryEvent::TextRead(purpose, name, Err(words::FAILED.into()));
            session.send(Event::Library(read));
        }
    }

    /// Takes deleted games off the board, and out of the page's own storage.
    fn let_go(&mut self, Deletion { gone, shared, stamps }: &Deletion, session: &mut Session) {
        session.boards.delete(&mut session.profile.storage, stamps);
        let is_deleted = |round: &Round| {
            stamps.iter().any(|it| it.id == round.id && it.clock.covers(&round.clock))
        };
        session.previous.take_if(|previous| is_deleted(previous));
        games::switching::note_waiting(session);
        if is_deleted(&session.round) {
            session.send(Event::Games(games::Event::Drop));
        }
        self.renaming = None;
        self.tell(Report::Deleted { gone: *gone, shared: *shared }, session);
        if is_open(session) && gone + shared > 0 {
            session.emit(Effect::Focus(UNDELETE.into()));
        }
    }

    fn take(&mut self, reply: &Reply, files: &[File], session: &mut Session) {
        match reply {
            Reply::Changed(condition) => {
                self.condition = condition.clone();
                let fault = condition.fault.filter(|_| condition.unkept > 0);
                session.output.library_fault = fault.map(|fault| match fault {
                    DatabaseFault::Denied => Fault::Denied,
                    DatabaseFault::Full => Fault::Full,
                });
                (self.list.is_asked, self.explorer.is_asked) = (false, false);
            }
            Reply::Reading(reading) => self.report = Some(Report::Reading(reading.clone())),
            Reply::Kept(stamps) => session.boards.release(&mut session.profile.storage, stamps),
            Reply::Lost => {
                self.keeping = Keeping::default();
                session.boards.take_back();
                session.output.notices.retain(|notice| *notice != Notice::LibraryLost);
                session.output.notices.push(Notice::LibraryLost);
            }
            Reply::Fetched(key, saved) => {
                self.renaming = Some(Renaming::begin(*key, saved, session));
                session.emit(Effect::Focus(TITLE.into()));
            }
            Reply::Listed(number, listing) => {
                if self.list.show(*number, listing) && is_open(session) {
                    session.emit(Effect::ScrollToCurrent(LIST));
                }
            }
            Reply::Explored(filter, found) => self.explorer.show(filter, found),
            // The activity that asked for them hears them too.
            Reply::Losses(..) | Reply::Found(..) | Reply::Read(..) => {}
            // Whoever closed the dialog while a file was being read no longer wants its game.
            Reply::Only(..) if !is_open(session) => {}
            Reply::Open(record, title) | Reply::Only(record, title) => {
                if matches!(reply, Reply::Only(..)) {
                    // A list of that one game is no use to come back to.
                    self.list.reset(GameFilter::default());
                }
                session.send(Event::CloseDialog(Dialog::Games));
                session.send(Event::Games(games::Event::Open(record.clone(), title.clone())));
            }
            Reply::Download(name) => {
                for file in files {
                    session.emit(Effect::SaveFile(name.clone(), file.clone()));
                }
                let caveat = self.caveat.take();
                self.tell(Report::Exported(name.clone(), caveat), session);
            }
            Reply::Deleted(deletion) => self.let_go(deletion, session),
            Reply::Undeleted(count) => self.tell(Report::Undeleted(*count), session),
            Reply::BackupRead(page) => match CheckedBackup::read(page) {
                Ok(backup) => {
                    let copies = backup.played_games();
                    self.ask(Request::MergeBackup(copies), &[], session);
                    session.profile.restore(backup, session.now.millis);
                    session.send(Event::Stored);
                }
                Err(cause) => {
                    self.ask(Request::DropBackup, &[], session);
                    self.tell(Report::NotRestored(cause.to_string()), session);
                }
            },
            Reply::BackupRefused(cause) => self.tell(Report::NotRestored(cause.clone()), session),
            &Reply::Merged(new_games, unkept_games) => {
                let memories = Game::ALL.iter().map(|&game| Item::Memory(game));
                let mut unkept: Vec<_> = Item::SHARED.into_iter().chain(memories).collect();
                unkept.retain(|&item| session.profile.storage.lacks(item));
                self.tell(Report::Restored { new_games, unkept_games, unkept }, session);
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
