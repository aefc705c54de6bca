//! A proof as text: a line for each part and each claim. `docs/proof.md` describes it.

use std::{
    fmt::{self, Display},
    str::{FromStr, SplitAsciiWhitespace},
};

use parlour_engine::{pentet::Point, symmetry::Symmetry};

use crate::{Attack, Claim, Layout, Part, Proof, Step};

const HEADING: &str = "parlour proof 1";
const SIZES: std::ops::RangeInclusive<u8> = 5..=21;
/// No game on the largest board has more attacks in a row.
const DEEPEST: usize = 221;

/// Why a text is not a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// The line, counted from 1.
    line: usize,
    expected: &'static str,
    /// None at the end of the line.
    found: Option<String>,
}

impl Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: expected {}, but ", self.line, self.expected)?;
        match &self.found {
            Some(word) => write!(f, "found \"{}\"", word.escape_debug()),
            None => write!(f, "the line ends"),
        }
    }
}

impl std::error::Error for Unreadable {}

/// The words of one line.
pub(crate) struct Words<'a> {
    line: usize,
    words: std::iter::Peekable<SplitAsciiWhitespace<'a>>,
    /// That of the board.
    pub size: u8,
    /// How many parts come before the line.
    pub parts: usize,
}

impl<'a> Words<'a> {
    pub fn new(index: usize, text: &'a str) -> Self {
        Self { line: index + 1, words: text.split_ascii_whitespace().peekable(), size: 0, parts: 0 }
    }

    fn unexpected(&mut self, expected: &'static str) -> Unreadable {
        let found = self.words.peek().map(|word| word.chars().take(40).collect());
        Unreadable { line: self.line, expected, found }
    }

