//! Makes a [`Record`] of headers and moves, whichever format they come in.

use parlour_engine::game::{Game, Position, Seat, Setup};

use crate::{
    error::{GameFault, shorten},
    header::{self, Headers},
    limits, pente,
    record::{self, Record},
    tree::{ROOT, Tree},
};

/// A node of the tree, with its position.
pub struct Cursor {
    pub node: usize,
    pub position: Box<dyn Position>,
    /// By each player, on the way here.
    taken: [usize; 2],
}

impl Clone for Cursor {
    fn clone(&self) -> Self {
        Self { position: self.position.boxed(), ..*self }
    }
}

#[derive(Default)]
pub struct RecordBuilder {
    pub headers: Headers,
    pub tree: Tree,
    pub pente: pente::StatedRules,
    /// The game that a header names, unless it is Pente.
    pub other_game: Option<Game>,
    /// From the first move on, with whether its seats are known.
    setup: Option<(Setup, bool)>,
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
        self.setup = Some((setup, implied.or(stated).is_some()));
        Ok(Cursor { node: ROOT, position: setup.start(), taken: [0; 2] })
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
        if self.tree.moves() >= limits::MOVES || self.tree[cursor.node].depth >= limits::LINE {
            return Err(GameFault::TooLong);
        }
        let mover = cursor.position.to_move();
        let played = match self.other_game {
            Some(_) => cursor.position.play_written(&shorten(word)).map_err(GameFault::Illegal)?,
            None => self.pente.play(&mut *cursor.position, word)?,
        };
        cursor.taken[mover.index()] += played.taken.len();
        cursor.node = self.tree.add(cursor.node, played.notation);
        Ok(())
    }

    /// Makes the picks that are due and that a flat list of stones leaves out: those that the
    /// headers tell, and if a stone `follows`, any others.
    pub fn make_picks(&mut self, cursor: &mut Cursor, follows: bool) {
        while let Some(pick) = self.pente.unwritten_pick(&*cursor.position, follows) {
            let played = cursor.position.play_written(pick.word()).expect("a pick that is due");
            cursor.node = self.tree.add(cursor.node, played.notation);
        }
    }

    /// `end` is at the end of the main line, or `None` if the game has no moves.
    pub fn finish(mut self, end: Option<Cursor>) -> Result<Record, GameFault> {
        let mut end = end.map_or_else(|| self.start(None), Ok)?;
        self.make_picks(&mut end, false);
        let (mut setup, has_seats) = self.setup.expect("a cursor comes from `start`");
        if self.other_game.is_none() {
            setup.options = self.pente.settle(&self.tree, setup.options);
        }
        let shown = |name| header::find(&self.headers, name)?.trim().parse().ok();
        let tree = self.tree.flatten(shown(header::SHOWN_LINE), shown(header::SHOWN_MOVE));
        let own = [pente::PICKS, header::STARTER, header::SHOWN_LINE, header::SHOWN_MOVE];
        self.headers.retain(|(name, _)| !own.iter().any(|names| header::is(name, names)));
        let (headers, outcome, taken) =
            (self.headers, end.position.outcome(), record::credited(&*end.position, end.taken));
        Ok(Record { number: 0, setup, has_seats, tree, headers, outcome, taken })
    }
}
