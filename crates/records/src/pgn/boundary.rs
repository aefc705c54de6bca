//! Whether a move goes on with a game or begins the next.

use super::{partial::PartialGame, prose::LineContext, token::MoveNumber};
use crate::pente::centre_of;

/// Which game a move belongs to.
pub enum Belongs {
    Here,
    Next,
    /// The next, in a file that has a game on each line.
    NextLine,
    Unclear,
}

/// What is known when a move's game must be decided.
pub struct Boundary<'a> {
    /// The game in hand.
    pub partial: &'a PartialGame,
    pub line: usize,
    pub context: LineContext,
    /// Whether prose has come since the last move.
    pub has_title: bool,
    /// Whether the file has a game on each line, once it has shown that.
    pub has_game_on_each_line: Option<bool>,
}

impl Boundary<'_> {
    pub fn belongs(&self, word: &str, number: Option<MoveNumber>, more_follows: bool) -> Belongs {
        let partial = self.partial;
        if partial.takes_every_word() {
            return Belongs::Here;
        }
        let is_centre = centre_of(word).is_some();
        let is_apart = self.context == LineContext::AfterGap;
        let begins = match (partial.ended, number) {
            (Some(end), _) => is_centre || self.line > end,
            _ if partial.written == 0 => false,
            (_, Some(MoveNumber { value, dots })) => {
                value == 1 && dots < 3 && (is_centre || is_apart)
            }
            _ if is_centre && self.line > partial.move_lines[1] => {
                return self.centre_belongs(partial, word, more_follows);
            }
            _ => false,
        };
        if begins { Belongs::Next } else { Belongs::Here }
    }

    /// The hard case: a line starts with a centre point that has no number. The centre stone can
    /// be captured and played again, and the centre of one board is a plain point on the other.
    fn centre_belongs(&self, partial: &PartialGame, word: &str, more_follows: bool) -> Belongs {
        let board = partial.board().filter(|_| !partial.is_bad());
        let is_own = board.is_none_or(|board| centre_of(word) == Some(board.size()));
        let is_over = board.is_some_and(|board| board.result().is_some());
        let is_legal = board.is_some() && partial.accepts(word);
        let is_reply = partial.written % 2 == 1 && (partial.is_numbered() || partial.written == 1);
        let is_bare = !partial.has_headers() && !partial.is_numbered() && more_follows;
        let is_one_line = partial.move_lines[0] == partial.move_lines[1] && partial.written > 2;
        match self.context {
            LineContext::AfterGap if self.has_title || !is_legal => Belongs::Next,
            LineContext::AfterGap if is_reply => Belongs::Here,
            LineContext::AfterGap if is_own => Belongs::Next,
            LineContext::AfterGap => Belongs::Unclear,
            _ if !is_bare => Belongs::Here,
            _ if is_one_line && is_own && is_legal => match self.has_game_on_each_line {
                Some(true) => Belongs::NextLine,
                Some(false) => Belongs::Here,
                None => Belongs::Unclear,
            },
            _ if is_one_line && (is_own || is_over) => Belongs::NextLine,
            _ if is_over => Belongs::Next,
            _ => Belongs::Here,
        }
    }
}
