//! The Smart Game Format, as Pente tools write it and as its standard has it.

mod game;
mod notes;
mod points;
mod properties;
mod set_up;
mod write;

use crate::{
    error::{BadGame, GameFault},
    file_game::FileGame,
    scanner::Scanner,
};
use game::SgfGame;
pub use write::write;

/// Characters that are read at once.
const PIECE: usize = 16 * 1024;

/// Whether a line near the start begins as SGF does: `(;`, and then a property or another node.
pub fn is_sgf(text: &str) -> bool {
    let start: String = text.chars().take(1024).collect();
    let begins = |at: usize| {
        let rest = start[at..].trim_start_matches([' ', '\t', '>']).strip_prefix('(')?;
        let rest = rest.trim_start().strip_prefix(';')?.trim_start();
        let after = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic()).trim_start();
        Some(rest.starts_with([';', '(']) || (after.len() < rest.len() && after.starts_with('[')))
    };
    let mut lines = [0].into_iter().chain(start.match_indices(['\n', '\r']).map(|(at, _)| at + 1));
    lines.any(|at| begins(at) == Some(true))
}

/// The encoding that an SGF file names for itself: the value of its first `CA`.
pub fn encoding_label(bytes: &[u8]) -> Option<&[u8]> {
    if !is_sgf(&String::from_utf8_lossy(&bytes[..bytes.len().min(4096)])) {
        return None;
    }
    // A property's name follows the start of a node, or the end of another property.
    let is_name = |at: usize| matches!(bytes[..at].trim_ascii_end(), [.., b';' | b']']);
    let at = (0..bytes.len()).find(|&at| bytes[at..].starts_with(b"CA[") && is_name(at))?;
    bytes[at + 3..].split(|&byte| byte == b']').next()
}

/// Where the reader is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ParserState {
    BetweenGames,
    /// After a `(` that begins a game if `;` comes next.
    Opening,
    InTree,
    InValue,
    /// After a backslash in a value.
    Escaped,
}

pub struct SgfReader {
    pub text: Scanner,
    state: ParserState,
    line: usize,
    game: SgfGame,
    /// The property in hand, and whether it has had a value.
    name: (String, bool),
    value: String,
}

impl SgfReader {
    pub fn new(text: Scanner) -> Self {
        let (name, value) = Default::default();
        Self { text, state: ParserState::BetweenGames, line: 1, game: SgfGame::new(1), name, value }
    }

    /// Reads a piece, adds the games that ended in it, and says whether there is more.
    pub fn read_piece(&mut self, games: &mut Vec<Result<FileGame, BadGame>>) -> bool {
        for _ in 0..PIECE {
            let Some(c) = self.text.next() else {
                if !matches!(self.state, ParserState::BetweenGames | ParserState::Opening) {
                    self.game.fail(self.line, GameFault::CutShort);
                    games.push(self.finish());
                }
                return false;
            };
            self.line += usize::from(c == '\n');
            self.state = self.take(c, games);
        }
        true
    }

    fn finish(&mut self) -> Result<FileGame, BadGame> {
        std::mem::replace(&mut self.game, SgfGame::new(self.line)).finish()
    }

    fn take(&mut self, c: char, games: &mut Vec<Result<FileGame, BadGame>>) -> ParserState {
        match (self.state, c) {
            (ParserState::BetweenGames | ParserState::Opening, '(') => return ParserState::Opening,
            (ParserState::Opening, ';') => self.game = SgfGame::new(self.line),
            (ParserState::Opening, _) if c.is_whitespace() => return ParserState::Opening,
            (ParserState::BetweenGames | ParserState::Opening, _) => {
                return ParserState::BetweenGames;
            }
            (ParserState::InValue, '\\') => return ParserState::Escaped,
            (ParserState::InValue, ']') => {
                self.game.property(self.line, &self.name.0, std::mem::take(&mut self.value));
            }
            // A backslash before a line's end joins two lines.
            (ParserState::Escaped, '\n') => return ParserState::InValue,
            (ParserState::InValue | ParserState::Escaped, _) => {
                self.value.push(c);
                return ParserState::InValue;
            }
            (ParserState::InTree, '[') => {
                self.name.1 = true;
                return ParserState::InValue;
            }
            // Old files spell names out, as in `AddBlack`, and only the capitals count.
            (ParserState::InTree, 'A'..='Z') => {
                if std::mem::take(&mut self.name.1) {
                    self.name.0.clear();
                }
                self.name.0.push(c);
            }
            (ParserState::InTree, ';' | '(' | ')') => {
                self.name.0.clear();
                self.game.end_node();
                if c == '(' {
                    self.game.open(self.line);
                } else if c == ')' && !self.game.close() {
                    games.push(self.finish());
                    return ParserState::BetweenGames;
                }
            }
            (ParserState::InTree, _) => {}
        }
        ParserState::InTree
    }
}
