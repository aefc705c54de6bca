//! Notes in braces or round brackets, which may run on over many lines.

use parlour_engine::tree::Glyph;

use crate::limits;

/// A note that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Text in braces or after a semicolon, still wrapped and escaped.
    Comment(String),
    /// Text in round brackets, with the brackets: a variation, or a remark.
    Bracketed(String),
    /// A sign after a move.
    Glyph(Glyph),
    /// Round brackets are nested beyond the limit.
    TooDeep,
}

/// The note that is open, if one is.
#[derive(Clone, Debug, Default)]
pub struct OpenNote {
    /// Whether the rest of the line is passed over.
    pub is_to_line_end: bool,
    /// Round brackets that are open.
    depth: usize,
    is_in_braces: bool,
    text: String,
}

impl OpenNote {
    /// The bracket or brace that began it.
    pub fn opener(&self) -> Option<char> {
        (self.depth > 0).then_some('(').or(self.is_in_braces.then_some('{'))
    }

    pub fn end_line(&mut self) {
        self.is_to_line_end = false;
        if self.opener().is_some() {
            self.text.push('\n');
        }
    }

    /// Takes text that starts a note or goes on with one, up to the note's end. Gives the rest.
    pub fn take<'a>(&mut self, text: &'a str, mut found: impl FnMut(Note)) -> &'a str {
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                b'{' | b'}' => self.is_in_braces = byte == b'{',
                b'(' if !self.is_in_braces => {
                    self.depth += 1;
                    if self.depth == limits::NESTING + 1 {
                        found(Note::TooDeep);
                    }
                }
                b')' if !self.is_in_braces => self.depth -= 1,
                _ => continue,
            }
            if self.opener().is_none() {
                let whole = std::mem::take(&mut self.text) + &text[..=at];
                found(match byte {
                    b')' => Note::Bracketed(whole),
                    _ => Note::Comment(whole[1..whole.len() - 1].into()),
                });
                return &text[at + 1..];
            }
        }
        self.text += text;
        ""
    }
}
