//! Makes a [`Record`] of headers and moves, whichever format they come in.

use parlour_engine::{
    game::{Game, Position, Refusal, Seat, Setup},
    pentet::Pick,
    record::{Headers, Record},
    tree::{GameTree, NodeId},
};

use crate::{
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

    /// The starting position, of which the first move may tell the size or the seats.
    pub fn start(&mut self, first_move: Option<&str>) -> Result<Cursor, GameFault> {
        let stated = header::starter(&self.headers);
        let mut setup = match self.other_game {
            Some(game) => self.stated_setup(game)?,
            None => self.pente.start(first_move),
        };
        setup.starter = stated.unwrap_or(setup.starter);
        let fits = |starter| Setup { starter, ..setup }.after(first_move.as_slice()).is_ok();
        let implied = match self.other_game.map(|_| Seat::BOTH.map(fits)) {
            Some([true, false]) => Some(Seat::Green),
            Some([false, true]) => Some(Seat::Red),
            _ => None,
        };
        setup.starter = implied.unwrap_or(setup.starter);
        (self.tree, self.has_seats) = (Some(GameTree::empty(setup)), implied.or(stated).is_some());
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
        if self.other_game.is_some() {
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
        let own = [pente::PICKS, header::STARTER, header::SHOWN_LINE, header::SHOWN_MOVE];
        self.headers.retain(|(name, _)| !own.iter().any(|names| header::is(name, names)));
        let record = Record { headers: self.headers, ..Record::new(tree) };
        Ok(FileGame { number: 0, record, has_seats: self.has_seats })
    }
}
