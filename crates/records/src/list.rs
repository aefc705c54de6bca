//! A bare list of any game's moves on one line, as in a book of openings.

use parlour_engine::game::{Game, Seat, Setup};

use crate::{
    pente,
    pgn::{self, Token, is_movelike},
    text,
};

/// The largest file that is tried as bare lists.
pub const LARGEST: usize = 1 << 20;

/// If a file has no headers and starts with moves of `game`, its text with headers that say so.
/// It is one game, unless each line is a list of moves from the start.
pub fn with_headers(text: &str, game: Game) -> Option<String> {
    if pente::is_pente(game) || text.len() > LARGEST {
        return None;
    }
    let lines: Vec<_> = text::lines(text).collect();
    let usual = Setup::new(game, game.default_options());
    let starts_game = |line: &&str| {
        let first = move_list(line).into_iter().next()?;
        let fits = |starter| Setup { starter, ..usual }.after(&[&first]).is_ok();
        let is_later = matches!(pgn::tokens(line)[..], [Token::MoveNumber(n), ..] if n.value > 1);
        Some(!is_later && Seat::BOTH.into_iter().any(fits))
    };

    if !lines.iter().find_map(starts_game)? || has_headers(text) {
        return None;
    }
    let header = format!("[Game \"{}\"] ", game.name);
    let is_game_a_line = lines.iter().filter_map(starts_game).all(|starts| starts)
        && lines.iter().all(|line| move_list(line).len() != 1);
    let headed =
        |line: &&str| starts_game(line).map_or("\n".into(), |_| format!("{header}{line}\n"));
    Some(if is_game_a_line {
        lines.iter().map(headed).collect()
    } else {
        header.clone() + &lines.join("\n")
    })
}

/// Whether any line has a header.
pub fn has_headers(text: &str) -> bool {
    text::lines(text).flat_map(pgn::tokens).any(|token| matches!(token, Token::Header(..)))
}

/// The words of a line that stand for moves, unchecked. Move numbers, separators, quotation marks,
/// notes and a result are passed over, as they are in a record.
pub fn move_list(line: &str) -> Vec<String> {
    // Here `#` starts a comment even straight after a move.
    let line = line.split('#').next().unwrap_or_default();
    let tokens = pgn::tokens(line);
    let word = |(at, token): (usize, &Token<'_>)| match (*token, tokens.get(at + 1)) {
        (Token::Word(word) | Token::OpenHeader(word), _) => Some(word.to_owned()),
        // A bare number that no move follows is a move that has lost its letter.
        (Token::MoveNumber(number), None | Some(Token::MoveNumber(_))) if number.dots == 0 => {
            Some(number.value.to_string())
        }
        _ => None,
    };
    tokens.iter().enumerate().filter_map(word).collect()
}

/// Whether the words of a [`move_list`] are prose, with nothing in them like a move of any game.
pub fn is_title(words: &[String]) -> bool {
    let is_letter = |word: &String| word.len() == 1 && word.starts_with(char::is_alphabetic);
    words.iter().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 3)
        && !words.iter().any(|word| is_movelike(word) || is_letter(word))
}
