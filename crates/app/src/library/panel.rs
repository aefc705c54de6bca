//! The library's answers to the app: the events that it takes, and what it asks of its worker.

use super::{
    state::{Library, WORKER, is_open},
    view,
};
use crate::{
    activity::{Activity, Mode},
    effect::Effect,
    event::Event,
    panel::Panel,
    session::Session,
    study::{Tab, help},
    view::Node,
    worker::{Request, Worker},
};

impl Panel for Library {
    fn handle(&mut self, event: &Event, activity: &dyn Activity, session: &mut Session) {
        match event {
            Event::Library(event) => self.act(event, activity, session),
            Event::Worker(Worker::Library, news) => self.hear(news, session),
            // Another tab's game is that tab's to hand over, unless this one is showing games.
            Event::Stored => session.boards.is_due |= is_open(session),
            _ => {}
        }
    }

    fn follow(&mut self, activity: &dyn Activity, session: &mut Session) {
        let is_exploring = activity.mode() == Mode::Analysis
            && session.study.tab == Tab::Explorer
            && !help::would_count(&session.round);
        session.boards.is_due |= is_exploring && self.explorer.position.is_none();
        self.renaming.take_if(|_| !is_open(session));
        self.explorer.follow(is_exploring.then(|| activity.record(session)));
        let is_asking = self.list.is_asking;
        if std::mem::replace(&mut self.was_asking, is_asking) != is_asking && is_open(session) {
            session.emit(Effect::Focus(if is_asking { view::KEEP } else { view::DELETE }.into()));
        }
        // Waiting events may be about to change what is wanted, or to tell of a new worker.
        if session.has_failed(WORKER) || !session.output.events.is_empty() {
            return;
        }
        let mut requests = Vec::new();
        requests.extend(self.keeping.request(is_open(session), session).map(|it| (it, vec![])));
        if self.is_listening {
            requests.append(&mut self.jobs);
        } else {
            requests.extend_from_slice(&self.jobs[self.posted..]);
            self.posted = self.jobs.len();
        }
        // A game that is changed goes to the top, which must wait until its name has been typed.
        let list =
            if is_open(session) && self.renaming.is_none() { self.list.request() } else { None };
        requests.extend(list.into_iter().chain(self.explorer.request()).map(|it| (it, vec![])));
        for (request, files) in requests {
            session.ask(Worker::Library, Request::Library(request, files));
        }
    }

    fn view(&self, activity: &dyn Activity, session: &Session) -> Vec<Node> {
        view::slots(self, activity.record(session), session)
    }
}
