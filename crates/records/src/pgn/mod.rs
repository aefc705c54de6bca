//! pente.org's format, and all the ways in which people type a game.
//!
//! Lines become tokens (`lexer`, `notes`), `split` decides where each game begins, and `partial`
//! replays it.

mod boundary;
mod commands;
mod lexer;
mod notes;
mod partial;
mod prose;
mod split;
mod token;
mod variation;
mod write;

use crate::{error::BadGame, file_game::FileGame, scanner::Scanner};
pub use lexer::is_separator;
use notes::OpenNote;
pub use prose::{NamedGame, is_movelike, named};
use split::Splitter;
pub use token::Token;
pub use write::write;

/// A longer line is read in pieces. Only tokens that start in a piece's first half are taken, so
/// that none is cut short: the longest header, escaped, fits in the second.
const PIECE: usize = 64 * 1024;

/// The tokens of one line, without its notes.
pub fn tokens(line: &str) -> Vec<Token<'_>> {
    lexer::read(line, usize::MAX, &mut OpenNote::default()).tokens
}

pub struct PgnReader {
    pub text: Scanner,
    /// What is left of the line in hand.
    piece: String,
    is_mid_line: bool,
    note: OpenNote,
    /// The line on which the open note began.
    note_line: usize,
    games: Splitter,
}

impl PgnReader {
    pub fn new(text: Scanner) -> Self {
        let (piece, note, games) = Default::default();
        Self { text, piece, is_mid_line: false, note, note_line: 0, games }
    }

    /// Reads a piece, adds the games that ended in it, and says whether there is more.
    pub fn read_piece(&mut self, games: &mut Vec<Result<FileGame, BadGame>>) -> bool {
        let starts_line = !self.is_mid_line;
        self.is_mid_line = !self.text.fill(&mut self.piece, PIECE);
        if starts_line {
            self.start_line();
        }
        let limit = if self.is_mid_line { PIECE / 2 } else { usize::MAX };
        let was_open = self.note.opener().is_some();
        let read = lexer::read(&self.piece, limit, &mut self.note);
        if !was_open || !read.notes.is_empty() {
            self.note_line = self.games.line;
        }
        let used = read.used;
        self.games.take(&self.piece[..used], read);
        self.piece.drain(..used);

        let has_more = !self.text.is_at_end() || self.is_mid_line;
        if !has_more {
            self.abandon_note();
            self.games.end();
        }
        games.append(&mut self.games.ready);
        has_more
    }

    fn start_line(&mut self) {
        self.games.line += 1;
        self.note.end_line();
        let line = self.piece.trim_start_matches(lexer::is_separator);
        let first = || lexer::read(line, 1, &mut OpenNote::default()).tokens;
        if self.note.opener().is_none() {
            self.games.gap += usize::from(line.is_empty());
        } else if line.starts_with('[') && matches!(first()[..], [Token::Header(..)]) {
            // A lost brace costs one game, not the rest of the file.
            self.abandon_note();
        }
    }

    fn abandon_note(&mut self) {
        if let Some(opener) = std::mem::take(&mut self.note).opener() {
            self.games.open_note(self.note_line, opener);
        }
    }
}
