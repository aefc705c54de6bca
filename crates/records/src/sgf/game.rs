//! One game of an SGF file while it is being read: replayed node by node, up to its first fault.
//!
//! The properties of a node come in any order, so its move is played only when the node ends.

use parlour_engine::{
    game::{Grid, quoted},
    tree::{GameTree, NodeId},
};

use super::{
    notes, points,
    properties::{self, Property, SgfColour},
    set_up,
};
use crate::{
    builder::{Cursor, RecordBuilder},
    comment,
    error::{BadGame, GameFault, shorten},
    file_game::FileGame,
    limits, pente,
};

/// Values of set-up properties in one game: enough to fill the largest board, and empty it again.
const SET_UP_VALUES: usize = 1000;

/// What is known from the first move on.
struct Start {
    /// The colour of the first player.
    first: SgfColour,
    grid: Grid,
    cursor: Cursor,
}

#[derive(Default)]
pub struct SgfGame {
    line: usize,
    builder: RecordBuilder,
    /// Those up to the first move, which can be understood only once its colour is known.
    properties: Vec<Property>,
    /// Those that set a position up, and the colour that is to move in it.
    set_up: Vec<Property>,
    to_move: Option<SgfColour>,
    /// How many variations were open at the last of them, and whether one of those has ended.
    set_up_depth: usize,
    has_left_set_up: bool,
    start: Option<Start>,
    /// `None` is the starting position.
    cursor: Option<Cursor>,
    /// Where each open variation began.
    branches: Vec<Option<Cursor>>,
    /// Open variations, counted even after a fault, to find the game's end.
    depth: usize,
    /// The move of the node in hand: its line, its colour unless it is a pick, and its text.
    waiting: Option<(usize, Option<SgfColour>, String)>,
    /// That node's comments.
    comments: Vec<String>,
    /// Its other notes, each with its line.
    notes: Vec<(usize, Property)>,
    /// Those of the starting position, which wait until the board is known.
    early_notes: Vec<(usize, Property)>,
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
        self.has_left_set_up |= depth < self.set_up_depth;
        true
    }

    pub fn end_node(&mut self) {
        self.play_waiting();
        let node = self.cursor.as_ref().map_or(GameTree::ROOT, |cursor| cursor.node);
        for text in self.comments.drain(..) {
            self.builder.comment(node, &text);
        }
        let notes = std::mem::take(&mut self.notes);
        self.annotate(node, notes);
    }

    pub fn property(&mut self, line: usize, name: &str, value: String) {
        let colour = SgfColour::read(name);
        match name {
            _ if self.fault.is_some() => {}
            _ if colour.is_some() || name == properties::PICK => {
                self.play_waiting();
                self.waiting = Some((line, colour, value));
            }
            "C" | "GC" | "N" => self.comments.push(comment::unescape(&value)),
            _ if notes::is_note(name) => match self.notes.len() + self.early_notes.len() {
                limits::MARKS.. => self.fail(line, GameFault::TooManyMarks),
                _ => self.notes.push((line, (name.into(), value))),
            },
            _ if set_up::sets_up(name) && !value.trim().is_empty() => {
                if self.start.is_some() || self.has_left_set_up {
                    return self.fail(line, GameFault::LateSetUp);
                } else if self.set_up.len() >= SET_UP_VALUES {
                    return self.fail(line, GameFault::Misplaced(quoted(&value)));
                }
                self.set_up.push((name.into(), value));
                self.set_up_depth = self.depth;
            }
            _ if self.start.is_some() => {}
            set_up::TO_MOVE => self.to_move = SgfColour::read(&value.trim().to_ascii_uppercase()),
            _ if properties::is_known(name) => {
                if self.properties.len() > limits::HEADERS {
                    return self.fail(line, GameFault::LongHeaders);
                }
                self.properties.push((name.into(), properties::text(name, &value)));
            }
            _ => {}
        }
    }

    fn annotate(&mut self, node: NodeId, mut found: Vec<(usize, Property)>) {
        let Some(&Start { grid, .. }) = self.start.as_ref() else {
            return self.early_notes.append(&mut found);
        };
        for (line, (name, value)) in found {
            let add = |notes: Vec<_>| {
                notes.into_iter().try_for_each(|it| self.builder.annotate(node, it))
            };
            if let Err(cause) = notes::read(&grid, &name, &value).and_then(add) {
                return self.fail(line, cause);
            }
        }
    }

    fn play_waiting(&mut self) {
        let Some((line, colour, value)) = self.waiting.take() else { return };
        let text = value.trim();
        if let Some(colour) = colour {
            self.begin(Some((colour, text)));
        }
        let number = self.cursor.as_ref().map_or(0, |at| at.numbered) / 2 + 1;
        if self.fault.is_none()
            && let Err(cause) = self.play(colour, text)
        {
            let at = Some((number, shorten(&value).into()));
            self.fault = Some(BadGame { at, ..BadGame::at(line, cause) });
        }
    }

    /// Settles the rules and the starting position, unless that has been done.
    fn begin(&mut self, first_move: Option<(SgfColour, &str)>) {
        if self.start.is_some() || self.fault.is_some() {
            return;
        }
        let (colour, text) = first_move.unzip();
        let stated = self.to_move.filter(|_| !self.set_up.is_empty());
        let first = stated.or(colour).unwrap_or(SgfColour::Black);
        match self.read_start(first, text) {
            Ok((cursor, grid)) => self.start = Some(Start { first, grid, cursor }),
            Err(cause) => return self.fail(self.line, cause),
        }
        let notes = std::mem::take(&mut self.early_notes);
        self.annotate(GameTree::ROOT, notes);
    }

    fn read_start(
        &mut self,
        first: SgfColour,
        text: Option<&str>,
    ) -> Result<(Cursor, Grid), GameFault> {
        for (name, value) in properties::to_headers(&self.properties, first) {
            self.builder.header(&name, value)?;
        }
        let (rules, is_set_up) = (&mut self.builder.pente, !self.set_up.is_empty());
        let standard = text.and_then(points::standard).filter(|_| !is_set_up);
        rules.size = rules.size.or(match standard {
            Some([10, 10]) if rules.is_plain() => Some(21),
            Some([9, 9]) => None,
            _ => (rules.is_gomoku() && (is_set_up || standard.is_some()))
                .then_some(pente::SMALL_SIZE),
        });
        let usual = self.builder.rules(text.filter(|_| !is_set_up))?;
        let cursor = if is_set_up {
            self.builder.start_from(set_up::read(&usual, &self.set_up, first)?, true)
        } else {
            let place = standard.and_then(|lines| usual.grid().place(lines));
            self.builder.start(place.as_deref().or(text))
        };
        Ok((cursor?, usual.grid()))
    }

    fn play(&mut self, colour: Option<SgfColour>, text: &str) -> Result<(), GameFault> {
        let Some(start) = &self.start else { return Ok(()) };
        let cursor = self.cursor.get_or_insert_with(|| start.cursor.clone());
        if self.has_left_set_up {
            return Err(GameFault::LateSetUp);
        }
        let Some(colour) = colour else { return self.builder.play(cursor, text) };
        if text.is_empty() || text == "tt" && start.grid.size <= pente::USUAL_SIZE {
            return Err(GameFault::Pass);
        }
        self.builder.make_picks(cursor, true);
        let side = usize::from(colour != start.first);
        if properties::side_to_move(&*cursor.position) != side
            && cursor.position.outcome().is_none()
        {
            return Err(GameFault::OutOfTurn);
        }
        match points::standard(text) {
            Some(_) => self.builder.play(cursor, &points::read(&start.grid, text)?),
            None => self.builder.play(cursor, text),
        }
    }

    pub fn finish(mut self) -> Result<FileGame, BadGame> {
        self.begin(None);
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let start = self.start.map(|start| start.cursor);
        self.builder.finish(start).map_err(|cause| BadGame::at(self.line, cause))
    }
}
