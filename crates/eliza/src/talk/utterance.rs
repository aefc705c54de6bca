//! A line of hers, with the reason for it.

use serde::{Deserialize, Serialize};

use super::questions::Candidate;
use crate::interpreter::trace::Trace;

/// What each of her lines starts with.
pub const PREFIX: &str = ">> ";
/// A line that accepts her warning about help, and so gets the answer.
pub const TELL_ME: &str = "Tell me anyway";

/// Something that she says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Utterance {
    /// Her words, without [`PREFIX`].
    pub text: String,
    /// How she came to them, as it was recorded at the time.
    pub reason: Reason,
    /// Whether it helps with the game, which must then be marked as one with help.
    pub is_help: bool,
    /// Whether it only says that the answer would count as help. [`TELL_ME`] then gets the answer.
    pub warns: bool,
}

/// How she came to say something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It is her script's opening line.
    Greeting,
    /// Something happened in the game.
    Remark,
    /// The line speaks of harm.
    Harm,
    /// An earlier line spoke of harm, and her script would be flippant.
    AfterHarm,
    /// The line has a coarse word.
    Coarse,
    /// The line is a question about the game. These topics scored, and the first was answered.
    Topic(Vec<Candidate>),
    /// The line is about the game, and no topic scored enough. These were offered.
    Unrecognised(Vec<Candidate>),
    /// Her script replied.
    Script(Trace),
}

impl Utterance {
    pub(super) fn new(text: impl Into<String>, reason: Reason) -> Self {
        Self { text: text.into(), reason, is_help: false, warns: false }
    }

    /// The line as a transcript has it.
    pub fn spoken(&self) -> String {
        format!("{PREFIX}{}", self.text)
    }
}
