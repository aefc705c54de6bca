//! A position of Pentet: its stones, its opening, and moves that can be unmade.
//!
//! Its own methods speak of colours. [`Board::holder`] says which player has which.

use super::{
    Account, Cell, Colour, Opening, Pick, Point, Rules, Ruling, Runs, Stage, history::History,
};
use crate::game::{Outcome, Player};

/// Why a move cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The text names no point.
    NotAPoint(String),
    /// The point is beyond a board of this size.
    OffBoard(Point, u8),
    /// The game has ended.
    GameOver,
    /// A stone is there.
    Taken(Point),
    /// The first stone was not on the centre, which is this point.
    NotCentre(Point),
    /// Tournament Rules bar the point.
    Barred(Point),
    /// G-Pente's own rule bars it.
    BarredInG(Point),
    /// One of these picks is due.
    MustPick(&'static [Pick]),
    /// A stone is due.
    MustPlace(Pick),
}

/// What [`Board::unmake`] needs to take a stone back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    /// What came of it.
    pub ruling: Ruling,
    account: Account,
    last: Option<Point>,
    vacant: u16,
}

/// No opening has a rule for a stone after so many. It is even, so the first colour is then to move.
const BEYOND_OPENING: u16 = 6;

/// A position. Unless it is set up, it starts empty: even a centre stone is a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    cells: [Cell; Point::CELLS],
    rules: Rules,
    plies: u16,
    /// Points with no stone.
    vacant: u16,
    is_set_up: bool,
    account: Account,
    last: Option<Point>,
    history: History,
    /// The latest pick.
    picked: Option<Pick>,
    result: Option<Outcome<Colour>>,
}

impl Board {
    /// An empty board.
    ///
    /// # Panics
    /// If the size is over 21.
    pub fn new(rules: Rules) -> Self {
        let mut board = Self {
            cells: [Cell::Margin; Point::CELLS],
            rules,
            plies: 0,
            vacant: u16::from(rules.size).pow(2),
            is_set_up: false,
            account: Account::default(),
            last: None,
            history: History::EMPTY,
            picked: None,
            result: None,
        };
        for point in board.points() {
            board.cells[point.index()] = Cell::Empty;
        }
        board
    }

    /// These stones and captures, with the first colour to move and the opening over. A stone
    /// beyond the board is left out.
    pub(super) fn set_up(
        rules: Rules,
        stones: impl Iterator<Item = (Point, Colour)>,
        taken: [u8; 2],
    ) -> Self {
        let mut board = Self::new(rules);
        let mut laid = u16::from(taken[0]) + u16::from(taken[1]);
        for (point, colour) in stones {
            if board.cell(point) == Cell::Empty {
                board.cells[point.index()] = Cell::Stone(colour);
                (board.vacant, laid) = (board.vacant - 1, laid + 1);
            }
        }
        Self {
            plies: laid.next_multiple_of(2).max(BEYOND_OPENING),
            is_set_up: true,
            account: Account { taken, five: None },
            picked: rules.opening.has_swap().then_some(Pick::Keep),
            ..board
        }
    }

    /// Whether its game began from a set-up position. What is known of games from the empty board,
    /// such as a book, then does not apply, and its stones do not tell whose turn it is.
    pub const fn is_set_up(&self) -> bool {
        self.is_set_up
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Lines on a side.
    pub const fn size(&self) -> u8 {
        self.rules.size
    }

    /// Stones played. A pick is not counted. A set-up position counts as about so many as it would
    /// take to reach it, and as beyond any opening.
    pub const fn plies(&self) -> usize {
        self.plies as usize
    }

    /// The colour of the next stone.
    pub const fn turn(&self) -> Colour {
        Colour::after(self.plies())
    }

    /// What is to be done next.
    pub const fn stage(&self) -> Stage {
        self.rules.opening.stage(self.plies(), self.picked)
    }

    /// The latest pick, if there has been one.
    pub const fn picked(&self) -> Option<Pick> {
        self.picked
    }

    /// Whose stones those of `colour` are, or until a colour is chosen, would be after `keep`.
    pub const fn holder(&self, colour: Colour) -> Player {
        Player::BOTH[colour.index() ^ matches!(self.picked, Some(Pick::Swap)) as usize]
    }

    /// The colour that `player` holds.
    pub const fn colour_of(&self, player: Player) -> Colour {
        Colour::BOTH[self.holder(Colour::BOTH[player.index()]).index()]
    }

    /// The result by colour, once there is one.
    pub const fn result(&self) -> Option<Outcome<Colour>> {
        self.result
    }

    /// The stones credited to each colour, and any five that stands.
    pub const fn account(&self) -> Account {
        self.account
    }

    /// Stones credited to `colour`: those that it took, and those that the enemy poofed.
    pub const fn taken(&self, colour: Colour) -> u8 {
        self.account.taken[colour.index()]
    }

    /// The same, in pairs.
    pub const fn pairs(&self, colour: Colour) -> u8 {
        self.taken(colour) / 2
    }

    /// The same, in fifths of what wins, up to four.
    pub const fn progress(&self, colour: Colour) -> u8 {
        self.rules.play.capture.progress(self.taken(colour))
    }

    /// Where the last stone was played. If it poofed, it is not there.
    pub const fn last(&self) -> Option<Point> {
        self.last
    }

    /// The stones played, in order. None if the game was set up, or has had more than 64.
    pub fn history(&self) -> Option<&[Point]> {
        self.history.first(self.plies()).filter(|_| !self.is_set_up)
    }

    /// The middle point.
    pub const fn centre(&self) -> Point {
        Point::new(self.size() / 2, self.size() / 2)
    }

    /// Every intersection, row by row from the bottom.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size();
        (0..size).flat_map(move |row| (0..size).map(move |column| Point::new(column, row)))
    }

