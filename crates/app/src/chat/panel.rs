//! The conversation: what is sent to Eliza, and what is shown of her replies.

use parlour_eliza::{
    service::{Reply, Request, Sample},
    talk::{self, Reason, TooLong, Voice},
};

use super::{
    editor::Editor,
    editor_view,
    elements::{chat, text},
    event::Event,
    requests::{Asked, Requests},
    situation,
    transcript::Transcript,
    voice::{VoiceKind, built_in},
    why,
};
use crate::{
    activity::{Activity, Mode, Wait},
    effect::Effect,
    event::{self, Dialog, Happening},
    library::{self, TextFor},
    panel::Panel,
    session::Session,
    settings::{self, Setting},
    study,
    view::{Handler, Node},
    words::chat as words,
    worker::{News, Worker},
};

/// The chat pane, and its two dialogs.
#[derive(Default)]
pub struct Chat {
    requests: Requests,
    transcript: Transcript,
    editor: Editor,
    /// The text in the Message box, once the app has heard of any.
    draft: Option<String>,
    /// A passing word above that box.
    note: Option<String>,
    /// Lines that one press will send.
    offers: Vec<String>,
    /// Whether she has answered anything.
    has_begun: bool,
    /// The number of the line that the Why dialog is about.
    explained: usize,
    /// The stored voice when it was last looked at. Another tab may change it.
    stored_voice: Option<settings::Voice>,
    /// Games that she has helped in since they left the board. Each is marked when it comes back.
    helped: Vec<u64>,
}

impl Panel for Chat {
    fn handle(&mut self, event: &event::Event, activity: &dyn Activity, session: &mut Session) {
        match event {
            event::Event::Chat(event) => self.take(event, activity, session),
            event::Event::Happened(happening) => self.tell(*happening, activity, session),
            event::Event::Library(library::Event::TextRead(TextFor::Script, name, text)) => {
                self.editor.opened(name, text, session);
            }
            event::Event::Worker(Worker::Chat, News::Chat(reply)) => self.hear(reply, session),
            event::Event::Worker(Worker::Chat, News::Restarted) => self.requests.resend(session),
            event::Event::Worker(Worker::Chat, News::Failed) => self.requests.fail(session),
            _ => {}
        }
    }

    fn follow(&mut self, _: &dyn Activity, session: &mut Session) {
        if !session.framing.has_chat {
            return;
        }
        let stored = session.settings().voice;
        match self.stored_voice.replace(stored) {
            None => self.start(stored, session),
            Some(old) if old != stored && self.voice() == VoiceKind::BuiltIn(old) => {
                self.requests.send(Request::SetVoice(built_in(stored)), session);
            }
            Some(_) => {}
        }
        self.editor.follow(&mut self.requests, session);
        if self.editor.is_open {
            // Any word on a script's faults is now the editor's to give.
            self.note = None;
        }
        if let Some(index) = self.helped.iter().position(|&id| id == session.round.id) {
            self.helped.swap_remove(index);
            study::help::count(&mut session.round);
        }
    }

    fn wait(&self) -> Option<Wait> {
        self.editor.wait()
    }

    fn wake(&mut self, _: &mut Session) {
        self.editor.wake();
    }

    fn has_unsaved_work(&self) -> bool {
        self.editor.has_unsaved_work()
    }

    fn view(&self, _: &dyn Activity, session: &Session) -> Vec<Node> {
        let latest = self.transcript.hers().next_back();
        let offers = self.offers.iter().map(|line| {
            let ask = |by_touch| chat(Event::Ask { line: line.clone(), by_touch });
            Node::button(line, ask(false)).class("offer").on(Handler::Touch(ask(true)))
        });
        let why = latest.filter(|_| self.has_begun).map(|(number, _)| {
            Node::button(words::why::TITLE, chat(Event::Explain(number))).class("why")
        });
        let is_late = self.transcript.is_empty() || self.requests.is_down();
        let late = (is_late && self.requests.has_line()).then_some(words::NOT_LOADED);
        let message = Node::slot("message")
            .on_input(|line| chat(Event::Type(line)))
            .on_return(|line| chat(Event::Send(line)));
        let is_explaining = session.dialog == Some(Dialog::Why);
        let reason = is_explaining.then(|| why::dialog(&self.transcript, self.explained));
        vec![
            Node::slot("transcript")
                .flag("data-waiting", self.requests.is_waiting())
                .children(self.transcript.nodes()),
            Node::slot("latest").children(latest.map(|(_, said)| text("span", "", said.spoken()))),
            Node::slot("chat-offers").children(offers.chain(why)),
            Node::slot("chat-note").text(self.note.as_deref().or(late).unwrap_or_default()),
            Node { value: self.draft.clone(), ..message },
            Node::slot(Dialog::Why.id()).children(reason.unwrap_or_default()),
            editor_view::dialog(&self.editor, self.voice(), &session.profile.scripts),
        ]
    }
}

