//! A line's headers, move numbers, results and words. Notes are set beside them.
//!
//! Whatever a rule scans, it also consumes, so the work on a line is linear in its length.

use super::{
    notes::{Note, OpenNote},
    prose::{self, is_movelike},
    token::{MoveNumber, Token},
};
use crate::{
    header, pente,
    steps::{ORIGIN, steps},
};
use parlour_engine::{
    pentet::{Pick, Point},
    tree::Glyph,
};

/// What was read of a line.
#[derive(Default)]
pub struct LexedLine<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Each note that ended, and how many tokens come before it.
    pub notes: Vec<(usize, Note)>,
    /// Bytes of the text.
    pub used: usize,
}

const QUOTES: [char; 9] = ['"', '“', '”', '„', '\'', '‘', '’', '«', '»'];

/// Spaces of every kind, and what people put between moves.
pub fn is_separator(c: char) -> bool {
    match c {
        'A'..='Z' | '0'..='9' => false,
        ' ' | ',' | '|' | '>' | '`' | ']' | '•' | '\u{feff}' | '\u{2060}' => true,
        '\u{200b}'..='\u{200f}' => true,
        _ => c.is_whitespace() || c.is_control() || QUOTES.contains(&c),
    }
}

/// Reads the tokens that start in the first `limit` bytes.
pub fn read<'a>(text: &'a str, limit: usize, open: &mut OpenNote) -> LexedLine<'a> {
    let (mut tokens, mut notes, mut rest) = (Vec::new(), Vec::new(), text);
    if open.opener().is_some() {
        rest = open.take(rest, |note| notes.push((0, note)));
    }
    loop {
        rest = if open.is_to_line_end { "" } else { rest.trim_start_matches(is_separator) };
        let (used, count) = (text.len() - rest.len(), tokens.len());
        if rest.is_empty() || used >= limit {
            return LexedLine { tokens, notes, used };
        }
        rest = match rest.as_bytes() {
            [b'{' | b'(', ..] => {
                let after = open.take(rest, |note| notes.push((count, note)));
                if open.opener() == Some('(') && !starts_variation(&tokens, rest) {
                    *open = OpenNote::default();
                    tokens.push(Token::Word(rest));
                }
                after
            }
            [b';', ..] if count > 0 && separates_moves(&rest[1..]) => &rest[1..],
            [b';' | b'#' | b'%', ..] | [b'/', b'/', ..] => {
                if let Some(comment) = rest.strip_prefix(';').filter(|_| count > 0) {
                    notes.push((count, Note::Comment(comment.into())));
                }
                open.is_to_line_end = true;
                rest
            }
            [b':', ..] => {
                tokens.push(Token::Colon);
                &rest[1..]
            }
            [b'[', ..] => bracket(rest, &mut tokens),
            _ => {
                let after = word(rest, &mut tokens);
                let found = glyph(&rest[..rest.len() - after.len()], &tokens);
                notes.extend(found.map(|glyph| (tokens.len(), Note::Glyph(glyph))));
                after
            }
        };
    }
}

/// Whether a bracket that its line leaves open is a variation's, and not a slip in a title.
fn starts_variation(before: &[Token<'_>], text: &str) -> bool {
    let inside = text.trim_start_matches(|c| c == '(' || is_separator(c));
    let mut first = Vec::new();
    word(inside, &mut first);
    let is_among_moves = prose::words(before).all(is_movelike);
    match first[..] {
        [Token::MoveNumber(number)] => number.dots > 0,
        [Token::Word(word)] => is_among_moves && is_movelike(word),
        _ => is_among_moves,
    }
}

/// Whether the semicolon before `rest` stands between moves, and does not start a note.
fn separates_moves(rest: &str) -> bool {
    let mut words = rest.split(is_separator).filter(|word| !word.is_empty());
    rest.contains(';')
        || words.next().is_none_or(|first| {
            is_movelike(first)
                || first.starts_with(|c: char| c.is_ascii_digit() || c == '[')
                || (first.len() <= 3 && words.next().is_none())
        })
}

/// Reads what starts with `[`: a header, a note, or a list of moves.
fn bracket<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) -> &'a str {
    let inside = &text[1..];
    if text.get(..7).is_some_and(|tag| tag.eq_ignore_ascii_case("[board]")) {
        let (forum_board, rest) = text[7..].split_at(text[7..].find('[').unwrap_or(text.len() - 7));
        tokens.push(Token::ForumBoard(forum_board));
        return rest;
    }
    // One of pente.org's names has an apostrophe.
    let skipped = ["Player's ", "Player’s "]
        .into_iter()
        .find(|start| inside.starts_with(start))
        .map_or(0, str::len);
    let end = inside[skipped..].find(|c| c == '[' || c == ']' || QUOTES.contains(&c));
    let end = end.map_or(inside.len(), |end| skipped + end);
    let (name, rest) = (inside[..end].trim(), &inside[end..]);
    let first = name.split(is_separator).next().unwrap_or(name);
    if name.is_empty() || Point::read(first).is_some() || first.starts_with("1.") {
        return inside;
    }
    let mut value = rest.chars();
    let (token, rest) = match value.next() {
        Some(']') => {
            let known = [header::GAME, pente::SIZE, pente::TOURNAMENT, pente::RATED];
            if !known.iter().any(|names| header::is(first, names)) {
                return rest;
            }
            (Token::Header(first, name[first.len()..].trim()), rest)
        }
        Some('[') | None => (Token::OpenHeader(&text[..=end]), rest),
        Some(opener) => match quotation(value.as_str(), opener) {
            Some((value, rest)) => (Token::Header(name, value), rest),
            // The quotation mark was an apostrophe, as in [Ann's games].
            None if opener != '"' && rest.trim_end().ends_with(']') => return "",
            None => (Token::OpenHeader(text), ""),
        },
    };
    tokens.push(token);
    rest
}

