//! Eliza as the page's worker runs her. Each [`Request`] gets exactly one [`Reply`], in order.
//!
//! ```
//! use parlour_eliza::service::{Reply, Request, Service};
//!
//! let reply = Service::default().answer(Request::Check("(HELLO)".into()));
//! assert_eq!(reply, Reply::Faults(Vec::new()));
//! ```

use parlour_engine::record::Record;
use serde::{Deserialize, Serialize};

use crate::{
    interpreter::{Script, ScriptError, TooLong},
    talk::{CLASSIC_SCRIPT, Companion, EXAMPLE_SCRIPT, Happening, Situation, Utterance, Voice},
};

/// Something for her to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Begin a conversation, and greet the player.
    Start {
        /// Decides her remarks.
        seed: u32,
        /// Her voice.
        voice: Voice,
    },
    /// Go on in this voice, and greet the player in it.
    SetVoice(Voice),
    /// Reply to this line.
    Answer(String, Box<Situation>),
    /// Remark on what has happened in this game, or let it pass.
    Remark(Happening, Box<Record>),
    /// List the faults of this script.
    Check(String),
    /// Reply to a line from a script, apart from the conversation. A blank line gets the greeting.
    Try {
        /// The script's text. For as long as it is the same, its replies take their turns.
        script: String,
        /// What is said to it.
        line: String,
    },
    /// Give the text of this script.
    Sample(Sample),
}

/// A script that comes with Parlour, for someone to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sample {
    /// A small one, with comments.
    Example,
    /// That of [`Voice::Classic`].
    Classic,
}

/// What came of a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// She says this.
    Said(Utterance),
    /// She says nothing.
    Silent,
    /// The line is too long to be answered.
    TooLong,
    /// The script's faults. A script that has any is neither spoken from nor tried.
    Faults(Vec<ScriptFault>),
    /// The text of a [`Sample`].
    Script(String),
}

/// A [`ScriptError`], as the editor lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptFault {
    /// Its line, counted from 1.
    pub line: usize,
    /// What is wrong, and where.
    pub message: String,
}

/// The conversation, and the trial of a script beside it.
#[derive(Default)]
pub struct Service {
    eliza: Option<Companion>,
    /// The script last tried, and the conversation with it.
    trial: Option<(String, Companion)>,
}

impl Service {
    /// Does what is asked.
    pub fn answer(&mut self, request: Request) -> Reply {
        self.try_answer(request).unwrap_or_else(|errors| {
            let fault = |it: &ScriptError| ScriptFault { line: it.line(), message: it.to_string() };
            Reply::Faults(errors.iter().map(fault).collect())
        })
    }

    fn try_answer(&mut self, request: Request) -> Result<Reply, Vec<ScriptError>> {
        Ok(match request {
            Request::Start { seed, voice } => {
                self.eliza = Some(Companion::new(seed.into()));
                return self.try_answer(Request::SetVoice(voice));
            }
            Request::SetVoice(voice) => {
                self.eliza().set_voice(&voice)?;
                Reply::Said(self.eliza().greeting())
            }
            Request::Answer(line, situation) => match self.eliza().reply(&line, Some(&situation)) {
                Ok(said) => said.map_or(Reply::Silent, Reply::Said),
                Err(TooLong) => Reply::TooLong,
            },
            Request::Remark(happening, record) => {
                self.eliza().remark(happening, &record).map_or(Reply::Silent, Reply::Said)
            }
            Request::Check(script) => Reply::Faults(Script::check(&script).map(|_| Vec::new())?),
            Request::Try { script, line } => {
                let eliza = self.trial(script)?;
                match eliza.reply(&line, None) {
                    Ok(said) => Reply::Said(said.unwrap_or_else(|| eliza.greeting())),
                    Err(TooLong) => Reply::TooLong,
                }
            }
            Request::Sample(Sample::Example) => Reply::Script(EXAMPLE_SCRIPT.into()),
            Request::Sample(Sample::Classic) => Reply::Script(CLASSIC_SCRIPT.into()),
        })
    }

    fn eliza(&mut self) -> &mut Companion {
        self.eliza.get_or_insert_with(|| Companion::new(0))
    }

    fn trial(&mut self, script: String) -> Result<&mut Companion, Vec<ScriptError>> {
        let trial = match self.trial.take() {
            Some(trial) if trial.0 == script => trial,
            _ => {
                let mut eliza = Companion::new(0);
                eliza.set_voice(&Voice::Custom(script.clone()))?;
                (script, eliza)
            }
        };
        Ok(&mut self.trial.insert(trial).1)
    }
}
