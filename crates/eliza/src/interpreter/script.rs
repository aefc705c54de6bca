//! A script that has been read and checked.

use std::rc::Rc;

use super::input::Word;

/// The name of the entry that replies when nothing else does. No typed word is equal to it.
pub(super) const NONE: &str = "(NONE)";

/// A word as it is compared.
pub(super) type Key = Rc<str>;

/// Keywords and their rules. Every link leads to rules, and every part that is named exists.
pub struct Script {
    pub(super) greeting: String,
    /// Sorted by key.
    pub(super) entries: Vec<Entry>,
    pub(super) memory: Option<Memory>,
    /// The number of rules in all the entries.
    pub(super) rules: usize,
}

/// All that a script says of one word. With rules, the word is a keyword.
pub(super) struct Entry {
    pub key: Key,
    pub line: usize,
    pub substitute: Option<Key>,
    pub rank: usize,
    pub tags: Vec<Key>,
    pub rules: Vec<Rule>,
}

pub(super) struct Rule {
    /// Its place among all the script's rules.
    pub number: usize,
    pub line: usize,
    pub pattern: Vec<Element>,
    /// Never empty.
    pub actions: Vec<Action>,
}

pub(super) enum Element {
    /// `0`
    Any,
    /// `n`
    Exactly(usize),
    /// A literal, or `(*A B)`.
    OneOf(Vec<Key>),
    /// `(/TAG)`
    Tagged(Vec<Key>),
}

pub(super) enum Action {
    Say(Vec<Piece>),
    /// `(=KEY)`, or with a rewriting `(PRE (…) (=KEY))`.
    Jump(Option<Vec<Piece>>, Key),
    NewKey,
}

pub(super) enum Piece {
    Word(Word),
    /// The words that this element of the pattern matched, counted from 0.
    Part(usize),
}

pub(super) struct Memory {
    pub keyword: Key,
    pub line: usize,
    /// Four patterns, each with its reply.
    pub templates: Vec<(Vec<Element>, Vec<Piece>)>,
}

impl Script {
    /// The rank of `key`, if it is a keyword.
    pub(crate) fn rank(&self, key: &str) -> Option<usize> {
        self.keyword(key).map(|entry| entry.rank)
    }

    pub(super) fn entry(&self, key: &str) -> Option<&Entry> {
        let found = self.entries.binary_search_by(|entry| (*entry.key).cmp(key));
        self.entries.get(found.ok()?)
    }

    pub(super) fn keyword(&self, key: &str) -> Option<&Entry> {
        self.entry(key).filter(|entry| !entry.rules.is_empty())
    }
}