impl Chat {
    fn voice(&self) -> VoiceKind {
        VoiceKind::of(self.requests.voice())
    }

    /// Begins in the voice that she last had. She takes up any edits that were made since.
    fn start(&mut self, own: settings::Voice, session: &mut Session) {
        let script = session.profile.scripts.spoken().map(String::from);
        self.editor.follow_store(session);
        self.requests.start(script.clone().map_or(built_in(own), Voice::Custom), session);
        self.requests.send(Request::Sample(Sample::Example), session);
        if self.editor.is_stored() && script.is_some_and(|script| script != self.editor.text) {
            self.editor.adopt(&mut self.requests, session);
        }
    }

    fn take(&mut self, event: &Event, activity: &dyn Activity, session: &mut Session) {
        match event {
            Event::Type(line) => (self.draft, self.note) = (Some(line.clone()), None),
            Event::Send(line) => {
                self.note = TooLong::check(line).err().map(|refusal| refusal.to_string());
                self.draft = Some(if self.note.is_some() { line.clone() } else { String::new() });
                if self.note.is_none() && !line.trim().is_empty() {
                    self.say(line, activity, session);
                }
            }
            Event::Ask { line, by_touch } => {
                self.say(line, activity, session);
                // The button is about to go. Focus in the box would raise a touch screen's keyboard.
                session
                    .emit(Effect::Focus(if *by_touch { "transcript" } else { "message" }.into()));
            }
            Event::Explain(number) => {
                self.explained = *number;
                session.open_dialog(Dialog::Why);
            }
            Event::Choose(VoiceKind::BuiltIn(voice)) => {
                self.requests.send(Request::SetVoice(built_in(*voice)), session);
                session.send(event::Event::Set(Setting::Voice(*voice)));
                session.profile.speak_script(None, session.now.millis);
                self.editor.is_refused = false;
            }
            Event::Choose(VoiceKind::Custom) => self.editor.adopt(&mut self.requests, session),
            Event::Edit(edit) => self.editor.handle(edit, &mut self.requests, session),
        }
    }

    fn say(&mut self, line: &str, activity: &dyn Activity, session: &mut Session) {
        let situation = Box::new(situation::situation(activity, session));
        self.requests.send(Request::Answer(line.into(), situation), session);
    }

    /// Tells her what has happened, if she could remark on it. She is told nothing while she is
    /// away, since a late remark would be about a board that has changed.
    fn tell(&mut self, happening: Happening, activity: &dyn Activity, session: &mut Session) {
        if !self.transcript.is_empty()
            && !self.requests.is_down()
            && *self.requests.voice() == Voice::Parlour
            && activity.mode() == Mode::Play
            && session.settings().remarks
            && let Some(happening) = situation::happening(happening, session)
        {
            let record = Box::new(situation::abridged(&session.round.record));
            self.requests.send(Request::Remark(happening, record), session);
        }
    }

    fn hear(&mut self, reply: &Reply, session: &mut Session) {
        let Some(Asked { request, game }) = self.requests.answered(reply) else { return };
        if let (Request::SetVoice(Voice::Custom(script)), Reply::Said(_)) = (&request, reply)
            && self.voice() == VoiceKind::Custom
        {
            session.profile.speak_script(Some(script), session.now.millis);
        }
        match (request, reply.clone()) {
            // A backup can hold any text as the script that was in use.
            (Request::Start { .. }, Reply::Faults(_)) => {
                self.requests.start(built_in(session.settings().voice), session);
            }
            // A worker that takes another's place goes on without a second greeting.
            (Request::Start { .. }, _) if !self.transcript.is_empty() => {}
            (Request::Start { voice, .. } | Request::SetVoice(voice), Reply::Said(greeting)) => {
                let openers = words::openers(VoiceKind::of(&voice));
                self.offers = openers.iter().map(|&line| line.into()).collect();
                self.transcript.add(None, greeting);
            }
            (Request::SetVoice(_), _) if self.editor.is_open => self.editor.is_refused = true,
            (Request::SetVoice(_), _) => self.note = Some(words::SCRIPT_NOT_TAKEN.into()),
            (Request::Answer(line, situation), Reply::Said(said)) => {
                if said.is_help && situation.mode != talk::Mode::Exercise {
                    self.helped.push(game);
                }
                self.has_begun = true;
                self.offers = match &said.reason {
                    Reason::Unrecognised(near) => {
                        near.iter().map(|it| it.question.clone()).collect()
                    }
                    _ if said.warns => vec![talk::TELL_ME.into()],
                    _ => Vec::new(),
                };
                self.transcript.add(Some(line), said);
                // Whoever has just sent a line wants to see the reply, wherever they had scrolled to.
                session.emit(Effect::ScrollToEnd("transcript"));
            }
            (Request::Remark(..), Reply::Said(remark)) => self.transcript.add(None, remark),
            (request, reply) => self.editor.hear(request, reply),
        }
    }
}
