//! From a line as it was typed to words that she can recognise.
//!
//! A word's key has no capitals, apostrophes or marks round it, and short forms are spelt out, so
//! none of those can change how a line is understood. Its spelling is kept for echoes.

use super::{
    phrase::{among, end_of},
    respell::{is_letter, key, respell},
    token::Token,
};
use crate::interpreter::Mark;

/// Words that add nothing at either end of a clause. They become clauses of their own.
const ASIDES: &str = "lol|lmao|haha|hehe|omg|ugh|hmm|um|ah|oh|ok|okay|hi|hey|hello|bro|bruh|dude|\
    please|tho|though|btw|tbh|rn|eliza|yeah|nah|wow|yay";
/// Words that only introduce a clause.
const OPENERS: &str = "and|so|well|yes|no|sorry|also|actually|anyway|wait|now|then";
/// Where a new sentence starts, for people who type no stops.
const NEW_SENTENCE: &str = "and|so|or i|you|he|she|it|they|we|now|then ~,because !of,\
    can|do|are|did|will we|you,can i ~";

/// A line that is not blank.
pub(super) struct TypedLine {
    pub tokens: Vec<Token>,
    pub has_question_mark: bool,
}

impl TypedLine {
    pub fn read(text: &str) -> Option<Self> {
        let unseen = |c: char| c.is_whitespace() || c.is_control() || is_invisible(c);
        if text.chars().all(unseen) {
            return None;
        }
        let mut tokens = split(text);
        if is_shouted(&tokens) {
            tokens.iter_mut().for_each(|token| lower(&mut token.spelling));
        }
        respell(&mut tokens);
        divide(&mut tokens);
        Some(Self { has_question_mark: text.contains(['?', '？']), tokens })
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Token]> {
        self.tokens.chunk_by(|_, next| !next.opens_clause)
    }
}

/// Soft hyphens, zero-width spaces and the controls of text direction, but not the joiners.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn split(text: &str) -> Vec<Token> {
    let chars: Vec<char> = text.chars().filter(|&c| !is_invisible(c)).chain([' ']).collect();
    let (mut tokens, mut typed, mut opens_clause) = (Vec::new(), String::new(), true);
    for (at, &c) in chars.iter().enumerate() {
        let next = *chars.get(at + 1).unwrap_or(&' ');
        let in_number = typed.ends_with(|c: char| c.is_ascii_digit()) && next.is_ascii_digit();
        let in_face = typed.is_empty() && matches!((c, next), (':' | ';', ')' | '(' | 'D' | 'P'));
        let in_title = c == '.' && among(&key(&typed), "mr|mrs|ms|dr");
        let as_letter = c == '!' && next.is_ascii_alphabetic() && among(&key(&typed), "sh|b|d|p");
        // Keyboards have no dash, so people type a hyphen alone, or two.
        let before = *chars.get(at.wrapping_sub(1)).unwrap_or(&' ');
        let is_dash = c == '-'
            && (before == '-' || next == '-' || before.is_whitespace() && next.is_whitespace());
        match if is_dash { Some(Mark::EndsClause) } else { Mark::at(&chars, at) } {
            Some(Mark::EndsClause) if in_number || in_face || in_title || as_letter => {
                typed.push(c)
            }
            None => {
                typed.push(if matches!(c, '’' | '‘' | 'ʼ' | '`' | '´') { '\'' } else { c })
            }
            Some(mark) => {
                let key = key(&typed);
                let stray = |c| matches!(c, '~' | '^' | '_') || c == ')' && !text.contains('(');
                let spelling = typed.trim_end_matches(stray).to_owned();
                typed.clear();
                if key == "but" {
                    opens_clause = true;
                } else if !key.is_empty() {
                    tokens.push(Token { key, spelling, opens_clause });
                    opens_clause = false;
                }
                opens_clause |= mark == Mark::EndsClause;
            }
        }
    }
    tokens
}

/// Whether the line is all in capitals, which then say nothing about names.
fn is_shouted(tokens: &[Token]) -> bool {
    !tokens.iter().any(|token| token.spelling.contains(|c: char| c.is_ascii_lowercase()))
}

/// Lowers a word in the Western alphabet, and leaves any other as it is.
fn lower(word: &mut String) {
    if word.chars().all(|c| c <= 'ÿ' || !is_letter(c)) {
        let capital = |c| matches!(c, 'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ');
        *word = word.chars().map(|c| if capital(c) { (c as u8 + 32).into() } else { c }).collect();
    }
}

/// Starts the clauses that punctuation did not.
fn divide(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        let before = &tokens[at - 1];
        let after_opener = before.opens_clause
            && (among(&before.key, ASIDES) && !among(&tokens[at].key, "no|dear|there")
                || among(&before.key, OPENERS)
                    && end_of(tokens, at, "i|you|my|it|that|this|what|who|whose|how|why")
                        .is_some());
        let in_question = tokens[at.saturating_sub(4)..at]
            .iter()
            .any(|token| among(&token.key, "what|why|how|where|when|who|which|whose"));
        let closing = among(&tokens[at].key, ASIDES)
            && tokens.get(at + 1).is_none_or(|next| next.opens_clause)
            && !among(&before.key, "am|is|are|you|not|be|feel|say|said|called|my|a|the");
        tokens[at].opens_clause |=
            after_opener || closing || !in_question && end_of(tokens, at, NEW_SENTENCE).is_some();
    }
}
