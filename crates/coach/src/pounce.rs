//! The facts of a mistake in Pounce. A move is *safe* if it cannot be pounced on at once.

use parlour_engine::{
    game::{Line, Value},
    pounce::{Board, Square},
};

use crate::{
    drawing::{Drawing, written},
    kind::Kind,
};

/// No more squares than this are named as the only ones left.
const FEW: usize = 3;

/// Why a move of Pounce was a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The move.
    pub played: Square,
    /// What could have been played.
    pub better: Square,
    /// What was wrong with it.
    pub fault: Fault,
}

/// What a move allowed or missed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The better move pounces, from this square.
    MissedPounce(Square),
    /// The better move wins, and leaves the opponent only these safe moves.
    MissedTrap(Vec<Square>),
    /// The opponent can pounce, from this square. After the better move they cannot.
    Pounced(Square),
    /// A reply wins, and leaves the mover few safe moves or none.
    Trapped {
        /// The reply.
        reply: Square,
        /// The safe moves after it.
        left: Vec<Square>,
        /// What becomes of that reply after the better move.
        escape: Escape,
    },
}

/// Why a reply does not trap after the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// It cannot be played.
    Bars,
    /// It would be pounced on.
    Guards,
    /// It leaves more safe moves: so many.
    Room(usize),
}

fn legal(board: &Board, text: &str) -> Option<Square> {
    Square::read(text).filter(|&to| board.moves().contains(to))
}

fn safe_moves(board: &Board) -> Vec<Square> {
    board.moves().filter(|&to| !board.after(to).can_pounce()).collect()
}

/// The safe moves after `to`, if they are few and `to` is safe itself.
fn cornered(board: &Board, to: Square) -> Option<Vec<Square>> {
    let after = board.after(to);
    Some(safe_moves(&after)).filter(|left| left.len() <= FEW && !after.can_pounce())
}

/// The safe replies to a move, if there are some but few.
pub(crate) fn few_left(board: &Board, text: &str) -> Option<Vec<Square>> {
    cornered(board, legal(board, text)?).filter(|left| !left.is_empty())
}

/// The first move of a line and the safe moves after it, if they are few and all lose.
fn trap(board: &Board, line: &Line) -> Option<(Square, Vec<Square>)> {
    let to = legal(board, line.moves.first()?)?;
    let left = cornered(board, to)?;
    (left.is_empty() || matches!(line.value, Value::Win(_))).then_some((to, left))
}

impl Reason {
    pub(crate) fn find(
        before: &Board,
        played: &str,
        refutations: &[&Line],
        line: &Line,
    ) -> Option<Self> {
        let (played, better) = (legal(before, played)?, legal(before, line.moves.first()?)?);
        let (after, instead) = (before.after(played), before.after(better));
        let [own, other] = [before.to_move(), after.to_move()].map(|player| before.piece(player));
        if after.outcome().is_some() || instead.can_pounce() {
            return None;
        }
        let trapped = |line: &&Line| {
            let (reply, left) = trap(&after, line)?;
            let escape = match instead.after(reply) {
                _ if !instead.moves().contains(reply) => Escape::Bars,
                next if next.can_pounce() => Escape::Guards,
                next => Escape::Room(Some(safe_moves(&next).len()).filter(|&n| n > left.len())?),
            };
            Some(Fault::Trapped { reply, left, escape })
        };
        let fault = match trap(before, line) {
            _ if other == Some(better) => Fault::MissedPounce(own?),
            _ if after.can_pounce() => Fault::Pounced(other?),
            Some((_, left)) if left.is_empty() => Fault::MissedTrap(left),
            missed => (refutations.iter().find_map(trapped))
                .or(missed.map(|(_, left)| Fault::MissedTrap(left)))?,
        };
        Some(Self { played, better, fault })
    }

    pub(crate) const fn kind(&self) -> Kind {
        match self.fault {
            Fault::MissedPounce(_) | Fault::MissedTrap(_) => Kind::MissedWin,
            Fault::Pounced(_) => Kind::Pounced,
            Fault::Trapped { .. } => Kind::Trapped,
        }
    }

    pub(crate) fn drawing(&self) -> Drawing {
        let (first, rings, from) = match &self.fault {
            Fault::MissedPounce(from) => (self.better, &[][..], Some(from)),
            Fault::MissedTrap(left) => (self.better, &left[..], None),
            Fault::Pounced(from) => (self.played, &[][..], Some(from)),
            Fault::Trapped { reply, left, .. } => (*reply, &left[..], None),
        };
        let spans = from.map(|from| [from.to_string(), first.to_string()]).into_iter().collect();
        Drawing { line: written(&[first]), rings: written(rings), spans }
    }
}
