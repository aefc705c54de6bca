//! An exact search of Pentet to a fixed length: it proves that there is a win, or that there is none.
//!
//! Master cannot do the second, because it prunes by judgement. This search leaves out a move only
//! where counting shows that it cannot matter, and so it is slow wherever the attacker has time to
//! spare. Its arguments let the defender *pass*, for which a lone stone far away will serve.

use std::collections::HashMap;

use parlour_engine::{
    game::Notation,
    pentet::{Board, Colour, Point},
};

use super::{
    grid::{CAPTURE, LOOSE_PAIR, ThreatBoard, WindowShape},
    points::PointSet,
};
use crate::puzzles::prover::{OutOfNodes, WinProver};

/// What a gap in each shape adds to a move's promise: of the mover's, and of the opponent's.
const PROMISE: [(WindowShape, i32, i32); 5] = [
    (WindowShape::Line(4, 0), 4000, 1000),
    (WindowShape::Line(3, 0), 120, 40),
    (CAPTURE, 100, 20),
    (WindowShape::Line(2, 0), 12, 7),
    (LOOSE_PAIR, 14, 4),
];
/// What is added for the move that last did its job with as many moves to go.
const KILLER: i32 = 90;
const LONGEST: usize = 16;

pub struct ExactProver {
    pub grid: ThreatBoard,
    /// How many more moves it may play.
    pub budget: u64,
    /// Whether the side to move wins, by position and length.
    known: HashMap<(u64, usize), bool>,
    /// By [`Colour`] and length.
    killers: [[Option<Point>; LONGEST]; 2],
}

impl ExactProver {
    pub fn new(board: &Board, budget: u64) -> Self {
        Self {
            grid: ThreatBoard::new(board),
            budget,
            known: HashMap::new(),
            killers: Default::default(),
        }
    }

    /// Whether `attacker`, who is to move, wins within `length` moves.
    fn attack(&mut self, attacker: Colour, length: usize) -> Result<bool, OutOfNodes> {
        let wins_at_once = !self.grid.wins(attacker).is_empty();
        if wins_at_once || length == 1 {
            return Ok(wins_at_once);
        }
        let key = (self.grid.key(), length);
        if let Some(&known) = self.known.get(&key).filter(|_| length > 3) {
            return Ok(known);
        }
        let wins = length > 2 && self.attack(attacker, length - 1)? || self.try_all(length)?;
        if length > 3 {
            self.known.insert(key, wins);
        }
        Ok(wins)
    }

    /// Whether a move wins in `length`, where none wins faster.
    fn try_all(&mut self, length: usize) -> Result<bool, OutOfNodes> {
        let attacker = self.grid.board.turn();
        let moves = match self.grid.parries(attacker.other()) {
            Some(parries) => parries,
            None if length == 2 => self.finishers(attacker),
            None if length == 3 && !self.has_near_miss(attacker) => self.builders(attacker),
            None => self.grid.empty,
        };
        self.any(moves, length, |exact| exact.defend(attacker, length - 1))
    }

    /// Whether `attacker` wins within `length` more moves, whatever the defender plays now.
    fn defend(&mut self, attacker: Colour, length: usize) -> Result<bool, OutOfNodes> {
        if !self.grid.wins(attacker.other()).is_empty() {
            return Ok(false);
        }
        let moves = match self.grid.parries(attacker) {
            Some(parries) => parries,
            None if length == 1 => return Ok(false),
            None if length == 2 && self.finishers(attacker).is_empty() => return Ok(false),
            None => self.grid.empty,
        };
        Ok(!self.any(moves, length, |exact| Ok(!exact.attack(attacker, length)?))?)
    }

