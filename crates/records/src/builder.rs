//! Makes a [`Record`] of headers and moves, whichever format they come in.

use std::collections::BTreeMap;

use parlour_engine::{
    game::{Game, Layout, Position, Refusal, Seat, Setup},
    pentet::Pick,
    record::{Headers, Record},
    tree::{BoardMark, GameTree, NodeId},
};

use crate::{
    annotation::Annotation,
    error::{GameFault, shorten},
    file_game::FileGame,
    header, limits, pente,
};

const STARTED: &str = "a cursor comes from `start`";

/// A node of the tree, with its position.
pub struct Cursor {
    pub node: NodeId,
    pub position: Box<dyn Position>,
    /// The moves to here that a file numbers, which is all but the picks of a swap opening.
    pub numbered: usize,
}

impl Cursor {
    fn advance(&mut self, tree: &mut GameTree, text: &str) -> Result<(), Refusal> {
        let (node, played) = tree.append(self.node, &mut *self.position, text)?;
        self.node = node;
        self.numbered += usize::from(Pick::read(&played.notation).is_none());
        Ok(())
    }
}

impl Clone for Cursor {
    fn clone(&self) -> Self {
        Self { position: self.position.boxed(), ..*self }
    }
}

#[derive(Default)]
pub struct RecordBuilder {
    pub headers: Headers,
    pub pente: pente::StatedRules,
    /// The game that a header names, unless it is Pente.
    pub other_game: Option<Game>,
    /// From the first move on.
    tree: Option<GameTree>,
    /// The comment on the starting position, which comes before the rules are known.
    preface: String,
    /// Its other notes.
    early: Vec<Annotation>,
    /// The tree gets them at the end, so that those of a node are sorted once.
    marks: BTreeMap<NodeId, Vec<BoardMark>>,
    mark_count: usize,
    has_seats: bool,
}

impl RecordBuilder {
    /// Keeps a header, and refuses one that rules the game out.
    pub fn header(&mut self, name: &str, value: String) -> Result<(), GameFault> {
        if self.headers.len() >= limits::HEADERS || name.len() + value.len() > limits::HEADER_BYTES
        {
            return Err(GameFault::LongHeaders);
        }
        let named = header::is(name, header::GAME).then(|| Game::find(&value).ok()).flatten();
        self.other_game = named.filter(|&game| !pente::is_pente(game)).or(self.other_game);
        let noted = if self.other_game.is_some() { Ok(()) } else { self.pente.note(name, &value) };
        self.headers.push((name.into(), value));
        noted
    }

    /// The game and its rules, of which the first move may tell the size. No position is set up.
    pub fn rules(&mut self, first_move: Option<&str>) -> Result<Setup, GameFault> {
        match self.other_game {
            Some(game) => self.stated_setup(game),
            None => Ok(self.pente.start(first_move)),
        }
    }

    /// The starting position, of which the first move may tell the size or the seats.
    pub fn start(&mut self, first_move: Option<&str>) -> Result<Cursor, GameFault> {
        let position = header::find(&self.headers, header::POSITION).map(String::from);
        let mut setup = self.rules(first_move.filter(|_| position.is_none()))?;
        let layout = position.map(|text| Layout::read(setup.game, &setup.options, &text));
        setup.layout = layout.transpose().map_err(GameFault::Layout)?;
        let stated = header::starter(&self.headers);
        let fits = |starter| Setup { starter, ..setup }.after(first_move.as_slice()).is_ok();
        let implied = match self.other_game.map(|_| Seat::BOTH.map(fits)) {
            Some([true, false]) => Some(Seat::Green),
            Some([false, true]) => Some(Seat::Red),
            _ => None,
        };
        // From the other seat, a layout of Pancet is another pattern.
        let starter = if setup.layout.is_some() { stated.or(implied) } else { implied.or(stated) };
        self.start_from(
            Setup { starter: starter.unwrap_or(setup.starter), ..setup },
            starter.is_some(),
        )
    }

    /// Starts from `setup`, whatever the headers say.
    pub fn start_from(&mut self, setup: Setup, has_seats: bool) -> Result<Cursor, GameFault> {
        (self.tree, self.has_seats) = (Some(GameTree::empty(setup)), has_seats);
        for note in std::mem::take(&mut self.early) {
            self.annotate(GameTree::ROOT, note)?;
        }
        Ok(Cursor { node: GameTree::ROOT, position: setup.start(), numbered: 0 })
    }

