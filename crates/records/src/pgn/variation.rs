//! Text in round brackets. As far as it is legal moves, it is a variation in place of the move
//! before it. From the first word that is not, it is a comment, so that none of it is lost.

use parlour_engine::tree::{Glyph, NodeId};

use super::{
    commands, lexer,
    notes::OpenNote,
    prose::is_movelike,
    token::{Numbering, Token},
};
use crate::{
    annotation::Annotation,
    builder::{Cursor, RecordBuilder},
    error::GameFault,
};

/// A line of play that is being read.
pub struct Variation {
    pub cursor: Cursor,
    /// Where its last move was played from, once it has one.
    pub before: Option<Cursor>,
}

impl Variation {
    pub const fn new(cursor: Cursor) -> Self {
        Self { cursor, before: None }
    }

    pub fn play(&mut self, game: &mut RecordBuilder, word: &str) -> Result<(), GameFault> {
        if game.pente.point(word).is_some() {
            game.make_picks(&mut self.cursor, true);
        }
        let before = self.cursor.clone();
        game.play(&mut self.cursor, word)?;
        self.before = Some(before);
        Ok(())
    }
}

/// A bracket that is open.
struct Bracket {
    line: Variation,
    /// The node that its comments go to: its last move, or else the move that it follows.
    commented: NodeId,
    /// Comments that wait for its first move.
    preface: Vec<String>,
}

/// Reads balanced `text`, which starts with a bracket and follows the last move of `main`.
pub fn read(
    game: &mut RecordBuilder,
    main: &Variation,
    numbering: Numbering,
    text: &str,
) -> Result<(), GameFault> {
    let (mut open, mut rest) = (Vec::<Bracket>::new(), text);
    loop {
        let untrimmed = rest;
        rest = rest.trim_start_matches(lexer::is_separator);
        let line = open.last().map_or(main, |bracket| &bracket.line);
        if let (Some(inside), Some(before)) = (rest.strip_prefix('('), &line.before) {
            let (commented, line) = (line.cursor.node, Variation::new(before.clone()));
            open.push(Bracket { line, commented, preface: Vec::new() });
            rest = inside;
            continue;
        }
        let Some(bracket) = open.last_mut() else { return Ok(()) };
        rest = match rest.as_bytes() {
            [] => return Ok(()),
            [b')', ..] => {
                bracket.flush(game)?;
                open.pop();
                &rest[1..]
            }
            [b'{', ..] => {
                let (text, after) = rest[1..].split_once('}').unwrap_or((&rest[1..], ""));
                bracket.comment(game, text)?;
                after
            }
            _ => match bracket.play(game, numbering, rest)? {
                Some(after) => after,
                None => {
                    let end = remark_length(untrimmed);
                    bracket.comment(game, &untrimmed[..end])?;
                    &untrimmed[end..]
                }
            },
        };
    }
}

/// The length of `text` up to the bracket that closes it.
fn remark_length(text: &str) -> usize {
    let mut note = OpenNote::default();
    note.take("(", drop);
    (text.len() - note.take(text, drop).len()).saturating_sub(usize::from(note.opener().is_none()))
}

impl Bracket {
    fn comment(&mut self, game: &mut RecordBuilder, text: &str) -> Result<(), GameFault> {
        self.preface.push(text.into());
        if self.line.before.is_some() { self.flush(game) } else { Ok(()) }
    }

    fn flush(&mut self, game: &mut RecordBuilder) -> Result<(), GameFault> {
        self.preface.drain(..).try_for_each(|text| commands::read(game, self.commented, &text))
    }

    /// Gives its last move a glyph.
    fn judge(&self, game: &mut RecordBuilder, glyph: Option<Glyph>) -> Result<(), GameFault> {
        let glyph = glyph.filter(|_| self.line.before.is_some());
        glyph.map_or(Ok(()), |glyph| game.annotate(self.commented, Annotation::Glyph(glyph)))
    }

    /// Plays the move that `text` starts with, and gives the rest; or `None` if it is prose.
    fn play<'a>(
        &mut self,
        game: &mut RecordBuilder,
        numbering: Numbering,
        text: &'a str,
    ) -> Result<Option<&'a str>, GameFault> {
        let (mut tokens, mut rest) = (Vec::new(), text);
        let mut glyph = None;
        while matches!(tokens[..], [] | [Token::MoveNumber(_)]) {
            rest = rest.trim_start_matches(lexer::is_separator);
            if rest.is_empty() || rest.starts_with(['(', ')', '{']) {
                // Only marks such as `$1` were passed over, or a number that no move follows.
                return Ok((tokens.is_empty() && rest.len() < text.len()).then_some(rest));
            }
            let ends = |c| lexer::is_separator(c) || matches!(c, '(' | ')' | '{');
            let end = rest.char_indices().take(32).find(|&(_, c)| ends(c)).map(|(at, _)| at);
            let Some(end) = end else { return Ok(None) };
            let used = end - lexer::word(&rest[..end], &mut tokens).len();
            if used == 0 {
                return Ok(None);
            }
            (glyph, rest) = (lexer::glyph(&rest[..used], &tokens), &rest[used..]);
            if tokens.is_empty() {
                self.judge(game, glyph)?;
            }
        }
        let (ply, is_first) = (self.line.cursor.numbered, self.line.before.is_none());
        let word = match tokens[..] {
            [Token::Word(word)] if !is_first || is_movelike(word) => word,
            [Token::MoveNumber(n), Token::Word(word)] if n.value == numbering.number(ply) => word,
            _ => return Ok(None),
        };
        match self.line.play(game, word) {
            Err(GameFault::TooLong) => return Err(GameFault::TooLong),
            Err(_) => return Ok(None),
            Ok(()) => self.commented = self.line.cursor.node,
        }
        self.judge(game, glyph)?;
        self.flush(game)?;
        Ok(Some(rest))
    }
}
