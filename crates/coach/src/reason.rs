//! Why a move is bad, in any game.

use parlour_engine::game::{Line, Name, Position, Value};

use crate::{
    drawing::Drawing,
    kind::Kind,
    pancet, pentet, pounce,
    value::{chance, is_proven},
    words,
};

/// An answer whose chance is less than the best's by more than this is not a refutation.
const AS_GOOD: f32 = 0.05;

/// Why a move was a mistake: the facts, in its own game's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// In Pentet.
    Pentet(Box<pentet::Reason>),
    /// In Pounce.
    Pounce(pounce::Reason),
    /// In Pancet.
    Pancet(pancet::Reason),
}

impl Reason {
    /// Why `played` is worse than `better` in the position `before`. `answers` are the best lines
    /// after it, the very best first. `None` if the board shows no reason, or either move is illegal.
    pub fn find(
        before: &dyn Position,
        played: &str,
        answers: &[Line],
        better: &Line,
    ) -> Option<Self> {
        let (played, refutations) = (played.trim(), refutations(answers));
        if better.moves.first()?.eq_ignore_ascii_case(played) {
            return None;
        }
        if let Some(board) = before.downcast() {
            let reason = pentet::Reason::find(board, played, &refutations, better)?;
            Some(Self::Pentet(Box::new(reason)))
        } else if let Some(board) = before.downcast() {
            pounce::Reason::find(board, played, &refutations, better).map(Self::Pounce)
        } else {
            pancet::Reason::find(before.downcast()?, played, &refutations, better).map(Self::Pancet)
        }
    }

    /// Its kind. The line drawn for [`Kind::MissedWin`] starts before the move, and any other after it.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Pentet(reason) => reason.kind(),
            Self::Pounce(reason) => reason.kind(),
            Self::Pancet(reason) => reason.kind(),
        }
    }

    /// What the move allowed or missed, in sentences. `names` are the mover's and the opponent's.
    /// Only for [`Kind::MissedWin`] do they say what should have been played.
    pub fn fault(&self, names: [Name<'_>; 2]) -> String {
        match self {
            Self::Pentet(reason) => words::pentet::fault(reason, names),
            Self::Pounce(reason) => words::pounce::fault(reason, names),
            Self::Pancet(reason) => words::pancet::fault(reason, names),
        }
    }

    /// What the better move does about it, in a sentence.
    pub fn remedy(&self) -> String {
        match self {
            Self::Pentet(reason) => words::pentet::remedy(reason),
            Self::Pounce(reason) => words::pounce::remedy(reason),
            Self::Pancet(reason) => words::pancet::remedy(reason),
        }
    }

    /// What to draw.
    pub fn drawing(&self) -> Drawing {
        match self {
            Self::Pentet(reason) => reason.drawing(),
            Self::Pounce(reason) => reason.drawing(),
            Self::Pancet(reason) => reason.drawing(),
        }
    }
}

/// The best answer, and any that is as good: a forced win if the best is one.
fn refutations(answers: &[Line]) -> Vec<&Line> {
    let Some(best) = answers.first() else { return Vec::new() };
    let is_as_good = |line: &&Line| match best.value {
        Value::Win(_) => matches!(line.value, Value::Win(_)),
        value => {
            is_proven(value) == is_proven(line.value)
                && chance(value) - chance(line.value) <= AS_GOOD
        }
    };
    answers.iter().filter(is_as_good).collect()
}