    /// Each rule of a game has a header of its own name.
    fn stated_setup(&self, game: Game) -> Result<Setup, GameFault> {
        let mut options = game.default_options();
        for spec in game.options.iter().filter(|spec| spec.is_rule) {
            if let Some(value) = header::find(&self.headers, &[spec.id]) {
                options.set(spec.id, value).map_err(GameFault::Value)?;
            }
        }
        Ok(Setup::new(game, options))
    }

    /// Plays a move from `cursor`, and moves it on. A refusal changes nothing.
    pub fn play(&mut self, cursor: &mut Cursor, word: &str) -> Result<(), GameFault> {
        let tree = self.tree.as_mut().expect(STARTED);
        if tree.size() >= limits::MOVES || tree.node(cursor.node).depth >= limits::LINE {
            return Err(GameFault::TooLong);
        }
        if ["pass", "--"].iter().any(|pass| word.eq_ignore_ascii_case(pass)) {
            return Err(GameFault::Pass);
        } else if self.other_game.is_some() {
            return cursor.advance(tree, &shorten(word)).map_err(GameFault::Illegal);
        }
        let text = self.pente.notation(word)?;
        cursor.advance(tree, &text).map_err(|why| self.pente.fault(&*cursor.position, &text, why))
    }

    /// Adds to a node's comment.
    pub fn comment(&mut self, node: NodeId, text: &str) {
        let comment = match &mut self.tree {
            Some(tree) if node != GameTree::ROOT => tree.comment_mut(node),
            _ => &mut self.preface,
        };
        if !comment.is_empty() && !text.is_empty() {
            comment.push(' ');
        }
        *comment += text;
    }

    /// Adds a mark to a node, or gives it a glyph or a time.
    pub fn annotate(&mut self, node: NodeId, note: Annotation) -> Result<(), GameFault> {
        match (&mut self.tree, note) {
            (Some(tree), Annotation::Glyph(glyph)) => tree.set_glyph(node, Some(glyph)),
            (Some(tree), Annotation::Millis(millis)) => tree.set_millis(node, Some(millis)),
            _ if self.mark_count + self.early.len() >= limits::MARKS => {
                return Err(GameFault::TooManyMarks);
            }
            (Some(tree), Annotation::Mark(mark)) => {
                let mark = mark
                    .on(&tree.setup().grid())
                    .map_err(|it| GameFault::OffBoard(shorten(&it)))?;
                self.marks.entry(node).or_default().push(mark);
                self.mark_count += 1;
            }
            (None, note) => self.early.push(note),
        }
        Ok(())
    }

    /// Makes the picks that are due and that a flat list of stones leaves out: those that the
    /// headers tell, and if a stone `follows`, any others.
    pub fn make_picks(&mut self, cursor: &mut Cursor, follows: bool) {
        while let Some(pick) = self.pente.unwritten_pick(&*cursor.position, follows) {
            let tree = self.tree.as_mut().expect(STARTED);
            cursor.advance(tree, pick.word()).expect("a pick that is due");
        }
    }

    /// `end` is at the end of the main line, or `None` if the game has no moves.
    pub fn finish(mut self, end: Option<Cursor>) -> Result<FileGame, GameFault> {
        let mut end = end.map_or_else(|| self.start(None), Ok)?;
        self.make_picks(&mut end, false);
        let mut tree = self.tree.expect(STARTED);
        tree.set_comment(GameTree::ROOT, self.preface);
        for (node, marks) in self.marks {
            tree.set_marks(node, marks);
        }
        let options = match self.other_game {
            Some(_) => tree.setup().options,
            None => self.pente.settle(&tree),
        };
        // What the headers do not give, or does not fit the tree, is the end of the main line.
        let shown = |name| header::find(&self.headers, name)?.trim().parse().ok();
        let line = shown(header::SHOWN_LINE).and_then(|number| tree.walk().nth(number));
        let line = line.unwrap_or_else(|| tree.end_from(GameTree::ROOT));
        match shown(header::SHOWN_MOVE) {
            None if line == end.node && options == tree.setup().options => {
                tree.follow_to(line, end.position);
            }
            ply => tree.follow_under(options, line, ply.unwrap_or(usize::MAX)),
        }
        let own = [
            pente::PICKS,
            pente::COLUMNS,
            header::POSITION,
            header::STARTER,
            header::SHOWN_LINE,
            header::SHOWN_MOVE,
        ];
        self.headers.retain(|(name, _)| !own.iter().any(|names| header::is(name, names)));
        let record = Record { headers: self.headers, ..Record::new(tree) };
        Ok(FileGame { number: 0, record, has_seats: self.has_seats })
    }
}
