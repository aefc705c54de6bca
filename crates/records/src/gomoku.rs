//! Bare moves of Gomoku on 15×15, as its players write them: `h8h9i8`, with a column `i`.

use crate::{
    list::{self, move_list},
    pente,
    pgn::{self, NamedGame, Token, is_movelike, is_separator},
    text,
};

/// The first stones of the larger boards, which start no game on this one.
const OTHER_CENTRES: [&str; 3] = ["j10", "k10", "l11"];
const CENTRE: &str = "h8";

/// The points of a word that is nothing else.
fn points(mut word: &str) -> Option<Vec<&str>> {
    let mut points = Vec::new();
    while let Some(rest) = word.strip_prefix(|c: char| c.is_ascii_alphabetic()) {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (point, after) = word.split_at(1 + digits);
        points.push(Some(point).filter(|_| matches!(digits, 1 | 2))?);
        word = after;
    }
    (word.is_empty() && !points.is_empty()).then_some(points)
}

fn is_run(word: &str) -> bool {
    points(word).is_some_and(|points| points.len() > 1)
}

/// The first word of a line, if it looks like a move.
fn first_move(line: &str) -> Option<String> {
    move_list(line).into_iter().next().filter(|word| is_run(word) || is_movelike(word))
}

/// The centre cannot be played twice, and a run of moves is not broken over lines.
fn starts_game(line: &str) -> bool {
    let is_numbered = matches!(pgn::tokens(line)[..], [Token::MoveNumber(n), ..] if n.value > 1);
    !is_numbered
        && first_move(line).is_some_and(|it| is_run(&it) || it.eq_ignore_ascii_case(CENTRE))
}

/// If a file has no headers, and its moves are run together or start on the centre of 15×15, its
/// text with the moves apart, and with a header on each game that tells its columns.
pub fn with_headers(text: &str) -> Option<String> {
    let lines = || text::lines(text);
    let first = lines()
        .take_while(|_| text.len() <= list::LARGEST)
        .find(|line| first_move(line).is_some())?;
    if !starts_game(first) || list::has_headers(text) {
        return None;
    }
    let words: Vec<_> = lines().flat_map(move_list).map(|word| word.to_ascii_lowercase()).collect();
    let all: Vec<_> = words.iter().filter_map(|word| points(word)).flatten().collect();
    let has = |letters: &str| all.iter().any(|point| letters.contains(&point[..1]));
    let is_pounce = all.iter().all(|point| matches!(point.as_bytes(), [b'a'..=b'e', b'1'..=b'5']));
    // A swap opening may start anywhere too, and a title may name one.
    let has_swap = matches!(pgn::named(text), Some(NamedGame::Other(name)) if pente::variant(name).is_some_and(|it| it.opening.has_swap()));
    if is_pounce || has_swap || OTHER_CENTRES.contains(all.first()?) {
        return None;
    }
    let columns = if words.iter().any(|word| is_run(word)) || has("i") || !has("jklmnop") {
        pente::WITH_I
    } else if has("p") {
        pente::WITHOUT_I
    } else {
        // The reader refuses this value, and asks for one of the others.
        "unclear"
    };
    let mut headed = String::new();
    for line in lines() {
        if starts_game(line) {
            headed += &format!("[{} \"{columns}\"] ", pente::COLUMNS[0]);
        }
        for part in line.split_inclusive(is_separator) {
            let word = part.trim_end_matches(is_separator);
            headed += &points(word).map_or_else(|| word.into(), |points| points.join(" "));
            headed += &part[word.len()..];
        }
        headed.push('\n');
    }
    Some(headed)
}
