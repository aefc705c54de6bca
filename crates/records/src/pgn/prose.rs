//! Telling a line of moves, slips and all, from a title.
//!
//! A doubt goes to moves: a title taken for moves is an error that someone sees, while moves taken
//! for a title are lost in silence.

use super::token::Token;
use crate::{
    pente::centre_of,
    steps::{ORIGIN, steps},
};

/// Words that name a game on the same board with other rules.
const OTHER_GAMES: [&str; 16] = [
    "Swap2-Keryo",
    "Keryo-Pente",
    "KeryoPente",
    "Keryo",
    "Gomoku",
    "Go-moku",
    "Renju",
    "Ninuki",
    "Connect6",
    "Boat-Pente",
    "Poof-Pente",
    "Swap2-Pente",
    "D-Pente",
    "DK-Pente",
    "G-Pente",
    "O-Pente",
];

/// Where a line stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineContext {
    /// No game's moves are under way.
    BetweenGames,
    /// After moves that no result has ended, and a blank line or a title.
    AfterGap,
    /// Straight after such moves.
    AmongMoves,
}

/// Whether a word is a point or a near miss: `K1O`, `KIO`, `I5`, `KK10`, `10K`, `K10L9`.
pub fn is_movelike(word: &str) -> bool {
    match word.as_bytes() {
        [b'K' | b'k' | b'L' | b'l', b'I' | b'l', b'O' | b'o' | b'I' | b'l'] => true,
        [b'0'..=b'9', ..] if ["st", "nd", "rd", "th"].iter().any(|end| word.ends_with(end)) => {
            false
        }
        _ if word.chars().nth(4).is_some() => {
            word.get(..3).and_then(centre_of).is_some() || steps(word).is_some()
        }
        _ if word == ORIGIN => true,
        _ => word.contains(char::is_numeric) && word.contains(char::is_alphabetic),
    }
}

pub fn words<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> + Clone {
    tokens.iter().filter_map(|token| if let Token::Word(word) = token { Some(*word) } else { None })
}

fn has_two_moves_running(tokens: &[Token<'_>]) -> bool {
    words(tokens).zip(words(tokens).skip(1)).any(|(a, b)| is_movelike(a) && is_movelike(b))
}

/// Whether tokens with no header among them are meant as moves.
pub fn is_moves(tokens: &[Token<'_>], context: LineContext) -> bool {
    let Some(first) = words(tokens).next() else {
        let has_result = tokens.iter().any(|token| matches!(token, Token::Result(_)));
        return has_result || context == LineContext::AmongMoves;
    };
    let is_numbered = matches!(tokens[0], Token::MoveNumber(number) if number.dots > 0);
    let could_be_a_slip = |word: &str| word.len() <= 3 && word.contains(char::is_alphanumeric);
    let is_terse = words(tokens).all(|word| is_movelike(word) || could_be_a_slip(word))
        && (words(tokens).count() <= 2 || words(tokens).any(is_movelike));
    let is_last_move =
        matches!(tokens, [Token::Word(_), Token::Result(result)] if result.contains('-'));
    has_two_moves_running(tokens)
        || words(tokens).all(is_movelike)
        || (is_numbered && (is_terse || is_movelike(first)))
        || match context {
            LineContext::BetweenGames => is_terse && centre_of(first).is_some(),
            LineContext::AfterGap => is_movelike(first),
            LineContext::AmongMoves => {
                is_numbered || is_terse || is_last_move || words(tokens).any(is_movelike)
            }
        }
}

/// How many tokens are a label before a game's first move, as in `Game 3: K10 L9`.
pub fn label(tokens: &[Token<'_>]) -> usize {
    let start = tokens.iter().position(|t| matches!(t, Token::Word(w) if centre_of(w).is_some()));
    let before = &tokens[..start.unwrap_or(0)];
    match before.iter().rposition(|&token| token == Token::Colon) {
        Some(colon)
            if words(&before[colon..]).next().is_none()
                && words(before).any(|word| !is_movelike(word))
                && !has_two_moves_running(before) =>
        {
            colon + 1
        }
        _ => 0,
    }
}

/// The game that a title or a note names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedGame {
    Pente,
    Other(&'static str),
}

/// Finds a game's name, written with a hyphen or a space. Any other game outranks Pente.
pub fn named(text: &str) -> Option<NamedGame> {
    let (mut found, mut before) = (None, "");
    let is_gap = |c: char| !c.is_ascii_alphanumeric();
    for part in text.split_inclusive(is_gap) {
        let word = part.trim_end_matches(is_gap);
        let is_named = |name: &&str| match name.split_once('-') {
            Some((a, b)) => a.eq_ignore_ascii_case(before) && b.eq_ignore_ascii_case(word),
            None => name.eq_ignore_ascii_case(word),
        };
        // Moves are shorter than any name, and are most of what comes here.
        if word.len() > 3 {
            if let Some(name) = OTHER_GAMES.into_iter().find(is_named) {
                found = Some(NamedGame::Other(name));
            }
            found = found.or(["Pente", "Pentet"].iter().any(is_named).then_some(NamedGame::Pente));
        }
        // In `g=Pente` the letter is no part of the name.
        before = if part.ends_with('=') { "" } else { word };
    }
    found
}
