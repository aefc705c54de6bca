//! From nested lists to a checked script.

use std::collections::BTreeSet;

use super::{
    error::{Cause, ScriptError},
    input::{Word, upper_case},
    lists::{self, Item, Node},
    numbers::{number, set_apart},
    script::{Action, Element, Entry, Key, Memory, NONE, Piece, Rule, Script},
};

type Loaded<T> = Result<T, ScriptError>;

const GREETING: &str = "a greeting first: plain words in brackets";
const ENTRY: &str = "a keyword and its rules in brackets";
const RULE: &str = "a rule: ((PATTERN) (REPLY) …) or (=KEYWORD)";
const CHOICE: &str = "(*WORD …) or (/TAG …) in a pattern";
const REPLY: &str = "a reply: plain words in brackets";
const LINK: &str = "a link: (=KEYWORD)";
const TAGS: &str = "tags after DLIST: (/TAG …)";
const MEMORY: &str = "MEMORY, a keyword and four of (PATTERN = REPLY)";

/// The size of the largest script, in bytes.
pub const LARGEST_SCRIPT: usize = 1 << 20;

impl Script {
    /// Reads a script.
    ///
    /// # Errors
    /// If it is too large or has a fault.
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        Self::check(text).map_err(first)
    }

    /// Reads a script, and goes on after a fault to find more.
    ///
    /// # Errors
    /// At least one: the first fault of each entry, by line. Unbalanced brackets hide all others.
    pub fn check(text: &str) -> Result<Self, Vec<ScriptError>> {
        Self::check_size(text.len()).map_err(|fault| vec![fault])?;
        script(text, upper_case)
    }

    /// Reads a script for a caller that makes its own [`Word`]s, with keys spelt by `fold`.
    pub(crate) fn parse_folded(text: &str, fold: fn(&str) -> String) -> Result<Self, ScriptError> {
        script(text, fold).map_err(first)
    }

    /// Refuses a script of so many bytes, if that is too many. A file can be asked about unread.
    pub fn check_size(bytes: usize) -> Result<(), ScriptError> {
        if bytes > LARGEST_SCRIPT { Err(Cause::TooLarge.at(1)) } else { Ok(()) }
    }
}

fn first(mut faults: Vec<ScriptError>) -> ScriptError {
    faults.swap_remove(0)
}

/// The script, or its faults by line.
fn script(text: &str, fold: fn(&str) -> String) -> Result<Script, Vec<ScriptError>> {
    let nodes = lists::read(text).map_err(|fault| vec![fault])?;
    let (opening, nodes) = nodes.split_first().ok_or(vec![Cause::Expected(GREETING).at(1)])?;
    let greeting = greeting(opening);
    let mut faults = Vec::from_iter(greeting.clone().err());

    let mut loader = Loader { fold, links: Vec::new(), rules: 0 };
    let (mut entries, mut memory) = (Vec::new(), None);
    // A link to a faulty entry is no second fault.
    let mut faulty = BTreeSet::new();
    for node in nodes.iter().filter(|node| !node.is("START")) {
        match node.list(ENTRY) {
            Err(fault) => faults.push(fault),
            Ok([]) => {}
            Ok([name, ..]) if name.is("MEMORY") && memory.is_some() => {
                faults.push(Cause::Repeated("MEMORY".into()).at(name.line));
            }
            Ok([name, rest @ ..]) if name.is("MEMORY") => {
                memory = loader.memory(name, rest).map_err(|fault| faults.push(fault)).ok();
            }
            Ok([name, rest @ ..]) => match loader.entry(name, rest) {
                Ok(entry) => entries.push(entry),
                Err(fault) => {
                    faults.push(fault);
                    faulty.extend(loader.name(name, ENTRY));
                }
            },
        }
    }

    entries.sort_by(|a, b| a.key.cmp(&b.key));
    for pair in entries.windows(2).filter(|pair| pair[0].key == pair[1].key) {
        faults.push(Cause::Repeated((*pair[1].key).into()).at(pair[1].line));
    }
    let greeting = greeting.unwrap_or_default();
    let script = Script { greeting, entries, memory, rules: loader.rules };
    for (key, line) in loader.links {
        if script.keyword(&key).is_none() && !faulty.contains(&key) {
            faults.push(Cause::NoSuchKeyword((*key).into()).at(line));
        }
    }
    faults.sort_by_key(ScriptError::line);
    if faults.is_empty() { Ok(script) } else { Err(faults) }
}

fn greeting(opening: &Node) -> Loaded<String> {
    let words = opening.list(GREETING)?.iter().map(|node| node.word(GREETING));
    Ok(words.collect::<Loaded<Vec<_>>>()?.join(" "))
}

struct Loader {
    fold: fn(&str) -> String,
    /// Every link and its line, to check once all the keywords are known.
    links: Vec<(Key, usize)>,
    rules: usize,
}

impl Loader {
    fn key(&self, word: &str) -> Key {
        (self.fold)(word).into()
    }

    fn name(&self, node: &Node, expected: &'static str) -> Loaded<Key> {
        Ok(if node.is("NONE") { NONE.into() } else { self.key(node.word(expected)?) })
    }

    fn target(&mut self, node: &Node, expected: &'static str) -> Loaded<Key> {
        let key = self.name(node, expected)?;
        self.links.push((key.clone(), node.line));
        Ok(key)
    }

