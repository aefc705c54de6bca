//! The facts of a mistake in Pancet.

use parlour_engine::{
    game::{Line, Value},
    pancet::{Board, Pit},
};

use crate::{
    drawing::{Drawing, written},
    kind::Kind,
};

/// Why a move of Pancet was a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The move.
    pub played: Pit,
    /// What could have been played.
    pub better: Pit,
    /// What was wrong with it.
    pub fault: Fault,
}

/// What a move allowed or missed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The better move wins, and leaves the opponent only these pits.
    Missed(Vec<Pit>),
    /// A reply wins. The better move does not lose, and no reply to it empties the mover's side.
    RanOut {
        /// The reply.
        reply: Pit,
        /// The mover's pits that have stones after it.
        left: Vec<Pit>,
        /// Whether the better move wins by force.
        could_win: bool,
    },
}

fn sown(board: &Board, pit: Pit) -> Option<Board> {
    let mut after = *board;
    after.try_play(pit).ok().map(|_| after)
}

fn moves(board: &Board) -> Vec<Pit> {
    let pits = Pit::of(board.seat_to_move()).into_iter();
    pits.filter(|&pit| board.pattern().stones(pit) > 0).collect()
}

/// The reply to a move, if there is only one.
pub(crate) fn only_left(board: &Board, text: &str) -> Option<Pit> {
    let [only] = moves(&sown(board, Pit::read(text)?)?)[..] else { return None };
    Some(only)
}

/// The first move of a line and the moves after it, if they all lose.
fn win(board: &Board, line: &Line) -> Option<(Pit, Vec<Pit>)> {
    let pit = Pit::read(line.moves.first()?)?;
    let left = moves(&sown(board, pit)?);
    (left.is_empty() || matches!(line.value, Value::Win(_))).then_some((pit, left))
}

impl Reason {
    pub(crate) fn find(
        before: &Board,
        played: &str,
        refutations: &[&Line],
        line: &Line,
    ) -> Option<Self> {
        let (played, better) = (Pit::read(played)?, Pit::read(line.moves.first()?)?);
        let (after, instead) = (sown(before, played)?, sown(before, better)?);
        let empties = |pit| sown(&instead, pit).is_some_and(|next| moves(&next).is_empty());
        if moves(&after).is_empty()
            || matches!(line.value, Value::Loss(_))
            || moves(&instead).into_iter().any(empties)
        {
            return None;
        }
        let allowed = refutations.iter().find_map(|line| win(&after, line));
        let fault = match (win(before, line), allowed) {
            (Some((_, left)), allowed) if left.is_empty() || allowed.is_none() => {
                Fault::Missed(left)
            }
            (missed, allowed) => {
                let (reply, left) = allowed?;
                Fault::RanOut { reply, left, could_win: missed.is_some() }
            }
        };
        Some(Self { played, better, fault })
    }

    pub(crate) const fn kind(&self) -> Kind {
        match self.fault {
            Fault::Missed(_) => Kind::MissedWin,
            Fault::RanOut { .. } => Kind::RanOut,
        }
    }

    pub(crate) fn drawing(&self) -> Drawing {
        let (first, left) = match &self.fault {
            Fault::Missed(left) => (self.better, left),
            Fault::RanOut { reply, left, .. } => (*reply, left),
        };
        Drawing { line: written(&[first]), rings: written(left), spans: Vec::new() }
    }
}