    /// The next word, as `read` understands it.
    fn read<T>(
        &mut self,
        expected: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Unreadable> {
        let value = self.words.peek().and_then(|word| read(word));
        value.inspect(|_| _ = self.words.next()).ok_or_else(|| self.unexpected(expected))
    }

    /// Passes over the next word if it is this one.
    pub fn skip(&mut self, word: &str) -> bool {
        self.words.next_if_eq(&word).is_some()
    }

    pub fn end(mut self) -> Result<(), Unreadable> {
        self.words.peek().is_none().then_some(()).ok_or_else(|| self.unexpected("the line's end"))
    }

    fn number<T: FromStr>(&mut self, expected: &'static str) -> Result<T, Unreadable> {
        self.read(expected, |word| word.parse().ok())
    }

    fn point(&mut self, expected: &'static str) -> Result<Point, Unreadable> {
        let size = self.size;
        self.read(expected, |word| Point::read(word).filter(|p| p.column().max(p.row()) < size))
    }

    fn pairs(&mut self) -> Result<u8, Unreadable> {
        self.read("a count of pairs from 0 to 4", |word| word.parse().ok().filter(|&n| n < 5))
    }

    /// The first line: the board's size, and the solver's limit in nodes.
    pub fn heading(mut self) -> Result<(u8, u64), Unreadable> {
        if !HEADING.split(' ').chain(["size"]).all(|word| self.skip(word)) {
            return Err(self.unexpected("the heading \"parlour proof 1 size N nodes N\""));
        }
        let size = self.read("an odd size from 5 to 21", |word| {
            word.parse().ok().filter(|size| SIZES.contains(size) && size % 2 == 1)
        })?;
        self.read("the word \"nodes\"", |word| (word == "nodes").then_some(()))?;
        let nodes = self.number("a number of nodes")?;
        self.end().map(|()| (size, nodes))
    }

    /// What follows the word `part`.
    pub fn part(&mut self) -> Result<Part, Unreadable> {
        let pairs = [self.pairs()?, self.pairs()?];
        let layout = Layout { stones: [self.points()?, self.points()?], pairs };
        Ok(Part { layout, step: self.step(0)? })
    }

    /// What follows the word `claim`, up to its step: its length and its moves.
    pub fn opening(&mut self) -> Result<(u16, Vec<Point>), Unreadable> {
        Ok((self.number("a number of moves")?, self.points()?))
    }

    /// Fails unless a line that is neither a part nor a claim is blank.
    pub fn blank(&mut self) -> Result<(), Unreadable> {
        match self.words.peek() {
            Some(_) => Err(self.unexpected("\"part\" or \"claim\"")),
            None => Ok(()),
        }
    }

    /// Points, up to a colon.
    fn points(&mut self) -> Result<Vec<Point>, Unreadable> {
        let mut points = Vec::new();
        while !self.skip(":") {
            points.push(self.point("a point of the board or a colon")?);
        }
        Ok(points)
    }

    pub fn step(&mut self, depth: usize) -> Result<Step, Unreadable> {
        if self.skip("?") {
            return Ok(Step::Afresh);
        } else if self.words.peek().is_some_and(|word| word.starts_with('#')) {
            let parts = self.parts;
            return self.read("an earlier part, such as #12 or #12/7", |word| {
                let (index, symmetry) = word[1..].split_once('/').unwrap_or((&word[1..], "0"));
                let symmetry = *Symmetry::ALL.get(symmetry.parse::<usize>().ok()?)?;
                Some(Step::Part(index.parse().ok().filter(|&index| index < parts)?, symmetry))
            });
        } else if depth > DEEPEST {
            return Err(self.unexpected("no more moves than a game can have"));
        }
        let point = self.point("a point of the board, a part or a question mark")?;
        if !self.skip("(") {
            return Ok(Step::Win(point));
        }
        let others = if self.skip("*") { Some(self.step(depth + 1)?) } else { None };
        let mut replies = Vec::new();
        while !self.skip(")") {
            let reply = self.point("a point of the board or a closing bracket")?;
            replies.push((reply, self.step(depth + 1)?));
        }
        Ok(Step::Attack(Box::new(Attack { point, replies, others })))
    }
}

impl FromStr for Proof {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let mut lines = text.lines().enumerate().map(|(index, line)| Words::new(index, line));
        let (size, nodes) = lines.next().unwrap_or_else(|| Words::new(0, "")).heading()?;
        let mut proof = Self { size, nodes, parts: Vec::new(), claims: Vec::new() };
        for mut words in lines {
            (words.size, words.parts) = (size, proof.parts.len());
            if words.skip("part") {
                proof.parts.push(words.part()?);
            } else if words.skip("claim") {
                let (length, moves) = words.opening()?;
                proof.claims.push(Claim { moves, length, step: words.step(0)? });
            } else {
                words.blank()?;
            }
            words.end()?;
        }
        Ok(proof)
    }
}

fn write_points(f: &mut fmt::Formatter<'_>, points: &[Point]) -> fmt::Result {
    points.iter().try_for_each(|point| write!(f, "{point} "))?;
    f.write_str(": ")
}

impl Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} size {} nodes {}", self.size, self.nodes)?;
        for Part { layout, step } in &self.parts {
            write!(f, "part {} {} ", layout.pairs[0], layout.pairs[1])?;
            layout.stones.iter().try_for_each(|stones| write_points(f, stones))?;
            writeln!(f, "{step}")?;
        }
        for Claim { moves, length, step } in &self.claims {
            write!(f, "claim {length} ")?;
            write_points(f, moves)?;
            writeln!(f, "{step}")?;
        }
        Ok(())
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(point) => point.fmt(f),
            Self::Afresh => f.write_str("?"),
            Self::Part(index, symmetry) => match symmetry.index() {
                0 => write!(f, "#{index}"),
                number => write!(f, "#{index}/{number}"),
            },
            Self::Attack(attack) => {
                write!(f, "{} ( ", attack.point)?;
                attack.others.iter().try_for_each(|others| write!(f, "* {others} "))?;
                attack.replies.iter().try_for_each(|(reply, step)| write!(f, "{reply} {step} "))?;
                f.write_str(")")
            }
        }
    }
}