    fn entry(&mut self, name: &Node, nodes: &[Node]) -> Loaded<Entry> {
        let mut entry = Entry {
            key: self.name(name, ENTRY)?,
            line: name.line,
            substitute: None,
            rank: 0,
            tags: Vec::new(),
            rules: Vec::new(),
        };
        let mut nodes = nodes.iter();
        while let Some(node) = nodes.next() {
            match node.item {
                Item::List(_) => entry.rules.push(self.rule(node)?),
                Item::Word("=") => {
                    let expected = "a substitute after =";
                    let word = nodes.next().ok_or(node.instead_of(expected))?.word(expected)?;
                    entry.substitute = Some(self.key(word));
                }
                Item::Word(_) if node.is("DLIST") => {
                    entry.tags.append(&mut self.marked(nodes.next().unwrap_or(node), '/', TAGS)?);
                }
                Item::Word(word) => {
                    let expected = "a rank, = SUBSTITUTE, DLIST or a rule after the keyword";
                    entry.rank = number(word).ok_or(node.instead_of(expected))?;
                }
            }
        }
        Ok(entry)
    }

    /// The words of `(*A B)` or `(/A B)`, whose mark may stand apart.
    fn marked(&self, node: &Node, mark: char, expected: &'static str) -> Loaded<Vec<Key>> {
        let mut keys = Vec::new();
        for (place, inner) in node.list(expected)?.iter().enumerate() {
            let word = inner.word(expected)?;
            match word.strip_prefix(mark) {
                None if place == 0 => return Err(inner.instead_of(expected)),
                Some("") => {}
                bare => keys.push(self.key(bare.unwrap_or(word))),
            }
        }
        if keys.is_empty() { Err(node.instead_of(expected)) } else { Ok(keys) }
    }

    fn rule(&mut self, node: &Node) -> Loaded<Rule> {
        let (pattern, replies) = match node.list(RULE)? {
            // A link for the whole keyword is a rule that matches everything.
            [first, ..] if first.is("=") => (vec![Element::Any], std::slice::from_ref(node)),
            [pattern, replies @ ..] if !replies.is_empty() => {
                (self.pattern(pattern.list(RULE)?)?, replies)
            }
            _ => return Err(node.instead_of(RULE)),
        };
        let mut actions = Vec::new();
        for reply in replies {
            actions.push(self.action(reply, pattern.len())?);
        }
        self.rules += 1;
        Ok(Rule { number: self.rules - 1, line: node.line, pattern, actions })
    }

    fn pattern(&self, nodes: &[Node]) -> Loaded<Vec<Element>> {
        let mut pattern = Vec::new();
        for node in nodes {
            pattern.push(match node.item {
                Item::Word(word) => match number(word) {
                    Some(0) => Element::Any,
                    Some(count) => Element::Exactly(count),
                    None => Element::OneOf(vec![self.key(word)]),
                },
                Item::List(_) => match self.marked(node, '*', CHOICE) {
                    Ok(words) => Element::OneOf(words),
                    Err(_) => Element::Tagged(self.marked(node, '/', CHOICE)?),
                },
            });
        }
        Ok(pattern)
    }

    fn action(&mut self, node: &Node, parts: usize) -> Loaded<Action> {
        Ok(match node.list(REPLY)? {
            [] => return Err(node.instead_of(REPLY)),
            [only] if only.is("NEWKEY") => Action::NewKey,
            [first, ..] if first.is("=") => Action::Jump(None, self.link(node)?),
            [first, Node { item: Item::List(text), .. }, link] if first.is("PRE") => {
                let mut pieces = self.pieces(text, parts)?;
                // Rewritten text counts as typed, so it is echoed as typed words are.
                for piece in &mut pieces {
                    if let Piece::Word(word) = piece {
                        word.spelling = None;
                    }
                }
                Action::Jump(Some(pieces), self.link(link)?)
            }
            words => Action::Say(self.pieces(words, parts)?),
        })
    }

    fn link(&mut self, node: &Node) -> Loaded<Key> {
        match node.list(LINK)? {
            [equals, target] if equals.is("=") => self.target(target, LINK),
            _ => Err(node.instead_of(LINK)),
        }
    }

    fn pieces(&self, nodes: &[Node], parts: usize) -> Loaded<Vec<Piece>> {
        let mut pieces = Vec::new();
        for node in nodes {
            let word = node.word(REPLY)?;
            if let Some(mended) = set_apart(word, parts) {
                return Err(Cause::StuckPart(word.into(), mended).at(node.line));
            }
            pieces.push(match number(word) {
                Some(part) if (1..=parts).contains(&part) => Piece::Part(part - 1),
                Some(_) => return Err(Cause::NoSuchPart(word.into(), parts).at(node.line)),
                None => {
                    Piece::Word(Word { spelling: Some(word.into()), ..Word::new(self.key(word)) })
                }
            });
        }
        Ok(pieces)
    }

    fn memory(&mut self, name: &Node, nodes: &[Node]) -> Loaded<Memory> {
        let [keyword, _, _, _, _] = nodes else { return Err(name.instead_of(MEMORY)) };
        let mut memory = Memory {
            keyword: self.target(keyword, MEMORY)?,
            line: name.line,
            templates: Vec::new(),
        };
        for node in &nodes[1..] {
            let words = node.list(MEMORY)?;
            let equals = words.iter().position(|word| word.is("="));
            let (pattern, reply) = words.split_at(equals.ok_or(node.instead_of(MEMORY))?);
            let template = (self.pattern(pattern)?, self.pieces(&reply[1..], pattern.len())?);
            memory.templates.push(template);
        }
        Ok(memory)
    }
}
