//! Whether a move does what was asked. Lessons, puzzles and Try again all decide it here, whether
//! the answer to the move comes from a short plain search, a stored solution or the worker.

use parlour_engine::game::{Line, Player, Position, Value};

use crate::value::{before, chance, of_outcome};

/// What a move has to achieve. Plies count the moves of both sides, the move itself included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Win by force, and within so many plies if a number is given.
    Win(Option<u16>),
    /// Be no forced loss, and leave more than this chance of winning.
    Hold(f32),
}

/// How a move measures up to its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It achieves it.
    Right,
    /// It wins by force, but not in time.
    Slower,
    /// It loses by force.
    Loses,
    /// It is not known to lose, but does not achieve it.
    FallsShort,
}

/// All that is known of a move once it has been judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub ruling: Ruling,
    /// What the move is worth to whoever made it.
    pub value: Value,
    /// The best play after it, if the game goes on and the opponent is to move.
    pub answer: Option<Line>,
}

impl Aim {
    /// The ruling on a move of this value.
    pub fn rule(self, value: Value) -> Ruling {
        match (self, value) {
            (Self::Win(Some(most)), Value::Win(plies)) if plies > most => Ruling::Slower,
            (_, Value::Win(_)) => Ruling::Right,
            (_, Value::Loss(_)) => Ruling::Loses,
            (Self::Hold(least), _) if chance(value) > least => Ruling::Right,
            (_, Value::Estimate(_)) => Ruling::FallsShort,
        }
    }

    /// Judges the move by which `mover` reached the position `after`, given the `best` line from
    /// there. `None` if the game goes on and no line is given.
    pub fn judge(
        self,
        mover: Player,
        after: &dyn Position,
        best: Option<Line>,
    ) -> Option<Judgement> {
        let moves_again = after.to_move() == mover;
        let value =
            before(of_outcome(after).or(best.as_ref().map(|line| line.value))?, moves_again);
        Some(Judgement { ruling: self.rule(value), value, answer: best.filter(|_| !moves_again) })
    }
}
