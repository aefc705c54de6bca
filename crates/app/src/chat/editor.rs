//! The state of the editor in which a script is written, checked, tried and saved. Every edit is
//! stored at once.

use std::{collections::BTreeSet, mem};

use parlour_eliza::{
    interpreter::{Script, TooLong},
    service::{Reply, Request, ScriptFault},
    talk::{Reason, Utterance, Voice},
};

use super::{event::Edit, requests::Requests};
use crate::{
    activity::Wait,
    effect::Effect,
    event::{Dialog, Event},
    library::{self, TextFor},
    session::Session,
    store::{ScriptVersion, Scripts},
    words::chat::editor as words,
    worker::File,
};

const FILE_NAME: &str = "eliza-script.txt";
/// The pause in typing after which a script is checked.
const CHECK_MILLIS: u32 = 300;

/// What came of a line that was said to the script.
pub enum Trial {
    /// The line, unless it was blank, and her reply.
    Answered(Option<String>, Utterance),
    Refused(String),
}

#[derive(Default)]
pub struct Editor {
    pub is_open: bool,
    pub text: String,
    /// The stored script that the text is, unless it is a sample.
    version: Option<ScriptVersion>,
    /// The stored script that a sample or a file last took the place of.
    replaced: Option<ScriptVersion>,
    /// Whether the text is any other than the example that comes unasked.
    is_chosen: bool,
    /// The scripts that neither storage nor a saved file has.
    unsaved: BTreeSet<ScriptVersion>,
    /// Whether the example that the editor starts with has come.
    has_example: bool,
    /// How many changes have been typed since the last pause.
    keystrokes: usize,
    /// Whether the worker has been asked to check the text as it is.
    is_check_asked: bool,
    /// The text last checked, and its faults.
    pub checked: Option<(String, Vec<ScriptFault>)>,
    /// Whether the script was chosen as her voice, and has faults.
    pub is_refused: bool,
    /// What came of opening a file: a confirmation, or why it was not opened.
    pub note: Option<Result<String, String>>,
    /// The text in the box for a line to try.
    pub line: String,
    pub trial: Option<Trial>,
}

impl Editor {
    pub fn handle(&mut self, edit: &Edit, requests: &mut Requests, session: &mut Session) {
        match edit {
            Edit::Type(text) => {
                (self.text, self.is_check_asked) = (text.clone(), false);
                self.keystrokes += 1;
                self.keep(session);
            }
            Edit::Open => session.emit(Effect::PickFiles("script-file")),
            Edit::Picked(files) => {
                if let Some(file) = files.first() {
                    self.read(file, session);
                }
            }
            Edit::Save => {
                self.unsaved.retain(|version| Some(version) != self.version.as_ref());
                session.emit(Effect::Save(FILE_NAME.into(), self.text.clone()));
            }
            Edit::StartFrom(sample) => requests.send(Request::Sample(*sample), session),
            Edit::PutBack => {
                if let Some((version, text)) = self.other_script(&session.profile.scripts) {
                    self.show(Some(version), text.into());
                }
                self.replaced = None;
                session.emit(Effect::Focus("script-text".into()));
            }
            Edit::GoTo(line) => session.emit(Effect::SelectLine("script-text", *line)),
            Edit::TypeLine(line) => self.line.clone_from(line),
            Edit::Try(line) => {
                self.line.clone_from(line);
                requests
                    .send(Request::Try { script: self.text.clone(), line: line.clone() }, session);
            }
        }
    }

    /// Has the text checked when it needs to be. When the dialog closes, she takes up any changes
    /// to the script that she is speaking from.
    pub fn follow(&mut self, requests: &mut Requests, session: &mut Session) {
        self.follow_store(session);
        let was_open = mem::replace(&mut self.is_open, session.dialog == Some(Dialog::Script));
        if self.is_open && self.keystrokes == 0 && !mem::replace(&mut self.is_check_asked, true) {
            requests.send(Request::Check(self.text.clone()), session);
        }
        if was_open && !self.is_open {
            self.is_refused = false;
            if matches!(requests.voice(), Voice::Custom(script) if *script != self.text) {
                requests.send(Request::SetVoice(Voice::Custom(self.text.clone())), session);
            }
        }
    }

    /// Makes the script her voice, unless it is already known to have faults.
    pub fn adopt(&mut self, requests: &mut Requests, session: &mut Session) {
        let checked = self.checked.as_ref().filter(|(text, _)| *text == self.text);
        self.is_refused = checked.is_some_and(|(_, faults)| !faults.is_empty());
        if !self.is_refused {
            if self.version.is_none() {
                self.keep(session);
            }
            requests.send(Request::SetVoice(Voice::Custom(self.text.clone())), session);
        }
    }