    /// Whether `test` holds after any of these moves, of which none ends the game.
    fn any(
        &mut self,
        mut moves: PointSet,
        length: usize,
        test: impl Fn(&mut Self) -> Result<bool, OutOfNodes>,
    ) -> Result<bool, OutOfNodes> {
        let mover = self.grid.board.turn();
        let killer = self.killers[mover.index()][length].filter(|&point| moves.contains(point));
        // Sorting costs more than it saves so near the end.
        let first = if length > 2 { self.ranked(moves, killer) } else { Vec::from_iter(killer) };
        first.iter().for_each(|&point| moves.toggle(point));
        for point in first.into_iter().chain(moves.iter()) {
            self.budget = self.budget.checked_sub(1).ok_or(OutOfNodes)?;
            self.grid.play(point);
            let holds = test(self);
            self.grid.take_back();
            if holds? {
                self.killers[mover.index()][length] = Some(point);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Those of `moves` that have any promise, the most first.
    fn ranked(&self, moves: PointSet, killer: Option<Point>) -> Vec<Point> {
        let mover = self.grid.board.turn();
        let (mut promise, mut ranked) = ([0; Point::CELLS], Vec::new());
        let mut add = |point: Point, more| {
            if promise[point.index()] == 0 && moves.contains(point) {
                ranked.push(point);
            }
            promise[point.index()] += more;
        };
        if let Some(point) = killer {
            add(point, KILLER);
        }
        for (shape, making, denying) in PROMISE {
            self.grid.each_gap(mover, shape, |point| add(point, making));
            self.grid.each_gap(mover.other(), shape, |point| add(point, denying));
        }
        ranked.sort_by_key(|point| -promise[point.index()]);
        ranked
    }

    /// Whether `attacker` might reach five pairs with so many `more` that are not yet in reach. A
    /// pair between two of their stones counts, because the defence may take one of those.
    fn nears_five(&self, attacker: Colour, more: usize) -> bool {
        let in_reach =
            self.grid.count(attacker, CAPTURE) + self.grid.count(attacker, WindowShape::Pair(2, 0));
        usize::from(self.grid.board.pairs(attacker)) + in_reach + more >= 5
    }

    /// Every move that might win in two: it captures, or makes two fours. Near five pairs one four
    /// or a threat to capture may do, since the stone may flank one pair and the block form another.
    fn finishers(&self, attacker: Colour) -> PointSet {
        if self.nears_five(attacker, 2) {
            return self.grid.gaps(attacker, &[WindowShape::Line(3, 0), CAPTURE, LOOSE_PAIR]);
        }
        let (mut points, mut fours) = (self.grid.gaps(attacker, &[CAPTURE]), PointSet::default());
        self.grid.each_gap(attacker, WindowShape::Line(3, 0), |point| {
            if fours.contains(point) {
                points.insert(point);
            }
            fours.insert(point);
        });
        points
    }

    /// Whether some move makes a threat that a plain block may not answer. A stone almost anywhere
    /// might then spoil the one defence.
    fn has_near_miss(&mut self, attacker: Colour) -> bool {
        self.finishers(attacker).iter().any(|point| {
            self.grid.play(point);
            let threats = self.grid.wins(attacker).len();
            let is_near = threats > 1 || threats == 1 && self.nears_five(attacker, 1);
            self.grid.take_back();
            is_near
        })
    }

    /// Every move that might win in three where there is no near miss. Against a pass it must be a
    /// part of the five, or flank a pair that is then taken.
    fn builders(&self, attacker: Colour) -> PointSet {
        let lines = [WindowShape::Line(2, 0), WindowShape::Line(3, 0), WindowShape::Line(3, 1)];
        let mut points = self.grid.gaps(attacker, &lines);
        points |= self.grid.gaps(attacker, &[CAPTURE, LOOSE_PAIR, WindowShape::Pair(0, 1)]);
        points
    }
}

fn read(notation: &str) -> Point {
    Point::read(notation).expect("a legal move")
}

impl WinProver for ExactProver {
    fn play(&mut self, notation: &str) {
        self.grid.play(read(notation));
    }

    fn take_back(&mut self) {
        self.grid.take_back();
    }

    fn moves(&mut self) -> Vec<Notation> {
        let mut rest = self.grid.empty;
        let ranked = self.ranked(rest, None);
        ranked.iter().for_each(|&point| rest.toggle(point));
        ranked.into_iter().chain(rest.iter()).map(|point| point.to_string()).collect()
    }

    fn wins_by(&mut self, notation: &str, length: usize) -> Result<bool, OutOfNodes> {
        let attacker = self.grid.board.turn();
        self.play(notation);
        let is_won = self.grid.board.result().is_some();
        let wins =
            if is_won || length == 1 { Ok(is_won) } else { self.defend(attacker, length - 1) };
        self.take_back();
        wins
    }

    fn wins(&mut self, length: usize) -> Result<bool, OutOfNodes> {
        Ok(length > 0 && self.attack(self.grid.board.turn(), length)?)
    }
}
