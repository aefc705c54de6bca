//! A question that she has recognised, and her answer to it.

use crate::talk::{situation::Situation, token::Token};

pub struct Answer {
    pub text: String,
    /// Whether it helps with the game.
    pub is_help: bool,
    /// Whether such a question can get help for an answer. This never depends on who is ahead,
    /// or the warning would give that away.
    pub needs_warning: bool,
}

impl Answer {
    pub const fn help(text: String) -> Self {
        Self { text, is_help: true, needs_warning: true }
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, is_help: false, needs_warning: false }
    }
}

/// A question that has been recognised.
pub struct Question<'a> {
    pub words: &'a [Token],
    pub now: &'a Situation,
    /// The number of earlier questions, by which the wording varies.
    pub asked: usize,
}

impl Question<'_> {
    /// One of two wordings, which take turns.
    pub fn either(&self, wordings: [&'static str; 2]) -> &'static str {
        wordings[self.asked % 2]
    }
}

/// "a", "a or b", "a, b or c".
pub fn alternatives(items: &[impl AsRef<str>]) -> String {
    listed(items, |rest, last| format!("{rest} or {last}"))
}

/// "a", "a and b", "a, b and c".
pub fn all_of(items: &[impl AsRef<str>]) -> String {
    listed(items, |rest, last| format!("{rest} and {last}"))
}

fn listed(items: &[impl AsRef<str>], end: fn(&str, &str) -> String) -> String {
    let items: Vec<_> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => end(&rest.join(", "), last),
        _ => items.concat(),
    }
}
