//! A word of a typed line.

/// One word of a line.
#[derive(Clone, Debug)]
pub(super) struct Token {
    /// In lower case, and bare.
    pub key: String,
    /// As it would be quoted.
    pub spelling: String,
    pub opens_clause: bool,
}

impl Token {
    /// Whether it looks like a square, a point or a pit. "A" does only as a capital, mid-clause.
    pub fn is_place(&self) -> bool {
        match self.key.as_bytes() {
            [b'a'] => self.spelling == "A" && !self.opens_clause,
            [b'b'..=b'd']
            | [b'a'..=b'z', b'0'..=b'9']
            | [b'a'..=b'z', b'0'..=b'9', b'0'..=b'9'] => true,
            _ => false,
        }
    }
}
