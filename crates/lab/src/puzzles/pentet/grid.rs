//! A Pentet position that can say at once where the threats are.

use parlour_engine::{
    game::Rng,
    pentet::{Board, Colour, Point, Undo},
};

use super::{points::PointSet, windows::Windows};

/// A stone's weight in a window of five, by [`Colour`]: the content counts each player's stones.
const IN_LINE: [i8; 2] = [1, 6];
/// Its weight at an end of a window of four, where a capture may happen.
const AT_END: [i8; 2] = [1, 3];
/// In the middle of such a window it weighs so many times more.
const MIDDLE: i8 = 7;

/// What a window of five or four holds, from one player's side.
#[derive(Clone, Copy)]
pub enum WindowShape {
    /// Five points with so many stones of the player's, and so many of the enemy's.
    Line(i8, i8),
    /// An enemy pair, whose two ends hold so many stones of the player's and of the enemy's.
    Pair(i8, i8),
}

/// A pair that can be taken.
pub const CAPTURE: WindowShape = WindowShape::Pair(1, 0);
/// A pair with both ends empty.
pub const LOOSE_PAIR: WindowShape = WindowShape::Pair(0, 0);

pub struct ThreatBoard {
    pub board: Board,
    pub empty: PointSet,
    key: u64,
    fives: Box<Windows<5>>,
    fours: Box<Windows<4>>,
    played: Vec<(Point, Undo)>,
}

impl ThreatBoard {
    /// The position must be past the opening, where some empty points are barred.
    pub fn new(board: &Board) -> Self {
        let mut empty = PointSet::default();
        board.points().for_each(|point| empty.insert(point));
        let (fives, fours) = (Windows::new(empty), Windows::new(empty));
        let mut grid = Self { board: board.clone(), empty, key: 0, fives, fours, played: vec![] };
        for point in board.points() {
            if let Some(owner) = board.stone(point) {
                grid.change(point, owner, 1);
            }
        }
        grid
    }

    /// Puts a stone in the windows, or with a `sign` of −1 takes it out.
    fn change(&mut self, point: Point, owner: Colour, sign: i8) {
        let end = sign * AT_END[owner.index()];
        self.fives.add(point, [sign * IN_LINE[owner.index()]; 5]);
        self.fours.add(point, [end, MIDDLE * end, MIDDLE * end, end]);
        self.empty.toggle(point);
        self.key ^= Rng::new((2 * point.index() + owner.index()) as u64).bits();
    }

    fn change_all(&mut self, point: Point, undo: Undo, mover: Colour, sign: i8) {
        self.change(point, mover, sign);
        if undo.ruling.captures.count() > 0 {
            undo.ruling
                .captures
                .stones()
                .for_each(|stone| self.change(stone, mover.other(), -sign));
        }
    }

    pub fn play(&mut self, point: Point) {
        let mover = self.board.turn();
        let undo = self.board.play_unchecked(point);
        self.change_all(point, undo, mover, 1);
        self.played.push((point, undo));
    }

    pub fn take_back(&mut self) {
        let (point, undo) = self.played.pop().expect("a move to take back");
        self.board.unmake(undo);
        self.change_all(point, undo, self.board.turn(), -1);
    }

    /// A hash of the stones and the pairs taken, which together tell whose turn it is.
    pub fn key(&self) -> u64 {
        let [first, second] = Colour::BOTH.map(|colour| u64::from(self.board.pairs(colour)));
        self.key ^ Rng::new(u64::MAX - first - 16 * second).bits()
    }

    fn content(colour: Colour, shape: WindowShape) -> i8 {
        let (own, enemy) = (colour.index(), colour.other().index());
        match shape {
            WindowShape::Line(mine, theirs) => mine * IN_LINE[own] + theirs * IN_LINE[enemy],
            WindowShape::Pair(mine, theirs) => {
                mine * AT_END[own] + (theirs + 2 * MIDDLE) * AT_END[enemy]
            }
        }
    }

    /// How many windows have this shape.
    pub fn count(&self, colour: Colour, shape: WindowShape) -> usize {
        match shape {
            WindowShape::Line(..) => self.fives.count(Self::content(colour, shape)),
            WindowShape::Pair(..) => self.fours.count(Self::content(colour, shape)),
        }
    }

    /// Visits each empty point of each window with this shape.
    #[inline]
    pub fn each_gap(&self, colour: Colour, shape: WindowShape, visit: impl FnMut(Point)) {
        let content = Self::content(colour, shape);
        match shape {
            WindowShape::Line(..) => self.fives.each_gap(content, &self.empty, visit),
            WindowShape::Pair(..) => self.fours.each_gap(content, &self.empty, visit),
        }
    }

    /// The empty points of the windows with any of these shapes.
    pub fn gaps(&self, colour: Colour, shapes: &[WindowShape]) -> PointSet {
        let mut points = PointSet::default();
        shapes.iter().for_each(|&shape| self.each_gap(colour, shape, |point| points.insert(point)));
        points
    }

    /// The points on which `colour` would win at once.
    pub fn wins(&self, colour: Colour) -> PointSet {
        let mut points = self.gaps(colour, &[WindowShape::Line(4, 0)]);
        if usize::from(self.board.pairs(colour)) + self.count(colour, CAPTURE) >= 5 {
            self.each_gap(colour, CAPTURE, |point| {
                if self.board.wins(point, colour) {
                    points.insert(point);
                }
            });
        }
        points
    }

    /// The moves that may stop `colour` from winning at once, or `None` if there is no such threat.
    /// Any other move leaves all the stones of that win where they are, and its point empty.
    pub fn parries(&self, colour: Colour) -> Option<PointSet> {
        let mut points = Some(self.wins(colour)).filter(|wins| !wins.is_empty())?;
        points |= self.gaps(colour.other(), &[CAPTURE]);
        Some(points)
    }
}