    /// Takes the worker's reply to one of the editor's requests.
    pub fn hear(&mut self, request: Request, reply: Reply) {
        match (request, reply) {
            (Request::Sample(_), Reply::Script(text)) => {
                // The first comes unasked, so it must not replace what has been typed meanwhile.
                if mem::replace(&mut self.has_example, true) {
                    self.replace(None, text);
                } else if !self.is_chosen {
                    self.show(None, text);
                }
            }
            (Request::Check(text), Reply::Faults(faults)) => self.checked = Some((text, faults)),
            (Request::Try { line, .. }, Reply::Said(said)) => {
                if self.line == line {
                    self.line.clear();
                }
                let line = Some(line).filter(|_| said.reason != Reason::Greeting);
                self.trial = Some(Trial::Answered(line, said));
            }
            (Request::Try { script, .. }, Reply::Faults(faults)) => {
                self.checked = Some((script, faults));
                self.trial = Some(Trial::Refused(words::MEND_FIRST.into()));
            }
            (Request::Try { .. }, Reply::TooLong) => {
                self.trial = Some(Trial::Refused(TooLong.to_string()));
            }
            _ => {}
        }
    }

    fn read(&mut self, file: &File, session: &mut Session) {
        if Script::check_size(usize::try_from(file.size).unwrap_or(usize::MAX)).is_ok() {
            session.send(Event::Library(library::Event::ReadText(TextFor::Script, file.clone())));
        } else {
            self.note = Some(Err(words::too_large(&file.name)));
        }
    }

    /// Takes the text of the file with this name, or why there is none.
    pub fn opened(&mut self, name: &str, text: &Result<String, String>, session: &mut Session) {
        match text {
            Ok(text) => {
                self.replace(session.profile.scripts.find(text), text.clone());
                if self.version.is_none() {
                    self.keep(session);
                }
                self.note = Some(Ok(words::opened(name)));
            }
            Err(why) => self.note = Some(Err(words::not_opened(name, why))),
        }
    }

    /// Stores the text.
    fn keep(&mut self, session: &mut Session) {
        let edited = self.version.take();
        let version = session.profile.keep_script(edited.as_ref(), &self.text, session.now.millis);
        self.unsaved.retain(|old| Some(old) != edited.as_ref());
        self.unsaved.insert(version.clone());
        (self.version, self.is_chosen) = (Some(version), true);
    }

    /// Shows the person's script at the start of a visit, and again when another tab has edited it.
    pub fn follow_store(&mut self, session: &Session) {
        let scripts = &session.profile.scripts;
        if session.profile.storage.works() {
            self.unsaved.clear();
        }
        if self.version.as_ref().map_or(!self.is_chosen, |shown| !scripts.is_current(shown)) {
            let list = scripts.list();
            let spoken = list.iter().find(|(_, text)| Some(*text) == scripts.spoken());
            if let Some((version, text)) = spoken.filter(|_| !self.is_chosen).or(list.first()) {
                self.show(Some(version.clone()), (*text).into());
            }
        }
    }

    /// The script to put back: the one last replaced, or else the next older, round and round.
    pub fn other_script<'a>(&self, scripts: &'a Scripts) -> Option<(ScriptVersion, &'a str)> {
        let mut list = scripts.list();
        if let Some(shown) = list.iter().position(|(_, text)| *text == self.text) {
            list.rotate_left(shown);
            list.remove(0);
        }
        let replaced = list.iter().find(|(version, _)| Some(version) == self.replaced.as_ref());
        replaced.or(list.first()).cloned()
    }

    /// Shows another text. The old one stays in the store.
    fn replace(&mut self, version: Option<ScriptVersion>, text: String) {
        self.replaced = self.version.take().or_else(|| self.replaced.take());
        self.show(version, text);
        self.is_chosen = true;
    }

    fn show(&mut self, version: Option<ScriptVersion>, text: String) {
        self.is_chosen |= version.is_some();
        (self.version, self.text, self.note) = (version, text, None);
        (self.keystrokes, self.is_check_asked) = (0, false);
    }

    /// Whether the text is a script of the person's.
    pub const fn is_stored(&self) -> bool {
        self.version.is_some()
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn wait(&self) -> Option<Wait> {
        (self.keystrokes > 0).then_some(Wait { millis: CHECK_MILLIS, occasion: self.keystrokes })
    }

    pub const fn wake(&mut self) {
        self.keystrokes = 0;
    }
}
