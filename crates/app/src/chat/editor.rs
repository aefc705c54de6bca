//! The state of the editor in which a script is written, checked, tried and saved.

use std::mem;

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
    /// The text as it was last opened, saved or started from. It is safe to lose.
    safe: String,
    /// Unsaved texts that others have taken the place of, the latest last.
    pub replaced: Vec<String>,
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
            }
            Edit::Open => session.emit(Effect::PickFiles("script-file")),
            Edit::Picked(files) => {
                if let Some(file) = files.first() {
                    self.read(file, session);
                }
            }
            Edit::Save => {
                self.safe.clone_from(&self.text);
                session.emit(Effect::Save(FILE_NAME.into(), self.text.clone()));
            }
            Edit::StartFrom(sample) => requests.send(Request::Sample(*sample), session),
            Edit::PutBack => {
                if let Some(text) = self.replaced.pop() {
                    // What it replaces goes behind the others, so that pressing again goes round.
                    if self.is_changed() {
                        self.replaced.insert(0, mem::take(&mut self.text));
                    }
                    self.show(text);
                    self.safe.clear();
                }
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
            requests.send(Request::SetVoice(Voice::Custom(self.text.clone())), session);
        }
    }

    /// Takes the worker's reply to one of the editor's requests.
    pub fn hear(&mut self, request: Request, reply: Reply) {
        match (request, reply) {
            (Request::Sample(_), Reply::Script(text)) => {
                // The first comes unasked, so it must not replace what has been typed meanwhile.
                let was_asked_for = mem::replace(&mut self.has_example, true);
                if was_asked_for || self.text.is_empty() {
                    self.replace(text);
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
    pub fn opened(&mut self, name: &str, text: &Result<String, String>) {
        match text {
            Ok(text) => {
                self.replace(text.clone());
                self.note = Some(Ok(words::opened(name)));
            }
            Err(why) => self.note = Some(Err(words::not_opened(name, why))),
        }
    }

    /// Shows a text that is safe to lose, and keeps the old one if that is not.
    fn replace(&mut self, text: String) {
        if self.is_changed() {
            self.replaced.push(mem::take(&mut self.text));
        }
        self.safe.clone_from(&text);
        self.show(text);
    }

    fn show(&mut self, text: String) {
        (self.text, self.note, self.keystrokes, self.is_check_asked) = (text, None, 0, false);
    }

    fn is_changed(&self) -> bool {
        self.text != self.safe
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.is_changed() || !self.replaced.is_empty()
    }

    pub fn wait(&self) -> Option<Wait> {
        (self.keystrokes > 0).then_some(Wait { millis: CHECK_MILLIS, occasion: self.keystrokes })
    }

    pub const fn wake(&mut self) {
        self.keystrokes = 0;
    }
}
