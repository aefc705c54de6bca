//! Short forced wins, found by a plain search. It lets a lesson answer at once, without the worker.
//!
//! In every game that has lessons, turns alternate, and a game can end only in its last mover's
//! favour or long after any lesson.

use parlour_engine::game::{Line, Notation, Position, Value};

use super::course::{Course, after};

/// How far the opponent looks for a win with which to punish a wrong move, in its own moves.
const PUNISHMENT: u8 = 2;

/// A line of which nothing is proved.
fn unproved(first: Notation) -> Line {
    Line { moves: vec![first], value: Value::Estimate(0) }
}

impl Course {
    /// The best play against an opponent who has `left` more moves in which to win.
    pub fn answer_to_attack(&self, position: &dyn Position, left: u8) -> Option<Line> {
        if self.defence(position, left).is_none() {
            let longest = self.best_defence(position, left.checked_sub(1)?)?;
            return Some(Line { moves: vec![longest], value: Value::Loss(2 * u16::from(left)) });
        }
        let holding = || self.best_defence(position, (left + 1).max(2)).map(unproved);
        self.proved_win(position, PUNISHMENT).or_else(holding)
    }

    /// The best play for a side that has `moves` in which to win.
    pub fn answer_to_defence(&self, position: &dyn Position, moves: u8) -> Option<Line> {
        let any = || (self.candidates)(position).into_iter().next().map(unproved);
        self.proved_win(position, moves).or_else(any)
    }

    fn proved_win(&self, position: &dyn Position, moves: u8) -> Option<Line> {
        let moves = self.winning_line(position, moves);
        (!moves.is_empty()).then_some(Line { value: Value::Win(moves.len() as u16), moves })
    }

    /// A move by which the side to move wins within `moves` of its own, whatever the defence.
    pub fn win_within(&self, position: &dyn Position, moves: u8) -> Option<Notation> {
        if moves == 0 || position.outcome().is_some() {
            return None;
        }
        let at_once = (self.winning_move)(position);
        if at_once.is_some() || moves == 1 {
            return at_once;
        }
        let wins = |own: &Notation| self.defence(&*after(position, own), moves - 1).is_none();
        (self.candidates)(position).into_iter().find(wins)
    }

    /// A move after which the other side has no win within `moves`.
    pub fn defence(&self, position: &dyn Position, moves: u8) -> Option<Notation> {
        let holds = |own: &Notation| self.win_within(&*after(position, own), moves).is_none();
        (self.candidates)(position).into_iter().find(holds)
    }

    /// The first move of the quickest win within `moves`.
    fn quickest_win(&self, position: &dyn Position, moves: u8) -> Option<Notation> {
        (1..=moves).find_map(|moves| self.win_within(position, moves))
    }

    /// The move that puts off a loss longest, looking as far as `moves` of the other side's.
    pub fn best_defence(&self, position: &dyn Position, moves: u8) -> Option<Notation> {
        (0..=moves).rev().find_map(|moves| self.defence(position, moves))
    }

    /// The quickest win within `moves`, played out against the best defence. Empty if there is none.
    fn winning_line(&self, position: &dyn Position, moves: u8) -> Vec<Notation> {
        let Some(attack) = self.quickest_win(position, moves) else { return Vec::new() };
        let next = after(position, &attack);
        let mut line = vec![attack];
        if let Some(defence) = self.best_defence(&*next, moves - 1) {
            let rest = self.winning_line(&*after(&*next, &defence), moves - 1);
            line.push(defence);
            line.extend(rest);
        }
        line
    }
}
