//! A proof kept as its text, for a player, who needs only a few of its lines in a game.

use std::ops::Range;

use parlour_engine::pentet::Point;

use crate::{Part, Step, Unreadable, text::Words};

/// Where a line is.
struct Span {
    /// Counted from 0.
    line: usize,
    bytes: Range<usize>,
    /// How many parts come before it.
    parts: usize,
}

/// A [`Claim`](crate::Claim) whose step is yet to be read.
pub struct IndexedClaim {
    /// The game so far.
    pub moves: Vec<Point>,
    /// The most moves that the whole game can take.
    pub length: u16,
    span: Span,
}

/// A [`Proof`](crate::Proof) whose steps are read only when they are asked for.
pub struct IndexedProof {
    /// Lines on a side of the board.
    pub size: u8,
    /// The most nodes that the solver needs for any one [`Step::Afresh`].
    pub nodes: u64,
    /// What it sets out to prove.
    pub claims: Vec<IndexedClaim>,
    parts: Vec<Span>,
    text: String,
}

impl IndexedProof {
    /// Finds the lines of a proof's text.
    pub fn new(text: String) -> Result<Self, Unreadable> {
        let mut lines = text.split_inclusive('\n').enumerate();
        let first = lines.next().map_or("", |(_, first)| first);
        let (size, nodes) = Words::new(0, first).heading()?;
        let (mut parts, mut claims, mut start) = (Vec::new(), Vec::new(), first.len());
        for (line, content) in lines {
            let span = Span { line, bytes: start..start + content.len(), parts: parts.len() };
            let mut words = Words::new(line, content);
            (start, words.size) = (span.bytes.end, size);
            if words.skip("part") {
                parts.push(span);
            } else if words.skip("claim") {
                let (length, moves) = words.opening()?;
                claims.push(IndexedClaim { moves, length, span });
            } else {
                words.blank()?;
            }
        }
        Ok(Self { size, nodes, claims, parts, text })
    }

    /// Reads the rest of a line, after its first word.
    fn read<T>(
        &self,
        span: &Span,
        first: &str,
        read: impl FnOnce(&mut Words) -> Result<T, Unreadable>,
    ) -> Result<T, Unreadable> {
        let mut words = Words::new(span.line, &self.text[span.bytes.clone()]);
        (words.size, words.parts) = (self.size, span.parts);
        words.skip(first);
        let value = read(&mut words)?;
        words.end().map(|()| value)
    }

    /// The part that one of its steps names.
    ///
    /// # Panics
    /// If there is no such part.
    pub fn part(&self, index: usize) -> Result<Part, Unreadable> {
        self.read(&self.parts[index], "part", |words| words.part())
    }

    /// How one of its claims is won.
    pub fn step(&self, claim: &IndexedClaim) -> Result<Step, Unreadable> {
        self.read(&claim.span, "claim", |words| words.opening().and_then(|_| words.step(0)))
    }
}
