//! Perfect play. Patterns can recur, so the game is solved backwards from its ends.

use std::sync::OnceLock;

use super::{Board, Pit, board::Turn};
use crate::game::{Goal, Line, Pace, Position, Report, Rng, Step, Task, Thinker, Value};

/// For each of [`Turn::all`], the plies left under best play, or `None` if neither side can force
/// an end. Whoever is to move at the end has lost, so an odd number is a win.
pub(super) fn solve() -> Vec<Option<u16>> {
    let mut known = vec![None; Turn::all().len()];
    for plies in 0_u16.. {
        let mut settled = false;
        for (index, turn) in Turn::all().iter().enumerate() {
            let mut replies = turn.moves().map(|pit| known[turn.after(pit).index()]);
            let ends_now = if plies % 2 == 1 {
                replies.any(|left| left == Some(plies - 1))
            } else {
                replies.all(|left| left.is_some_and(|left| left % 2 == 1))
            };
            if ends_now && known[index].is_none() {
                (known[index], settled) = (Some(plies), true);
            }
        }
        if !settled {
            break;
        }
    }
    known
}

/// What sowing from `pit` is worth to the seat that does it.
pub(super) fn value(turn: Turn, pit: Pit) -> Value {
    static SOLVED: OnceLock<Vec<Option<u16>>> = OnceLock::new();
    let left = SOLVED.get_or_init(solve)[turn.after(pit).index()].expect("no position is drawn");
    if left.is_multiple_of(2) { Value::Win(left + 1) } else { Value::Loss(left + 1) }
}

/// The legal moves, best first: the fastest win, or the longest defence. `rng` settles a tie.
pub(super) fn ranked(turn: Turn, rng: &mut Rng) -> Vec<Pit> {
    let merit = |pit| match value(turn, pit) {
        Value::Win(plies) => i32::MAX - i32::from(plies),
        Value::Loss(plies) => i32::from(plies),
        Value::Estimate(_) => unreachable!("every value is proven"),
    };
    let mut pits: Vec<_> = turn.moves().collect();
    rng.shuffle(&mut pits);
    if matches!(pits[..], [first, second] if merit(second) > merit(first)) {
        pits.reverse();
    }
    pits
}

/// `pit`, then best play to the end of the game.
fn line(start: Turn, pit: Pit, seed: u64) -> Line {
    let (mut turn, mut moves) = (start.after(pit), vec![pit.to_string()]);
    while let Some(&best) = ranked(turn, &mut tie_break(turn, seed)).first() {
        moves.push(best.to_string());
        turn = turn.after(best);
    }
    Line { moves, value: value(start, pit) }
}

fn tie_break(turn: Turn, seed: u64) -> Rng {
    Rng::new(Rng::new(seed).bits() ^ turn.index() as u64)
}

/// The perfect player, whatever level is asked for. The learner chooses from its memory instead.
#[derive(Clone, Debug, Default)]
pub struct Opponent {
    report: Report,
}

impl Thinker for Opponent {
    fn start(&mut self, position: &dyn Position, task: Task) {
        let turn = position.typed::<Board>().turn;
        let wanted = match task.goal {
            Goal::Play(_) => 1,
            Goal::Analyse(moves) => moves.max(1),
        };
        let pits = ranked(turn, &mut tie_break(turn, task.seed)).into_iter().take(wanted);
        let lines: Vec<_> = pits.map(|pit| line(turn, pit, task.seed)).collect();
        let lengths = lines.iter().map(|line| line.moves.len());
        let (depth, nodes) = (lengths.clone().max().unwrap_or(0), lengths.sum::<usize>());
        self.report = Report { depth: depth as u32, nodes: nodes as u64, lines };
    }

    fn run(&mut self, _pace: &mut dyn FnMut() -> Pace) -> Step {
        Step::Done
    }

    fn report(&self) -> Report {
        self.report.clone()
    }
}
