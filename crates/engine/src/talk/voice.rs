//! Runs her script on a tidied line, and sets the reply as a sentence.

use super::{Source, echo, tidy::Line};
use crate::eliza::{Conversation, Script, Word};

pub(super) const SCRIPT: &str = include_str!("parlour.script");

// Keywords of the script that no typed word can reach, since a key has no `@`.
const COARSE: &str = "@coarse";
const WORDLESS: &str = "@wordless";
const PUZZLED: &str = "@puzzled";
const FOREIGN: &str = "@foreign";
/// The fallback for questions, as NONE is for statements.
const STUMPED: &str = "@stumped";

pub(super) struct Voice(Conversation);

impl Voice {
    pub fn new() -> Self {
        let script = Script::parse_folded(SCRIPT, str::to_ascii_lowercase);
        // Not `expect`, which would bring every error's text into the applet.
        let Ok(script) = script else { unreachable!("her own script loads") };
        Self(Conversation::new(script))
    }

    pub fn greeting(&self) -> &str {
        self.0.greeting()
    }

    /// Her reply to the clause with the highest keyword, so that "No, I like cats" is about cats.
    pub fn reply(&mut self, line: &Line) -> (String, Source) {
        let (mut best, mut best_rank) = (None, None);
        for clause in line.clauses() {
            let rank = clause.iter().filter_map(|token| self.0.script().rank(&token.key)).max();
            if rank > best_rank {
                (best, best_rank) = (Some(clause), rank);
            }
        }
        let foreign = |key: &str| key.starts_with(|c| matches!(c, 'Ͱ'..='῿' | '぀'..='힣'));
        match best {
            Some(clause) => self.respond(echo::words(clause)),
            None if line.is_puzzled => self.cue(PUZZLED),
            None if line.tokens.is_empty() => self.cue(WORDLESS),
            None if line.tokens.iter().all(|token| foreign(&token.key)) => self.cue(FOREIGN),
            None => self.respond(Vec::new()),
        }
    }

    /// Her reply to coarse language.
    pub fn object(&mut self) -> (String, Source) {
        self.cue(COARSE)
    }

    fn cue(&mut self, keyword: &str) -> (String, Source) {
        self.respond(vec![Word { key: keyword.into(), spelling: None }])
    }

    fn respond(&mut self, clause: Vec<Word>) -> (String, Source) {
        let response = self.0.respond(vec![clause], echo::reads_well);
        let understood = response.keyword.is_some_and(|keyword| *keyword != *STUMPED);
        (sentence(&response.words), if understood { Source::Script } else { Source::Stock })
    }
}

/// Closes up the marks that follow a part's number, and gives each sentence its capital.
fn sentence(words: &[Word]) -> String {
    let mut text = String::new();
    for word in words.iter().map(Word::shown) {
        let opens = text.is_empty() || text.ends_with(['.', '?', '!']);
        if !text.is_empty() && !matches!(word, "." | "," | "?" | "!") {
            text.push(' ');
        }
        let start = text.len();
        text += word;
        if let Some(initial) = text.get_mut(start..=start).filter(|_| opens) {
            initial.make_ascii_uppercase();
        }
    }
    text
}
