//! What each move of a line does, and the themes that follow from it.

use parlour_app::puzzles::Theme;
use parlour_engine::{
    game::Notation,
    pentet::{Board, Colour, Point},
};

use super::grid::ThreatBoard;

/// What one move does.
pub struct MoveEffect {
    pub taken: Vec<Point>,
    /// Whether the opponent was threatening to win at once.
    pub parries: bool,
    /// Whether the mover now is.
    pub threatens: bool,
    /// In how many lines through the stone there is now a four or an open three.
    pub lines: usize,
    pub is_open_four: bool,
}

impl MoveEffect {
    /// Plays a move, and says what it did.
    pub fn of(grid: &mut ThreatBoard, point: Point) -> Self {
        let mover = grid.board.turn();
        let taken = grid.board.captures(point, mover).stones().collect();
        let parries = !grid.wins(mover.other()).is_empty();
        grid.play(point);
        let has = |stones, is_open| {
            Point::AXES.map(|axis| has_run(&grid.board, mover, point, axis, stones, is_open))
        };
        let (fours, threes) = (has(4, false), has(3, true));
        Self {
            taken,
            parries,
            threatens: !grid.wins(mover).is_empty(),
            lines: (0..4).filter(|&axis| fours[axis] || threes[axis]).count(),
            is_open_four: has(4, true).contains(&true),
        }
    }
}

/// Whether `colour` has so many `stones` and no enemy in five points through `point`; or, if it is
/// to be open, in four points with an empty one at each end.
fn has_run(
    board: &Board,
    colour: Colour,
    point: Point,
    axis: i16,
    stones: usize,
    is_open: bool,
) -> bool {
    let width = if is_open { 4 } else { 5 };
    let is_empty = |point| board.check(point).is_ok();
    (1 - width..=0).any(|start| {
        let run = (start..start + width).map(|n| point.step(n * axis));
        let own = run.clone().filter(|&point| board.stone(point) == Some(colour)).count();
        let ends = [start - 1, start + width].map(|n| point.step(n * axis));
        own == stones
            && own + run.filter(|&point| is_empty(point)).count() == width as usize
            && (!is_open || ends.into_iter().all(is_empty))
    })
}

/// What the moves of a line do, and the position at its end.
pub fn effects(board: &Board, line: &[Notation]) -> (Vec<MoveEffect>, Board) {
    let mut grid = ThreatBoard::new(board);
    let points = line.iter().filter_map(|notation| Point::read(notation));
    (points.map(|point| MoveEffect::of(&mut grid, point)).collect(), grid.board)
}

/// The themes of a winning line, the rarer and more telling first. There may be none.
pub fn themes(effects: &[MoveEffect], end: &Board) -> Vec<Theme> {
    let attacks: Vec<_> = effects[..effects.len() - 1].iter().step_by(2).collect();
    let (key, fives) = (attacks[0], end.fives());
    let is_in_five = |&point: &Point| {
        fives.iter().any(|&[from, to]| {
            let axis = (to.0 as i16 - from.0 as i16) / i16::from(from.distance(to));
            (0..=from.distance(to)).any(|n| from.step(i16::from(n) * axis) == point)
        })
    };
    // A pair that is taken only when the game is as good as over was not given up.
    let mut defences = effects[..effects.len() - 2].iter().skip(1).step_by(2);
    let shown = [
        (Theme::Quiet, !key.threatens && key.lines == 0 && key.taken.is_empty()),
        (Theme::Captures, fives.is_empty()),
        (Theme::Clearance, attacks.iter().any(|effect| effect.taken.iter().any(is_in_five))),
        (Theme::Counter, attacks.iter().any(|effect| effect.parries && effect.threatens)),
        (Theme::Sacrifice, defences.any(|effect| !effect.taken.is_empty())),
        (Theme::Forcing, attacks.len() >= 3 && attacks.iter().all(|effect| effect.threatens)),
        (Theme::Fork, attacks.iter().any(|effect| effect.lines > 1)),
        (Theme::OpenFour, attacks[attacks.len() - 1].is_open_four),
    ];
    shown.iter().filter(|(_, holds)| *holds).map(|&(theme, _)| theme).collect()
}
