//! Numbers in a script.

use super::input::Mark;

/// The value of a word that is all digits. One too large to hold counts as the largest.
pub(super) fn number(word: &str) -> Option<usize> {
    word.chars().try_fold(0_usize, |value, c| {
        Some(value.saturating_mul(10).saturating_add(c.to_digit(10)? as usize))
    })
}

/// If `word` is the number of one of so many `parts` with punctuation against it, the same with
/// spaces round the number. A time, a figure or a name (`3:30`, `1,000`, `3-D`, `3rd`) is not.
pub(super) fn set_apart(word: &str, parts: usize) -> Option<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_mark = |c: char| Mark::at(&[c], 0).is_some() || "'’-*_/[]{}".contains(c);
    let (before, rest) = word.split_at(word.find(is_digit)?);
    let (digits, after) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
    let is_hyphenated = word.contains('-') && word.contains(char::is_alphabetic);
    let is_stuck = digits != word
        && (before.is_empty() || before.ends_with(is_mark))
        && (after.is_empty() || after.starts_with(is_mark))
        && !after.contains(is_digit)
        && !is_hyphenated;
    (is_stuck && (1..=parts).contains(&number(digits)?))
        .then(|| format!("{before} {digits} {after}").trim().into())
}
