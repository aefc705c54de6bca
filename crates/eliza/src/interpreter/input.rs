//! From a typed line to clauses of words.

use std::{fmt, rc::Rc};

use unicode_normalization::UnicodeNormalization;

/// The length of the longest line that is answered, in characters.
pub const LONGEST_LINE: usize = 1000;

/// The refusal of a line of more than [`LONGEST_LINE`] characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

impl TooLong {
    /// Refuses `line`, if it is too long.
    pub fn check(line: &str) -> Result<(), Self> {
        line.chars().nth(LONGEST_LINE).map_or(Ok(()), |_| Err(Self))
    }
}

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("That message is too long: please keep it to 1,000 characters.")
    }
}

impl std::error::Error for TooLong {}

/// A word of a line or of a reply.
#[derive(Clone, Debug)]
pub(crate) struct Word {
    /// What keywords and patterns see. Substitution changes it.
    pub key: Rc<str>,
    /// What a reply shows in place of the key. Substitution leaves it alone.
    pub spelling: Option<Rc<str>>,
    /// A tag that the word has by its form, beside those that DLIST gives it.
    pub tag: Option<Rc<str>>,
}

impl Word {
    pub fn new(key: impl Into<Rc<str>>) -> Self {
        Self { key: key.into(), spelling: None, tag: None }
    }

    pub fn shown(&self) -> &str {
        self.spelling.as_ref().unwrap_or(&self.key)
    }
}

/// What a character that is not part of a word does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    EndsWord,
    EndsClause,
}

impl Mark {
    /// The part that `chars[at]` plays, which for ‘ depends on what is before it.
    pub fn at(chars: &[char], at: usize) -> Option<Self> {
        let before = *chars.get(at.wrapping_sub(1)).unwrap_or(&' ');
        match chars[at] {
            '.' | ',' | '?' | '!' | ':' | ';' | '…' | '‒'..='―' | '¿' | '¡' => {
                Some(Self::EndsClause)
            }
            '。' | '、' | '，' | '？' | '！' => Some(Self::EndsClause),
            '‘' if before.is_ascii_alphabetic() => None,
            '"' | '‘' | '‚' | '“'..='‟' | '«' | '»' | '‹' | '›' => {
                Some(Self::EndsWord)
            }
            '\u{feff}' | '\u{200b}' => Some(Self::EndsWord),
            c => (c.is_whitespace() || c.is_control()).then_some(Self::EndsWord),
        }
    }
}

/// The key of a word: in capitals, with accents composed and straight apostrophes.
pub(super) fn upper_case(word: &str) -> String {
    word.to_uppercase().nfc().collect::<String>().replace(['’', '‘', 'ʼ'], "'")
}

/// The clauses of `line`. There is at least one, and any may be empty.
pub(super) fn clauses(line: &str) -> Vec<Vec<Word>> {
    let chars: Vec<char> = line.chars().chain([' ']).collect();
    let (mut clauses, mut clause, mut typed) = (Vec::new(), Vec::new(), String::new());
    for (at, &c) in chars.iter().enumerate() {
        let Some(mark) = Mark::at(&chars, at) else {
            typed.push(c);
            continue;
        };
        let key = upper_case(&std::mem::take(&mut typed));
        let but = key == "BUT";
        if !but && !key.is_empty() {
            clause.push(Word::new(key));
        }
        if but || mark == Mark::EndsClause {
            clauses.push(std::mem::take(&mut clause));
        }
    }
    clauses.push(clause);
    clauses
}