    /// Every stone, row by row from the bottom.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.points().filter_map(|point| Some((point, self.stone(point)?)))
    }

    /// The colour of the stone on `point`.
    pub const fn stone(&self, point: Point) -> Option<Colour> {
        match self.cell(point) {
            Cell::Stone(colour) => Some(colour),
            _ => None,
        }
    }

    /// What `point` holds. It may lie in the margin.
    #[inline]
    pub const fn cell(&self, point: Point) -> Cell {
        self.cells[point.index()]
    }

    /// Whether the opening bars points round the centre on this very move.
    pub const fn centre_is_barred(&self) -> bool {
        self.rules.tournament() && self.plies == 2
    }

    /// Says why the next stone may not go on `point`.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        let (opening, centre) = (self.rules.opening, self.centre());
        let is_barred = |by: Opening| self.centre_is_barred() && by.bars(point, centre);
        match (self.cell(point), self.stage()) {
            _ if self.result.is_some() => Err(Illegal::GameOver),
            (_, Stage::Choosing(_, picks)) => Err(Illegal::MustPick(picks)),
            (Cell::Margin, _) => Err(Illegal::OffBoard(point, self.size())),
            (Cell::Stone(_), _) => Err(Illegal::Taken(point)),
            _ if self.plies == 0 && point != centre && self.rules.starts_on_centre() => {
                Err(Illegal::NotCentre(centre))
            }
            _ if is_barred(Opening::Tournament) => Err(Illegal::Barred(point)),
            _ if is_barred(opening) => Err(Illegal::BarredInG(point)),
            _ => Ok(()),
        }
    }

    /// Every point on which the next stone may go.
    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.check(point).is_ok())
    }

    /// Every pick that may be made now.
    pub const fn picks(&self) -> &'static [Pick] {
        if let Stage::Choosing(_, picks) = self.stage() { picks } else { &[] }
    }

    /// What a stone of `colour` on `point` would take.
    pub fn captures(&self, point: Point, colour: Colour) -> Runs {
        self.rules.play.captures(&|place| self.cell(place), point, colour)
    }

    /// All that would come of a stone of `colour` on the empty `point`.
    pub fn judge(&self, point: Point, colour: Colour) -> Ruling {
        self.rules.play.judge(&|place| self.cell(place), self.account, point, colour)
    }

    /// Whether a stone of `colour` on the empty `point` would win, by line or by capture.
    pub fn wins(&self, point: Point, colour: Colour) -> bool {
        self.judge(point, colour).winner == Some(colour)
    }

    /// Whether the next stone, on the empty `point`, would lose the game there and then.
    pub fn backfires(&self, point: Point) -> bool {
        self.rules.play.can_backfire()
            && self.judge(point, self.turn()).winner == Some(self.turn().other())
    }

    /// Whether the last stone made a five that the next must break.
    pub const fn has_five_to_break(&self) -> bool {
        self.account.five.is_some() && self.result.is_none()
    }

    /// The two ends of each line that has won the game, or that will unless it is broken.
    pub fn fives(&self) -> Vec<[Point; 2]> {
        let made = self.account.five.and_then(|point| Some((point, self.stone(point)?)));
        let Some((point, colour)) = made else { return Vec::new() };
        let cell = |place| self.cell(place);
        self.rules.play.fives(&cell, point, colour).map(|row| row.ends()).collect()
    }

    /// Checks a pick and makes it. A refusal changes nothing.
    pub fn try_pick(&mut self, pick: Pick) -> Result<(), Illegal> {
        match self.picks() {
            _ if self.result.is_some() => return Err(Illegal::GameOver),
            [] => return Err(Illegal::MustPlace(pick)),
            picks if !picks.contains(&pick) => return Err(Illegal::MustPick(picks)),
            _ => self.picked = Some(pick),
        }
        Ok(())
    }

    /// The same stones, in a game whose colours are settled: each now plays in turn.
    #[must_use]
    pub fn settled(&self) -> Self {
        let is_settled = self.stage() == Stage::Playing;
        Self { picked: if is_settled { self.picked } else { Some(Pick::Keep) }, ..self.clone() }
    }

    /// Checks a stone and plays it. A refusal changes nothing.
    pub fn try_play(&mut self, point: Point) -> Result<Undo, Illegal> {
        self.check(point).map(|()| self.play_unchecked(point))
    }

    /// Plays a stone that the caller knows to be legal.
    pub fn play_unchecked(&mut self, point: Point) -> Undo {
        let ruling = self.judge(point, self.turn());
        let undo = Undo { ruling, account: self.account, last: self.last, vacant: self.vacant };
        self.cells[point.index()] = Cell::Stone(self.turn());
        for stone in ruling.captures.stones().chain(ruling.poofs()) {
            self.cells[stone.index()] = Cell::Empty;
            self.vacant += 1;
        }
        self.vacant -= 1;
        self.history.note(self.plies(), point);
        (self.account, self.last, self.plies) = (ruling.account, Some(point), self.plies + 1);

        self.result =
            ruling.winner.map(Outcome::Win).or((self.vacant == 0).then_some(Outcome::Draw));
        undo
    }

    /// Takes back the last move, which was the stone that gave `undo`.
    pub fn unmake(&mut self, Undo { ruling, account, last, vacant }: Undo) {
        self.vacant = vacant;
        (self.account, self.last, self.plies, self.result) = (account, last, self.plies - 1, None);
        let mover = self.turn();
        ruling.poofs().for_each(|stone| self.cells[stone.index()] = Cell::Stone(mover));
        for stone in ruling.captures.stones() {
            self.cells[stone.index()] = Cell::Stone(mover.other());
        }
        self.cells[ruling.point().index()] = Cell::Empty;
    }
}