/// Splits a header's value from what follows it. Quotation marks inside need no escape.
fn quotation(text: &str, opener: char) -> Option<(&str, &str)> {
    let mut escaped = false;
    for (at, c) in text.char_indices() {
        let closes = !escaped && (c == '"' || (opener != '"' && QUOTES.contains(&c)));
        if closes && let Some(rest) = text[at + c.len_utf8()..].trim_start().strip_prefix(']') {
            return Some((&text[..at], rest));
        }
        escaped = c == '\\' && !escaped;
    }
    // The bracket is missing, the quotation marks do not match, or the value ends in a backslash.
    Some((text.trim_end().trim_end_matches(']').strip_suffix(QUOTES)?, ""))
}

/// Reads a result, a move number, or any other word.
pub fn word<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) -> &'a str {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let after = text[digits..].trim_start_matches(['.', '…', ')']);
    let marks = &text[digits..text.len() - after.len()];
    let dots = marks.len();
    let ends = |c| is_separator(c) || matches!(c, '{' | '(' | '[' | ';' | ':');
    if dots == 0
        && &text[..digits] == ORIGIN
        && after.chars().next().is_none_or(ends)
        && is_among_steps(tokens, after)
    {
        tokens.push(Token::Word(ORIGIN));
        return after;
    }
    if let Ok(value) = text[..digits].parse()
        && (dots > 0 || after.chars().next().is_none_or(ends))
    {
        tokens.push(Token::MoveNumber(MoveNumber { value, dots }));
        return after;
    }
    if digits == 0 && dots > 0 {
        if let Some(Token::MoveNumber(number)) = tokens.last_mut() {
            number.dots += dots;
        }
        return after;
    }
    let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    let bare = word.trim_end_matches(['!', '?', '*', '+', '#', '.']);
    let is_glyph = word.strip_prefix('$').is_some_and(|code| code.parse::<u8>().is_ok());
    match (word, result(bare)) {
        ("?" | "*", _) => tokens.push(Token::Result("?")),
        (_, Some(result)) => tokens.push(Token::Result(result)),
        ("-" | "–" | "—", _) => {}
        _ if is_glyph || bare.is_empty() => {}
        _ => tokens.push(Token::Word(bare)),
    }
    rest
}

/// The glyph that ends `word`, or that `word` is, if it follows a move. `tokens` go up to its end.
pub fn glyph(word: &str, tokens: &[Token<'_>]) -> Option<Glyph> {
    let word = word.trim_end_matches(['*', '+', '#', '.']);
    let found = match word.strip_prefix('$') {
        Some(code) => *Glyph::ALL.get(code.parse::<usize>().ok()?.checked_sub(1)?)?,
        None => Glyph::read(&word[word.trim_end_matches(['!', '?']).len()..])?,
    };
    let follows_move = match tokens.last() {
        Some(Token::Word(last)) => {
            is_movelike(last) || last.len() == 1 || Pick::read(last).is_some()
        }
        last => last.is_none(),
    };
    follows_move.then_some(found)
}

/// Whether a `0` between these is the centre, in the notation of the Pente books.
fn is_among_steps(before: &[Token<'_>], after: &str) -> bool {
    let ahead: String = after.trim_start_matches(is_separator).chars().take(8).collect();
    let next = ahead.split(is_separator).next();
    match before.last() {
        Some(Token::MoveNumber(number)) if number.dots > 0 => true,
        Some(Token::Word(word)) if steps(word).is_some() => true,
        _ => next.and_then(steps).is_some(),
    }
}

fn result(word: &str) -> Option<&'static str> {
    let is = |spellings: &[&str]| spellings.iter().any(|known| word.eq_ignore_ascii_case(known));
    match word.split_once(['-', '–', '—', '−', '‑']) {
        Some(("1", "0")) => Some("1-0"),
        Some(("0", "1")) => Some("0-1"),
        Some(("0", "0")) => Some("0-0"),
        Some(("1/2", "1/2") | ("½", "½")) => Some("1/2-1/2"),
        _ if is(&["draw"]) => Some("1/2-1/2"),
        _ if is(&["resign", "resigns", "resigned"]) => Some("Resign"),
        _ if is(&["forfeit", "forfeits", "forfeited"]) => Some("Forfeit"),
        _ => None,
    }
}
