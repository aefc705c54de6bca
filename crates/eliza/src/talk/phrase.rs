//! Finds set phrases anywhere in a line, whichever clause they are in.
//!
//! Phrases are separated by commas, and their steps by spaces:
//!
//! | Step | Matches |
//! |---|---|
//! | `a\|b` | one of these words; `kill-` is any word that starts so, `#` any with a digit, `@` a place |
//! | `?a\|b` | the same, or nothing |
//! | `!a\|b` | nothing, unless one of these comes next in the clause |
//! | `_` | up to three words of one clause |
//! | `~` | nothing, where the clause goes on |
//! | `^`, `$` | the start and the end of a clause |

use super::token::Token;

#[cfg(test)]
thread_local! {
    /// The steps of phrases that have been tried, by which a test measures the work on a line.
    pub(super) static STEPS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Whether `key` is one of the `|`-separated `words`.
pub(super) fn among(key: &str, words: &str) -> bool {
    // Most words are too short to repay the search that `str::split` sets up.
    let key = key.as_bytes();
    words.as_bytes().split(|&byte| byte == b'|').any(|word| match word {
        [stem @ .., b'-'] => key.starts_with(stem),
        b"#" => key.iter().any(u8::is_ascii_digit),
        _ => key == word,
    })
}

fn fits(token: &Token, words: &str) -> bool {
    among(&token.key, words) || token.is_place() && words.contains('@')
}

/// Whether any of `phrases` is in `tokens`.
pub(super) fn has(tokens: &[Token], phrases: &str) -> bool {
    (0..tokens.len()).any(|at| end_of(tokens, at, phrases).is_some())
}

/// Whether `tokens` are at least one of `phrases`, with nothing else but phrases of `besides`.
pub(super) fn is_made_of(tokens: &[Token], phrases: &str, besides: &[&str]) -> bool {
    let (mut at, mut has_one) = (0, false);
    while at < tokens.len() {
        let own = end_of(tokens, at, phrases);
        has_one |= own.is_some();
        let others = besides.iter().filter_map(|phrases| end_of(tokens, at, phrases));
        let Some(end) = others.chain(own).max() else { return false };
        at = end;
    }
    has_one
}

/// Where the first of `phrases` that starts at `at` ends.
pub(super) fn end_of(tokens: &[Token], at: usize, phrases: &str) -> Option<usize> {
    phrases.split(',').find_map(|phrase| follow(tokens, at, phrase.trim_ascii_start()))
}

fn follow(tokens: &[Token], at: usize, steps: &str) -> Option<usize> {
    #[cfg(test)]
    STEPS.set(STEPS.get() + 1);
    if steps.is_empty() {
        return Some(at);
    }
    let (step, rest) = steps.split_once(' ').unwrap_or((steps, ""));
    let next_is = |words: &str| tokens.get(at).is_some_and(|token| fits(token, words));
    let edge = |at: usize| tokens.get(at).is_none_or(|token| token.opens_clause);
    let then = |holds: bool, taken| if holds { follow(tokens, at + taken, rest) } else { None };
    match step.as_bytes()[0] {
        b'^' | b'$' => then(edge(at), 0),
        b'~' => then(!edge(at), 0),
        b'_' => (0..=3).find_map(|gap| then((at..at + gap).all(|at| !edge(at)), gap)),
        b'?' => then(next_is(&step[1..]), 1).or_else(|| then(true, 0)),
        b'!' => then(edge(at) || !next_is(&step[1..]), 0),
        _ => then(next_is(step), 1),
    }
}
