//! A plain search of every Pentet move, on the engine's own board: the twin of `exact`.
//!
//! It knows no patterns, and prunes nothing. It saves time in two ways that change no answer: the
//! move that last did its job is tried first, and a winning stone is sought only beside another.

use parlour_engine::{
    game::Notation,
    pentet::{Board, Point, Undo},
};

use crate::puzzles::prover::{OutOfNodes, WinProver};

pub struct PlainPentetProver {
    board: Board,
    /// For each number of plies to go, every point, in the order to try them.
    orders: Vec<Vec<Point>>,
    /// Every point that is beside a stone, or was; some more than once.
    beside: Vec<Point>,
    /// What each move gave, and how long `beside` was before it.
    played: Vec<(Undo, usize)>,
    /// The last stone that won.
    winner: Point,
}

fn neighbours(point: Point) -> impl Iterator<Item = Point> {
    Point::AXES.into_iter().flat_map(move |step| [point.step(step), point.step(-step)])
}

impl PlainPentetProver {
    /// A search for wins in up to three.
    pub fn new(board: &Board) -> Self {
        let is_beside = |&point: &Point| neighbours(point).any(|next| board.stone(next).is_some());
        Self {
            board: board.clone(),
            orders: vec![board.points().collect(); 6],
            beside: board.points().filter(is_beside).collect(),
            played: Vec::new(),
            winner: board.centre(),
        }
    }

    fn make(&mut self, point: Point) {
        self.played.push((self.board.play_unchecked(point), self.beside.len()));
        self.beside.extend(neighbours(point));
    }

    fn wins_at_once(&mut self) -> bool {
        let board = &self.board;
        let wins = |&point: &Point| board.check(point).is_ok() && board.wins(point, board.turn());
        let found = [self.winner].iter().chain(&self.beside).copied().find(wins);
        self.winner = found.unwrap_or(self.winner);
        found.is_some()
    }

    /// Whether the side to move has its way. With an odd number of `plies` to go that is to win in
    /// time, and with an even number to stop that.
    fn succeeds(&mut self, plies: usize) -> bool {
        if plies <= 1 {
            return plies == 0 || self.wins_at_once();
        }
        for index in 0..self.orders[plies].len() {
            let point = self.orders[plies][index];
            if self.board.check(point).is_ok() && self.succeeds_by(point, plies) {
                self.orders[plies][..=index].rotate_right(1);
                return true;
            }
        }
        false
    }

    fn succeeds_by(&mut self, point: Point, plies: usize) -> bool {
        self.make(point);
        let succeeds = self.board.result().is_some() || !self.succeeds(plies - 1);
        self.take_back();
        succeeds
    }
}

impl WinProver for PlainPentetProver {
    fn play(&mut self, notation: &str) {
        self.make(Point::read(notation).expect("a legal move"));
    }

    fn take_back(&mut self) {
        let (undo, beside) = self.played.pop().expect("a move to take back");
        self.board.unmake(undo);
        self.beside.truncate(beside);
    }

    fn moves(&mut self) -> Vec<Notation> {
        self.board.moves().map(|point| point.to_string()).collect()
    }

    fn wins_by(&mut self, notation: &str, length: usize) -> Result<bool, OutOfNodes> {
        Ok(self.succeeds_by(Point::read(notation).expect("a legal move"), 2 * length - 1))
    }
}
