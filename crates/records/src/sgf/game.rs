//! One game of an SGF file while it is being read: replayed node by node, up to its first fault.

use parlour_engine::{pentet::Point, tree::GameTree};

use super::properties::{self, Property, SgfColour};
use crate::{
    builder::{Cursor, RecordBuilder},
    comment,
    error::{BadGame, GameFault, shorten},
    file_game::FileGame,
    limits, pente,
};

#[derive(Default)]
pub struct SgfGame {
    line: usize,
    builder: RecordBuilder,
    /// Those before the first move, which can be understood only once its colour is known.
    properties: Vec<Property>,
    /// From the first move on: its colour, and the starting position.
    start: Option<(SgfColour, Cursor)>,
    /// `None` is the starting position.
    cursor: Option<Cursor>,
    /// Where each open variation began.
    branches: Vec<Option<Cursor>>,
    /// Open variations, counted even after a fault, to find the game's end.
    depth: usize,
    /// Those of the node in hand, which may come before its move.
    comments: Vec<String>,
    fault: Option<BadGame>,
}

impl SgfGame {
    pub fn new(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Notes a fault, unless there was an earlier one.
    pub fn fail(&mut self, line: usize, cause: GameFault) {
        self.fault.get_or_insert(BadGame::at(line, cause));
    }

    pub fn open(&mut self, line: usize) {
        self.depth += 1;
        if self.depth > limits::NESTING {
            self.fail(line, GameFault::TooDeep);
        } else if self.fault.is_none() {
            self.branches.push(self.cursor.clone());
        }
    }

    /// Ends a variation. It is `false` if none is open, and so the game has ended.
    pub fn close(&mut self) -> bool {
        let Some(depth) = self.depth.checked_sub(1) else { return false };
        (self.depth, self.cursor) = (depth, self.branches.pop().flatten());
        true
    }

    pub fn end_node(&mut self) {
        let node = self.cursor.as_ref().map_or(GameTree::ROOT, |cursor| cursor.node);
        for text in self.comments.drain(..) {
            self.builder.comment(node, &text);
        }
    }

    pub fn property(&mut self, line: usize, name: &str, value: String) {
        match (name, SgfColour::read(name)) {
            _ if self.fault.is_some() => {}
            (_, Some(colour)) => {
                let depth = self.cursor.as_ref().map_or(0, |at| at.numbered);
                if let Err(cause) = self.play(colour, value.trim()) {
                    let at = Some((depth / 2 + 1, shorten(&value).into()));
                    self.fault.get_or_insert(BadGame { at, ..BadGame::at(line, cause) });
                }
            }
            (properties::PICK, _) => {
                let played = self.cursor.as_mut().map(|at| self.builder.play(at, value.trim()));
                if let Some(Err(cause)) = played {
                    self.fail(line, cause);
                }
            }
            ("C" | "GC" | "N", _) => self.comments.push(comment::unescape(&value)),
            ("AB" | "AW" | "AE", _) => self.fail(line, GameFault::SetUp),
            _ if self.start.is_none() && properties::is_known(name) => {
                if self.properties.len() > limits::HEADERS {
                    return self.fail(line, GameFault::LongHeaders);
                }
                self.properties.push((name.into(), comment::unescape(&value)));
            }
            _ => {}
        }
    }

    fn read_headers(&mut self, first: SgfColour) {
        for (name, value) in properties::to_headers(&self.properties, first) {
            if let Err(cause) = self.builder.header(&name, value) {
                self.fail(self.line, cause);
            }
        }
    }

    fn play(&mut self, colour: SgfColour, text: &str) -> Result<(), GameFault> {
        if self.start.is_none() {
            self.read_headers(colour);
        }
        let word = self.standard_point(text).map_or_else(|| text.into(), |point| point.to_string());
        let (first, start) = match &self.start {
            Some(start) => start,
            None => self.start.insert((colour, self.builder.start(Some(&word))?)),
        };
        let cursor = self.cursor.get_or_insert_with(|| start.clone());
        self.builder.make_picks(cursor, true);
        let side = usize::from(colour != *first);
        if properties::side_to_move(&*cursor.position) != side
            && cursor.position.outcome().is_none()
        {
            return Err(GameFault::OutOfTurn);
        }
        self.builder.play(cursor, &word)
    }

    /// A point as the standard writes it: a letter for the column, and one for the row from the top.
    fn standard_point(&self, text: &str) -> Option<Point> {
        let &[column @ b'a'..=b'u', row @ b'a'..=b'u'] = text.as_bytes() else { return None };
        let is_larger = text == "kk" && self.builder.pente.is_plain();
        let size =
            self.builder.pente.size.unwrap_or(if is_larger { 21 } else { pente::USUAL_SIZE });
        let row =
            (size - 1).checked_sub(row - b'a').filter(|_| self.builder.other_game.is_none())?;
        Some(Point::new(column - b'a', row))
    }

    pub fn finish(mut self) -> Result<FileGame, BadGame> {
        if self.start.is_none() {
            self.read_headers(SgfColour::Black);
        }
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let start = self.start.map(|(_, cursor)| cursor);
        self.builder.finish(start).map_err(|cause| BadGame::at(self.line, cause))
    }
}
