//! What Eliza's worker has been asked and has not yet answered. It replies once to each request,
//! in order, so the oldest is always the one that a reply is for.

use std::collections::VecDeque;

use parlour_eliza::{
    service::{Reply, Request},
    talk::Voice,
};

use crate::{
    notice::Part,
    session::Session,
    worker::{self, Worker},
};

const PART: Part = Part::Worker(Worker::Chat);

/// A request, and the id of the person's game that was on the board when it was made.
pub struct Asked {
    pub request: Request,
    pub game: u64,
}

#[derive(Default)]
pub struct Requests {
    waiting: VecDeque<Asked>,
    /// The voice that the worker last took.
    voice: Voice,
    /// Whether the worker has failed, and no other has taken its place yet.
    is_down: bool,
}

impl Requests {
    /// Begins the conversation.
    pub fn start(&mut self, voice: Voice, session: &mut Session) {
        self.voice = voice;
        self.send(self.opening(session), session);
    }

    fn opening(&self, session: &Session) -> Request {
        // Not drawn from the session's generator, so that the chat changes no game's seed.
        let seed = (session.round.seed ^ session.now.millis) as u32;
        Request::Start { seed, voice: self.voice.clone() }
    }

    /// Asks for something. If the worker has failed, it is tried again.
    pub fn send(&mut self, request: Request, session: &mut Session) {
        if self.is_down {
            session.retry(PART);
        } else {
            session.ask(Worker::Chat, worker::Request::Chat(request.clone()));
        }
        self.waiting.push_back(Asked { request, game: session.round.id });
    }

    /// The request that `reply` is for.
    pub fn answered(&mut self, reply: &Reply) -> Option<Asked> {
        let asked = self.waiting.pop_front()?;
        if let (Request::SetVoice(voice), Reply::Said(_)) = (&asked.request, reply) {
            self.voice = voice.clone();
        }
        Some(asked)
    }

    pub fn fail(&mut self, session: &mut Session) {
        self.is_down = true;
        session.fail(PART);
    }

    /// Brings a new worker to the voice of the old one, and asks it all that is unanswered.
    pub fn resend(&mut self, session: &mut Session) {
        self.is_down = false;
        self.waiting.retain(|asked| !matches!(asked.request, Request::Start { .. }));
        self.waiting.push_front(Asked { request: self.opening(session), game: session.round.id });
        for asked in &self.waiting {
            session.ask(Worker::Chat, worker::Request::Chat(asked.request.clone()));
        }
    }

    /// Her voice once every request is answered, unless a script turns out to have faults.
    pub fn voice(&self) -> &Voice {
        let wanted = self.waiting.iter().rev().find_map(|asked| match &asked.request {
            Request::SetVoice(voice) => Some(voice),
            _ => None,
        });
        wanted.unwrap_or(&self.voice)
    }

    pub const fn is_down(&self) -> bool {
        self.is_down
    }

    /// Whether any request is unanswered.
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether a line of the person's is unanswered.
    pub fn has_line(&self) -> bool {
        self.waiting.iter().any(|asked| matches!(asked.request, Request::Answer(..)))
    }
}
