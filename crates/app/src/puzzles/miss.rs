//! What can be wrong with a move in a puzzle.

use parlour_engine::game::{Notation, Value};

use crate::judge::{Judgement, Ruling};

/// The longest win for the defence that is played out in full, in plies.
const PLAYED_OUT: u16 = 5;

/// Why a move is taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It wins, but not in time.
    Slower,
    /// It loses to this answer, in at most so many plies.
    Loses(Notation, u16),
    /// It does not win in time, and no more is known. This seems the best answer.
    Late(Option<Notation>),
    /// Nothing is proved of it. This seems the best answer.
    Undecided(Notation),
    /// The worker did not answer.
    Unjudged,
}

impl Miss {
    /// What is wrong with a move that was not judged right, and the moves that show it. In a puzzle
    /// of the set, such a move is already proved not to win in time.
    pub fn of(judgement: Option<Judgement>, is_in_set: bool) -> (Self, Vec<Notation>) {
        let Some(Judgement { ruling, answer, .. }) = judgement else {
            return (if is_in_set { Self::Late(None) } else { Self::Unjudged }, Vec::new());
        };
        let Some(mut line) = answer else { return (Self::Late(None), Vec::new()) };
        let first = line.moves[0].clone();
        let (miss, shown) = match (ruling, line.value) {
            (Ruling::Slower, _) => (Self::Slower, 0),
            (_, Value::Win(plies @ ..=PLAYED_OUT)) => (Self::Loses(first, plies), plies),
            (_, Value::Win(plies)) => (Self::Loses(first, plies), 1),
            _ if is_in_set => (Self::Late(Some(first)), 1),
            _ => (Self::Undecided(first), 1),
        };
        line.moves.truncate(shown.into());
        (miss, line.moves)
    }

    /// Whether it counts against the person. A slower win does: the task says how long it may take.
    pub const fn is_slip(&self) -> bool {
        !matches!(self, Self::Unjudged)
    }
}
