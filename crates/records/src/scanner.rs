//! A decoded text, and how much of it has been read.

use parlour_engine::text::ends_line;

pub struct Scanner {
    text: String,
    offset: usize,
}

impl Scanner {
    pub const fn new(text: String) -> Self {
        Self { text, offset: 0 }
    }

    pub const fn size(&self) -> usize {
        self.text.len()
    }

    pub const fn bytes_read(&self) -> usize {
        self.offset
    }

    pub const fn is_at_end(&self) -> bool {
        self.offset == self.text.len()
    }

    /// Adds to `line` until the line ends, which gives `true`, or it holds `most` bytes.
    pub fn fill(&mut self, line: &mut String, most: usize) -> bool {
        while line.len() < most {
            match self.next() {
                Some(c) if !ends_line(c) => line.push(c),
                _ => return true,
            }
        }
        self.is_at_end()
    }
}

impl Iterator for Scanner {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        self.text[self.offset..].chars().next().inspect(|c| self.offset += c.len_utf8())
    }
}
