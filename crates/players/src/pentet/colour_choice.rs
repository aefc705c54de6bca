//! Choosing a colour in a D or Swap2 opening, by a search of the stones as they lie.

use parlour_engine::{
    game::{Goal, Line, Position, Report, Rng, Task, Value},
    pentet::{Board, Pick},
};

use super::heuristic::mix;

/// Where the colours differ by less than this, Swap2's two more stones are laid half of the time.
const LEVEL: i32 = 60;

pub struct ColourChoice {
    /// The pick that gives the chooser the next stone, and the other.
    picks: [Pick; 2],
    can_add: bool,
    likes_to_add: bool,
    lines: usize,
}

impl ColourChoice {
    pub fn new(board: &Board, task: Task) -> Self {
        let keeps_turn = board.colour_of(board.to_move()) == board.turn();
        let is_playing = matches!(task.goal, Goal::Play(_));
        Self {
            picks: if keeps_turn { [Pick::Keep, Pick::Swap] } else { [Pick::Swap, Pick::Keep] },
            can_add: board.picks().contains(&Pick::Add),
            likes_to_add: is_playing && Rng::new(mix(board, task.seed)).below(2) == 0,
            lines: task.goal.lines(),
        }
    }

    /// The picks, best first, from a report on the game with its colours settled.
    pub fn report(&self, found: Report) -> Report {
        let Line { moves, value } = &found.lines[0];
        let (values, lead) = match *value {
            Value::Win(plies) => ([Value::Win(plies + 1), Value::Loss(plies + 1)], i32::MAX),
            Value::Loss(plies) => ([Value::Loss(plies + 1), Value::Win(plies + 1)], -i32::MAX),
            Value::Estimate(score) => ([score, -score].map(Value::Estimate), score),
        };
        let line = |(pick, value): (Pick, Value)| Line {
            moves: [pick.to_string()].into_iter().chain(moves.iter().cloned()).collect(),
            value,
        };
        let mut lines: Vec<_> = self.picks.into_iter().zip(values).map(line).collect();
        if lead < 0 {
            lines.reverse();
        }
        if self.can_add {
            let add = Line { moves: vec![Pick::Add.to_string()], value: Value::Estimate(0) };
            lines.insert(usize::from(!self.likes_to_add || lead.abs() >= LEVEL), add);
        }
        lines.truncate(self.lines);
        Report { lines, ..found }
    }
}
