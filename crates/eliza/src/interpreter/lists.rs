//! From a script's text to nested lists of words, each with its line.

use parlour_engine::text::ends_line;

use super::error::{Cause, ScriptError};

const DEEPEST: usize = 32;

pub(super) struct Node<'a> {
    pub line: usize,
    pub item: Item<'a>,
}

pub(super) enum Item<'a> {
    Word(&'a str),
    List(Vec<Node<'a>>),
}

impl<'a> Node<'a> {
    /// Whether this is the word `name`, in either case.
    pub fn is(&self, name: &str) -> bool {
        matches!(self.item, Item::Word(word) if word.eq_ignore_ascii_case(name))
    }

    pub fn word(&self, expected: &'static str) -> Result<&'a str, ScriptError> {
        match self.item {
            Item::Word(word) => Ok(word),
            Item::List(_) => Err(self.instead_of(expected)),
        }
    }

    pub fn list(&self, expected: &'static str) -> Result<&[Self], ScriptError> {
        match &self.item {
            Item::List(nodes) => Ok(nodes),
            Item::Word(_) => Err(self.instead_of(expected)),
        }
    }

    pub fn instead_of(&self, expected: &'static str) -> ScriptError {
        Cause::Expected(expected).at(self.line)
    }
}

/// Lines that end in LF, CRLF, a bare CR or one of Unicode's line ends.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(ends_line).flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// The top-level words and lists of `text`.
pub(super) fn read(text: &str) -> Result<Vec<Node<'_>>, ScriptError> {
    let blank =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}');
    let mut nodes = Vec::new();
    // For each bracket still open: its line, and the nodes that came before it.
    let mut open = Vec::new();
    for (line, mut rest) in (1..).zip(lines(text)) {
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            match first {
                ';' => break,
                '(' if open.len() == DEEPEST => return Err(Cause::TooDeep.at(line)),
                '(' => open.push((line, std::mem::take(&mut nodes))),
                ')' => {
                    let (line, outer) = open.pop().ok_or(Cause::Unopened.at(line))?;
                    let item = Item::List(std::mem::replace(&mut nodes, outer));
                    nodes.push(Node { line, item });
                }
                '=' => nodes.push(Node { line, item: Item::Word("=") }),
                _ if blank(first) => {}
                _ => {
                    let ends = |c| blank(c) || matches!(c, '(' | ')' | '=' | ';');
                    length = rest.find(ends).unwrap_or(rest.len());
                    nodes.push(Node { line, item: Item::Word(&rest[..length]) });
                }
            }
            rest = &rest[length..];
        }
    }
    open.last().map_or(Ok(nodes), |&(line, _)| Err(Cause::Unclosed.at(line)))
}
