//! A position of Pentet is its stones, the stones taken, and who is to move with which colour.

use std::cmp::Reverse;

use parlour_engine::{
    game::{Notation, Position, Setup},
    pentet::{Board, Colour, Pick, Point},
    symmetry::Symmetry,
};

use super::key::{Folding, cell_image, fact, rules_key};

struct Stones {
    board: Board,
    /// Of the rules and the stones, kept up move by move.
    keys: [u64; Symmetry::COUNT],
}

pub fn start(position: &dyn Position, setup: &Setup) -> Box<dyn Folding> {
    // Tournament Rules bar a few moves, and leave every position what it was.
    let board = position.typed::<Board>();
    let mut stones =
        Stones { board: board.clone(), keys: [rules_key(setup, "tournament"); Symmetry::COUNT] };
    for (point, colour) in board.stones() {
        stones.toggle(point, colour);
    }
    Box::new(stones)
}

impl Stones {
    fn point_image(&self, point: Point, symmetry: Symmetry) -> u16 {
        cell_image(point.column(), point.row(), self.board.size(), symmetry)
    }

    fn toggle(&mut self, point: Point, colour: Colour) {
        for symmetry in Symmetry::ALL {
            self.keys[symmetry.index()] ^=
                fact(colour.index(), self.point_image(point, symmetry).into());
        }
    }
}

impl Folding for Stones {
    fn play(&mut self, notation: &str) {
        let Some(point) = Point::read(notation) else {
            self.board.play_written(notation).expect("a legal pick");
            return;
        };
        let mover = self.board.turn();
        self.toggle(point, mover);
        let ruling = self.board.play_unchecked(point).ruling;
        for taken in ruling.captures.stones() {
            self.toggle(taken, mover.other());
        }
        for lost in ruling.poofs() {
            self.toggle(lost, mover);
        }
    }

    fn keys(&self) -> [u64; Symmetry::COUNT] {
        let [first, second] = Colour::BOTH.map(|colour| self.board.taken(colour).into());
        let rest = fact(2, first)
            ^ fact(3, second)
            ^ fact(4, self.board.turn().index())
            ^ fact(5, self.board.picked().map_or(0, |pick| 1 + pick as usize));
        self.keys.map(|key| key ^ rest)
    }

    fn image(&self, notation: &str, symmetry: Symmetry) -> u16 {
        match Pick::read(notation) {
            Some(pick) => u16::MAX - 1 - pick as u16,
            None => self.point_image(Point::read(notation).expect("a point"), symmetry),
        }
    }

    /// The books open to the right of the centre and below it.
    fn candidates(&self) -> Vec<Notation> {
        let mut points: Vec<_> = self.board.points().collect();
        points.sort_by_key(|point| (Reverse(point.column()), point.row()));
        points.iter().map(Point::to_string).chain(Pick::ALL.map(|pick| pick.to_string())).collect()
    }
}
