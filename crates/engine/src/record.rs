//! A whole game: its tree of moves, who played it, and how it ended.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Name, Options, SWAP, Seat, Seats, Setup},
    pentet::{Board, Colour},
    tree::{GameTree, NodeId},
};

/// Names and values, in a file's order.
pub type Headers = Vec<(String, String)>;

/// The headers that name each player, the likeliest first.
const NAME_HEADERS: [[&str; 3]; 2] =
    [["Player 1 Name", "Player 1", "White"], ["Player 2 Name", "Player 2", "Black"]];
/// As much of a header as is shown beside the board, in characters.
const LONGEST_SHOWN: usize = 20;

/// A game as the board, the library, a file and Eliza all have it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Its start, every move that has been tried, and the position shown.
    pub tree: GameTree,
    /// How many moves of the main line are the game itself. Moves tried after them are variations.
    /// With `None`, the game is the whole main line, however that grows.
    pub length: Option<usize>,
    /// Who chooses the moves.
    pub seats: Seats,
    /// What stopped the game at its end, if the board did not.
    pub termination: Option<Termination>,
    /// What a file said of it.
    pub headers: Headers,
    /// Whether any stones are shown black and white, and the sides called so. It is never stored.
    pub is_monochrome: bool,
}

/// What can stop a game that the board has not decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Termination {
    /// This seat gave up.
    Resignation(Seat),
    /// This seat's clock ran out.
    Time(Seat),
    /// The players agreed to a draw.
    Agreement,
}

impl Termination {
    /// Who lost by it.
    pub const fn loser(self) -> Option<Seat> {
        match self {
            Self::Resignation(seat) | Self::Time(seat) => Some(seat),
            Self::Agreement => None,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// Nobody, in a draw.
    pub winner: Option<Seat>,
    /// What stopped it, if the board did not.
    pub termination: Option<Termination>,
    /// The words that follow "You win" or "Draw": "by a pounce", "on time".
    pub how: &'static str,
}

/// Whether a character could break or reorder the sentence that a name stands in.
fn is_disruptive(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Record {
    /// A game between two people, with no headers.
    pub const fn new(tree: GameTree) -> Self {
        Self {
            tree,
            length: None,
            seats: Seats::TWO_PEOPLE,
            termination: None,
            headers: Vec::new(),
            is_monochrome: false,
        }
    }

    /// Its start.
    pub const fn setup(&self) -> &Setup {
        self.tree.setup()
    }

    /// Which game it is.
    pub const fn game(&self) -> Game {
        self.setup().game
    }

    /// The options that it is played under.
    pub const fn options(&self) -> &Options {
        &self.setup().options
    }

    /// The game itself, from the root, whatever variation is shown.
    pub fn game_line(&self) -> Vec<NodeId> {
        let nodes = self.length.map_or(usize::MAX, |length| length.saturating_add(1));
        self.tree.main_line_from(GameTree::ROOT).take(nodes).collect()
    }

    /// The position in which the game itself stops.
    pub fn game_end(&self) -> NodeId {
        *self.game_line().last().expect("every line has the root")
    }

    /// The last position of the game itself on the way to the one shown, and its ply.
    pub fn fork(&self) -> (usize, NodeId) {
        let path = self.tree.path(self.tree.cursor()).into_iter();
        let shared = path.zip(self.game_line()).take_while(|(own, game)| own == game);
        shared.map(|(id, _)| id).enumerate().last().expect("every line has the root")
    }

    /// Makes the line that is followed the game itself.
    pub fn adopt_line(&mut self) {
        self.tree.promote(self.tree.end());
        self.length = Some(self.tree.length());
    }

    /// Who made the move that leads to `node`.
    pub fn mover(&self, node: NodeId) -> Seat {
        self.setup().seat(self.tree.node(node).mover)
    }

    /// Who acts after `ply` moves of the line followed, unless the board has decided the game there.
    pub fn seat_at(&self, ply: usize) -> Option<Seat> {
        self.tree.node(self.tree.line()[ply]).next.map(|player| self.setup().seat(player))
    }

    /// Who resigned at the game's end.
    pub const fn resigned(&self) -> Option<Seat> {
        if let Some(Termination::Resignation(seat)) = self.termination { Some(seat) } else { None }
    }

    /// What stopped the game in the position shown, if the board did not.
    pub fn termination_here(&self) -> Option<Termination> {
        self.termination.filter(|_| self.game_end() == self.tree.cursor())
    }

    /// Whose turn it is where the game itself stops, unless it has ended.
    pub fn turn_at_end(&self) -> Option<Seat> {
        let next = self.tree.node(self.game_end()).next.filter(|_| self.termination.is_none());
        next.map(|player| self.setup().seat(player))
    }

    /// Whose turn it is in the position shown, unless the game ends there.
    pub fn turn(&self) -> Option<Seat> {
        self.seat_at(self.tree.ply()).filter(|_| self.termination_here().is_none())
    }

    /// The result, if the game ends in the position shown.
    pub fn finish(&self) -> Option<Finish> {
        let (termination, position) = (self.termination_here(), self.tree.position());
        let (winner, how) = match termination {
            Some(Termination::Resignation(loser)) => (Some(loser.other()), "by resignation"),
            Some(Termination::Time(loser)) => (Some(loser.other()), "on time"),
            Some(Termination::Agreement) => (None, "by agreement"),
            None => {
                let winner = position.outcome()?.winner().map(|player| self.setup().seat(player));
                (winner, position.ending().unwrap_or_default())
            }
        };
        Some(Finish { winner, termination, how })
    }

    /// The first line of a header, cut short, unless it says nothing.
    pub fn short_header(&self, wanted: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        let line = value.split(is_disruptive).map(str::trim).find(|part| !part.is_empty())?;
        let end = line.char_indices().nth(LONGEST_SHOWN).map_or(line.len(), |(at, _)| at);
        Some(&line[..end]).filter(|&text| text != "?" && text != "*")
    }

    /// The seat with the white stones in the position shown, if they are black and white. White
    /// starts in Pente, and Black in Gomoku. In a set-up position Green is Black, as in its SGF.
    pub fn white(&self) -> Option<Seat> {
        let board = self.tree.position().downcast::<Board>().filter(|_| self.is_monochrome)?;
        let is_gomoku = board.rules().play.capture.longest() == 0;
        let white = board.holder(Colour::BOTH[usize::from(is_gomoku)]);
        Some(if self.setup().layout.is_some() { Seat::Red } else { self.setup().seat(white) })
    }

    /// A seat by the colour of its pieces.
    pub fn colour(&self, seat: Seat) -> Name<'static> {
        self.white().map_or(Name::Colour(seat), |white| {
            if seat == white { Name::White } else { Name::Black }
        })
    }

    /// What to call `seat`. Two people are called by their names, if the headers tell them apart.
    pub fn name(&self, seat: Seat) -> Name<'_> {
        if self.seats.person_against_computer().is_some() {
            return self.seats.name(seat);
        } else if self.headers.is_empty() {
            return self.colour(seat);
        }
        let has_swap = self.game_line().iter().any(|&id| self.tree.node(id).notation == SWAP);
        let given = |seat| {
            let side = self.setup().player(seat).index() ^ usize::from(has_swap);
            NAME_HEADERS[side].iter().find_map(|name| self.short_header(name))
        };
        match given(seat).filter(|&name| Some(name) != given(seat.other())) {
            // These are values of the file format: what a game played here is saved with.
            Some("You") => Name::You,
            Some("Computer") => Name::Computer,
            Some(name) if name != Name::Colour(seat).label() => Name::Given(name),
            _ => self.colour(seat),
        }
    }
}
