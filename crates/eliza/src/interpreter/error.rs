//! Why a script was refused.

use std::fmt;

use parlour_engine::text::quoted;

/// A fault in a script, with its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptError {
    /// Counted from 1. A fault of the whole file is on line 1.
    pub(super) line: usize,
    pub(super) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    TooLarge,
    TooDeep,
    Unclosed,
    Unopened,
    /// What should have stood here.
    Expected(&'static str),
    Repeated(String),
    NoSuchKeyword(String),
    NoSuchPart(String, usize),
    /// A part's number with a mark against it: the word as written, and as it should be.
    StuckPart(String, String),
}

impl Cause {
    pub(super) fn at(self, line: usize) -> ScriptError {
        ScriptError { line, cause: self }
    }
}

impl ScriptError {
    /// The line of the fault, counted from 1.
    pub const fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cause != Cause::TooLarge {
            write!(f, "line {}: ", self.line)?;
        }
        match &self.cause {
            Cause::TooLarge => f.write_str("the script is too large: the limit is 1 MB"),
            Cause::TooDeep => f.write_str("brackets are nested more than 32 deep"),
            Cause::Unclosed => f.write_str("unbalanced brackets: a ( here is never closed"),
            Cause::Unopened => f.write_str("unbalanced brackets: a ) here closes nothing"),
            Cause::Expected(what) => write!(f, "expected {what}"),
            Cause::Repeated(name) => write!(f, "{} is defined twice", quoted(name)),
            Cause::NoSuchKeyword(name) => {
                write!(f, "a link to {}, which is not a keyword with rules", quoted(name))
            }
            Cause::NoSuchPart(part, parts) => {
                write!(f, "a reply names part {}, but its pattern has {parts}", quoted(part))
            }
            Cause::StuckPart(word, mended) => write!(
                f,
                "{} would be said as a number: to say that part of the pattern, put in a space, as {}",
                quoted(word),
                quoted(mended)
            ),
        }
    }
}

impl std::error::Error for ScriptError {}
