//! Finding puzzles in a solved game, whose own computer player knows the value of every move.

use parlour_app::puzzles::{Diagram, Solution};
use parlour_engine::game::{
    Goal, Level, Line, Notation, Position, Rng, Setup, Task, Thinker, Value,
};

use super::{
    plain::after,
    prover::{OutOfNodes, WinProver, solve},
};

/// More moves than a small game ever has.
const EVERY_MOVE: usize = 32;
/// A game in which positions recur is cut off here.
const LONGEST: usize = 40;

/// A position from a game, with its solution.
pub struct SolvedPosition {
    pub diagram: Diagram,
    pub solution: Solution,
    /// The value of each first move, the best first.
    pub values: Vec<Value>,
}

/// The moves of a game between two players of one level, who move at random once in `slips`.
pub fn self_play(
    thinker: &mut dyn Thinker,
    setup: &Setup,
    level: Level,
    slips: Option<usize>,
    rng: &mut Rng,
) -> Vec<Notation> {
    let (mut position, mut moves) = (setup.start(), Vec::new());
    while position.outcome().is_none() && moves.len() < LONGEST {
        let chosen = if slips.is_some_and(|odds| rng.below(odds) == 0) {
            rng.pick(&position.legal_moves()).expect("the game goes on").clone()
        } else {
            let mut report = thinker.think(&*position, Task::new(Goal::Play(level), rng.bits()));
            report.lines.swap_remove(0).moves.swap_remove(0)
        };
        position = after(&*position, &chosen);
        moves.push(chosen);
    }
    moves
}

/// The puzzle after `moves`, if one move wins faster than all others, in two to `longest`.
pub fn find(
    thinker: &mut dyn Thinker,
    setup: &Setup,
    moves: &[Notation],
    longest: usize,
) -> Option<SolvedPosition> {
    let diagram = Diagram::new(setup, moves.to_vec())?;
    let mut prover = SolverProver { thinker, positions: vec![diagram.position()], lines: None };
    let values: Vec<_> = prover.lines().iter().map(|line| line.value).collect();
    let Value::Win(plies) = values[0] else { return None };
    let length = Some(usize::from(plies).div_ceil(2)).filter(|n| (2..=longest).contains(n))?;
    Some(SolvedPosition { diagram, solution: solve(&mut prover, length).ok()??, values })
}

struct SolverProver<'a> {
    thinker: &'a mut dyn Thinker,
    /// Those walked through, the present one last.
    positions: Vec<Box<dyn Position>>,
    /// Every move of the present one, once it has been asked for.
    lines: Option<Vec<Line>>,
}

impl SolverProver<'_> {
    fn lines(&mut self) -> &[Line] {
        let position = &*self.positions[self.positions.len() - 1];
        let task = Task::new(Goal::Analyse(EVERY_MOVE), 0);
        self.lines.get_or_insert_with(|| self.thinker.think(position, task).lines)
    }
}

impl WinProver for SolverProver<'_> {
    fn play(&mut self, notation: &str) {
        self.positions.push(after(&*self.positions[self.positions.len() - 1], notation));
        self.lines = None;
    }

    fn take_back(&mut self) {
        self.positions.pop();
        self.lines = None;
    }

    fn moves(&mut self) -> Vec<Notation> {
        self.lines().iter().map(|line| line.moves[0].clone()).collect()
    }

    fn wins_by(&mut self, notation: &str, length: usize) -> Result<bool, OutOfNodes> {
        let in_time = |value| matches!(value, Value::Win(plies) if usize::from(plies) < 2 * length);
        Ok(self.lines().iter().any(|line| line.moves[0] == notation && in_time(line.value)))
    }
}
