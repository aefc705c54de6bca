//! Master's opening book: the few moves that deep analysis found best, early in a game of Pente.
//!
//! A line of `book.txt` is an opening, the moves that lead to a position on 19×19, a colon, and each
//! good move with its score. It stands for every turn and mirror image of that position, on a board
//! of any size. `parlour_lab::book` makes the file.

use parlour_engine::{
    game::{
        Line, Pace, Report, Rng, Step, Value,
        trace::{Branch, Branches, Method, Trace, Worth},
    },
    pentet::{Board, Colour, Opening, PlayRule, Point},
    symmetry::Symmetry,
};

use super::{plan::Plan, score::Score, search::Search};

pub(super) const TEXT: &str = include_str!("book.txt");
/// The board that it is written for.
pub const SIZE: u8 = 19;
/// The openings that it has, by their names in the file.
pub const OPENINGS: [(&str, Opening); 2] =
    [("tournament", Opening::Tournament), ("centre", Opening::Centre)];

/// Where a point of the book lies on `board` under a symmetry, if it lies on it.
pub fn image(point: Point, symmetry: Symmetry, board: &Board) -> Option<Point> {
    let steps = [point.column(), point.row()].map(|line| i32::from(line) - i32::from(SIZE / 2));
    let [column, row] = symmetry.about_centre(steps).map(|step| {
        (board.size() / 2).checked_add_signed(step as i8).filter(|&line| line < board.size())
    });
    Some(Point::new(column?, row?))
}

/// The symmetries under which `moves`, of which none captures, lead to `board`.
pub fn symmetries<'a>(moves: &'a [Point], board: &'a Board) -> impl Iterator<Item = Symmetry> + 'a {
    // Their order decides which move a seed picks.
    Symmetry::ALL.map(Symmetry::inverse).into_iter().filter(move |&symmetry| {
        let stone = |&point| board.stone(image(point, symmetry, board)?);
        moves.iter().map(stone).eq((0..board.plies()).map(|ply| Some(Colour::after(ply))))
    })
}

/// The book's moves on `board`, the best first.
pub(super) fn moves(board: &Board) -> Vec<(Point, Score)> {
    let rules = board.rules();
    let name = OPENINGS.iter().find(|(_, opening)| *opening == rules.opening);
    let Some((name, _)) = name.filter(|_| rules.play == PlayRule::PENTE && !board.is_set_up())
    else {
        return Vec::new();
    };
    let point = |word| Point::read(word).expect("the book names points");
    let mut found = Vec::new();
    for (way, answers) in TEXT.lines().filter_map(|line| line.strip_prefix(name)?.split_once(':')) {
        let way: Vec<_> = way.split_whitespace().map(point).collect();
        for (answer, score) in answers.split(',').filter_map(|both| both.trim().split_once(' ')) {
            let score = score.parse().expect("the book has scores");
            for symmetry in symmetries(&way, board) {
                let entry = image(point(answer), symmetry, board).map(|answer| (answer, score));
                found.extend(entry.filter(|entry| !found.contains(entry)));
            }
        }
    }
    found
}

/// A move from the book, which takes no search. The choice is first.
pub(super) struct BookMove(Vec<(Point, Score)>);

impl BookMove {
    pub fn choose(board: &Board, seed: u64) -> Option<Self> {
        let mut moves = moves(board);
        let &(best, _) = moves.first()?;
        let mut rng = Rng::new(Rng::new(seed).bits() ^ (board.plies() << 16 | best.index()) as u64);
        let choice = rng.below(moves.len());
        moves[..=choice].rotate_right(1);
        Some(Self(moves))
    }
}

impl Search for BookMove {
    fn run(&mut self, _: Plan, _: &mut dyn FnMut() -> Pace) -> Step {
        Step::Done
    }

    fn report(&self) -> Report {
        let (point, score) = self.0[0];
        let line = Line { moves: vec![point.to_string()], value: Value::Estimate(score) };
        Report { depth: 1, nodes: 1, lines: vec![line] }
    }

    fn trace(&self) -> Trace {
        let leaf = |(point, score)| Branch::leaf(&point, Worth::Exactly(Value::Estimate(score)));
        Trace { method: Method::Book, moves: Branches::new(0, self.0.clone(), leaf) }
    }
}
