//! How a reply was made, written down by the interpreter as it makes it.

use serde::{Deserialize, Serialize};

use super::{
    input::Word,
    script::{Action, Element, Entry, Key, NONE, Piece},
};

/// Links can loop, so a trace keeps its first steps and its last.
const MOST_STEPS: usize = 12;

/// All that led to one reply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    /// The clause that was kept, after substitution.
    pub clause: String,
    /// Its keywords, from the top of the stack down.
    pub stack: Vec<Keyword>,
    /// The keywords that were tried, in order. Unless the reply is built in, the last gave it.
    pub steps: Vec<Step>,
    /// Steps that were left out before the last.
    pub omitted: usize,
    /// What kind of reply it was.
    pub origin: Origin,
}

/// Where a reply came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// A keyword's rule.
    Keyword,
    /// A memory. The one step is that which made it, from an earlier line.
    Memory,
    /// The NONE entry, or a keyword that it led to.
    None,
    /// One of the interpreter's own lines.
    #[default]
    BuiltIn,
}

/// A word that has rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keyword {
    /// In capitals.
    pub word: String,
    /// The higher, the sooner it is tried.
    pub rank: usize,
}

/// One keyword's try at the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The keyword.
    pub keyword: Keyword,
    /// The first of its patterns to match, if any did.
    pub matched: Option<Match>,
}

/// A pattern that matched, and what was done next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// The pattern's line in the script.
    pub line: usize,
    /// Each element of the pattern, as a script writes it, and the words that it took.
    pub parts: Vec<(String, String)>,
    /// The template whose turn it was.
    pub template: Template,
}

/// What a rule does with the parts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Template {
    /// Say this, with each number replaced by that part.
    Say(String),
    /// Go to another keyword.
    Link {
        /// What the text is first rewritten as, by PRE.
        rewriting: Option<String>,
        /// The keyword.
        target: String,
    },
    /// Take the next keyword off the stack.
    NewKey,
}

impl Trace {
    pub(super) fn add(&mut self, entry: &Entry, matched: Option<Match>) {
        if self.steps.len() == MOST_STEPS {
            self.steps.pop();
            self.omitted += 1;
        }
        self.steps.push(Step { keyword: Keyword::of(entry), matched });
    }
}

impl Keyword {
    pub(super) fn of(entry: &Entry) -> Self {
        Self { word: name(&entry.key), rank: entry.rank }
    }
}

impl Match {
    pub(super) fn of(
        line: usize,
        pattern: &[Element],
        parts: &[&[Word]],
        template: Template,
    ) -> Self {
        let parts =
            pattern.iter().zip(parts).map(|(element, words)| (written(element), text(words)));
        Self { line, parts: parts.collect(), template }
    }
}

impl Template {
    pub(super) fn of(action: Option<&Action>) -> Self {
        match action {
            Some(Action::Say(pieces)) => Self::say(pieces),
            Some(Action::Jump(pieces, target)) => {
                Self::Link { rewriting: pieces.as_deref().map(template), target: name(target) }
            }
            Some(Action::NewKey) | None => Self::NewKey,
        }
    }

    pub(super) fn say(pieces: &[Piece]) -> Self {
        Self::Say(template(pieces))
    }
}

/// Words as a reply would show them.
pub(super) fn text(words: &[Word]) -> String {
    words.iter().map(Word::shown).collect::<Vec<_>>().join(" ")
}

fn name(key: &str) -> String {
    if key == NONE { "NONE".into() } else { key.to_uppercase() }
}

fn written(element: &Element) -> String {
    let list = |keys: &[Key]| keys.join(" ").to_uppercase();
    match element {
        Element::Any => "0".into(),
        Element::Exactly(count) => count.to_string(),
        Element::OneOf(keys) if keys.len() == 1 => list(keys),
        Element::OneOf(keys) => format!("(* {})", list(keys)),
        Element::Tagged(tags) => format!("(/{})", list(tags)),
    }
}

fn template(pieces: &[Piece]) -> String {
    let written = |piece: &Piece| match piece {
        Piece::Word(word) => word.shown().to_owned(),
        Piece::Part(part) => (part + 1).to_string(),
    };
    pieces.iter().map(written).collect::<Vec<_>>().join(" ")
}
