//! A whole game: its tree of moves, who played it, and how it ended.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Controller, Game, Name, Options, SWAP, Seat, Seats, Setup},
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
    /// Who resigned at the game's end.
    pub resigned: Option<Seat>,
    /// What a file said of it.
    pub headers: Headers,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// Nobody, in a draw.
    pub winner: Option<Seat>,
    /// Whether the loser gave up before the board had decided it.
    pub by_resignation: bool,
}

/// Whether a character could break or reorder the sentence that a name stands in.
fn is_disruptive(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Record {
    /// A game between two people, with no headers.
    pub const fn new(tree: GameTree) -> Self {
        let seats = Seats([Controller::Person; 2]);
        Self { tree, length: None, seats, resigned: None, headers: Vec::new() }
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

    /// Who resigned in the position shown.
    pub fn resigned_here(&self) -> Option<Seat> {
        self.resigned.filter(|_| self.game_end() == self.tree.cursor())
    }

    /// Whose turn it is in the position shown, unless the game ends there.
    pub fn turn(&self) -> Option<Seat> {
        self.seat_at(self.tree.ply()).filter(|_| self.resigned_here().is_none())
    }

    /// The result, if the game ends in the position shown.
    pub fn finish(&self) -> Option<Finish> {
        if let Some(loser) = self.resigned_here() {
            return Some(Finish { winner: Some(loser.other()), by_resignation: true });
        }
        let winner = self.tree.position().outcome()?.winner();
        Some(Finish {
            winner: winner.map(|player| self.setup().seat(player)),
            by_resignation: false,
        })
    }

    /// The first line of a header, cut short, unless it says nothing.
    pub fn short_header(&self, wanted: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        let line = value.split(is_disruptive).map(str::trim).find(|part| !part.is_empty())?;
        let end = line.char_indices().nth(LONGEST_SHOWN).map_or(line.len(), |(at, _)| at);
        Some(&line[..end]).filter(|&text| text != "?" && text != "*")
    }

    /// What to call `seat`. Two people are called by their names, if the headers tell them apart.
    pub fn name(&self, seat: Seat) -> Name<'_> {
        if self.headers.is_empty() || self.seats.person_against_computer().is_some() {
            return self.seats.name(seat);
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
            Some(name) => Name::Given(name),
            None => Name::Colour(seat),
        }
    }
}
