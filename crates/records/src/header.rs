//! Headers: how they are kept, what they mean, and how their text is escaped.

use parlour_engine::game::{Outcome, Player, Seat};

// Each header that has a meaning: the name that is written, then the others that are read.
pub const GAME: &[&str] = &["Game", "GameType", "Variant"];
pub const RESULT: &[&str] = &["Result"];
pub const NAMES: [&[&str]; 2] =
    [&["Player 1 Name", "Player 1", "White"], &["Player 2 Name", "Player 2", "Black"]];
pub const RATINGS: [&[&str]; 2] = [
    &["Player 1 Rating", "WhiteRating", "WhiteElo"],
    &["Player 2 Rating", "BlackRating", "BlackElo"],
];
/// What the person has called the game.
pub const TITLE: &[&str] = &["Title"];
pub const DATE: &[&str] = &["Date"];
/// Tells the game from every other, so that a file of it is known for the same game.
pub const ID: &[&str] = &["GameId"];
const TYPES: [&[&str]; 2] = [&["Player 1 Type"], &["Player 2 Type"]];
/// The text of the `Layout` that the game starts from.
pub const POSITION: &[&str] = &["StartPosition"];
/// How a game that the board did not decide was lost.
pub const TERMINATION: &[&str] = &["Termination"];
/// Each side's seconds, and those added for each move.
pub const TIME_CONTROL: &[&str] = &["TimeControl"];
/// The seat of the first player.
pub const STARTER: &[&str] = &["Starter"];
/// The last move of the line shown, counted through the tree with each main line first.
pub const SHOWN_LINE: &[&str] = &["ShownLine"];
/// How many moves lead to the position shown.
pub const SHOWN_MOVE: &[&str] = &["ShownMove"];

/// What each [`Seat`] is called.
pub const SEATS: [&str; 2] = ["Green", "Red"];

/// Whether `name` is one of `names`, apart from case and spacing.
pub fn is(name: &str, names: &[&str]) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
    }
    // Most names differ in their first letter, and this is asked many times of every header.
    let initial =
        |name: &str| name.bytes().next().filter(u8::is_ascii_alphabetic).map(|b| b | 0x20);
    let differs = |known| initial(name).zip(initial(known)).is_some_and(|(a, b)| a != b);
    names.iter().any(|known| !differs(known) && letters(name).eq(letters(known)))
}

/// The first value under one of `names` that is more than a placeholder.
pub fn find<'a>(headers: &'a [(String, String)], names: &[&str]) -> Option<&'a str> {
    let found = headers.iter().find(|(name, value)| is(name, names) && !is_blank(value));
    found.map(|(_, value)| value.as_str())
}

/// Gives the header with one of `names` this value, in its place or else at the end.
pub fn set(headers: &mut Vec<(String, String)>, names: &[&str], value: &str) {
    match headers.iter_mut().find(|(name, _)| is(name, names)) {
        Some((_, old)) => *old = value.into(),
        None => headers.push((names[0].into(), value.into())),
    }
}

pub fn is_blank(value: &str) -> bool {
    value.chars().all(|c| c.is_whitespace() || "?-*./".contains(c))
}

/// The first player's seat, if the headers tell it: outright, by players named for their seats, or
/// by a person who played a computer, and so sat on the near side.
pub fn starter(headers: &[(String, String)]) -> Option<Seat> {
    let says = |names, value| find(headers, names).is_some_and(|found| is(found, &[value]));
    let by = |names: [&'static [&'static str]; 2], values: [&'static str; 2]| {
        let fits = |seat: &Seat| {
            says(names[0], values[seat.index()]) && says(names[1], values[seat.other().index()])
        };
        Seat::BOTH.into_iter().find(fits)
    };
    let stated = Seat::BOTH.into_iter().find(|seat| says(STARTER, SEATS[seat.index()]));
    stated.or_else(|| by(NAMES, SEATS)).or_else(|| by(TYPES, ["Human", "Computer"]))
}

pub const fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Player::First) => "1-0",
        Outcome::Win(Player::Second) => "0-1",
        Outcome::Draw => "1/2-1/2",
    }
}

pub fn read_result(text: &str) -> Option<Outcome> {
    match () {
        () if is(text, &["1-0"]) => Some(Outcome::Win(Player::First)),
        () if is(text, &["0-1"]) => Some(Outcome::Win(Player::Second)),
        // pente.org reads its old `0-0` as a draw.
        () if is(text, &["1/2-1/2", "½-½", "Draw", "0-0"]) => Some(Outcome::Draw),
        () => None,
    }
}

/// Someone's text, short and unable to break or reorder the line that it stands in.
pub fn brief(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut shown = text.chars().map(|c| if is_invisible(c) { ' ' } else { c });
    let mut start: String = shown.by_ref().take(LONGEST).collect();
    start.extend(shown.next().map(|_| '…'));
    start
}

/// Whether a character could break a line, or change the direction of what follows it.
pub fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Adds a value as it stands between a header's quotation marks.
pub fn escape(value: &str, out: &mut String) {
    for c in value.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            _ if is_invisible(c) => out.extend(c.escape_unicode()),
            _ => out.push(c),
        }
    }
}

/// Undoes [`escape`]. Any other backslash stands for itself, since pente.org escapes nothing.
pub fn unescape(mut text: &str) -> String {
    let mut value = String::new();
    while let Some((before, after)) = text.split_once('\\') {
        let coded = || {
            let digits = after.strip_prefix("u{")?;
            let end = digits.bytes().take(5).position(|byte| byte == b'}')?;
            Some((char::from_u32(u32::from_str_radix(&digits[..end], 16).ok()?)?, end + 3))
        };
        let (c, length) = match after.chars().next() {
            Some(c @ ('"' | '\\')) => (c, 1),
            _ => coded().unwrap_or(('\\', 0)),
        };
        value += before;
        value.push(c);
        text = &after[length..];
    }
    value + text
}
