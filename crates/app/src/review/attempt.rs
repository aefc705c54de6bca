//! Other moves, tried in the place of a mistake.

use parlour_coach::{Drawing, Kind, Mistake, Reason};
use parlour_engine::{
    game::{Line, Value},
    tree::GameTree,
};

use crate::{
    judge::{Aim, Judgement, Ruling},
    value::shown,
};

/// What a move must achieve to mend a mistake. Only a win makes up for a missed win.
fn aim(mistake: &Mistake) -> Aim {
    match mistake.better.value {
        Value::Win(_) => Aim::Win(None),
        _ => Aim::Hold(mistake.enough()),
    }
}

/// What has come of a move that was tried in the place of a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The best answer to it is being looked for.
    Pending,
    /// It has been judged. If it fails, there may be a reason that gives nothing away.
    Judged(Judgement, Option<Reason>),
}

impl Attempt {
    /// The move at the cursor of `tree`, judged if that takes no search.
    pub fn new(mistake: &Mistake, tree: &GameTree) -> Self {
        if tree.node(tree.cursor()).notation == mistake.better.moves[0] {
            let value = mistake.better.value;
            return Self::Judged(Judgement { ruling: Ruling::Right, value, answer: None }, None);
        }
        aim(mistake)
            .judge(mistake.player, tree.position(), None)
            .map_or(Self::Pending, |judgement| Self::Judged(judgement, None))
    }

    /// The same, given the best line from the position after it.
    pub fn answered(mistake: &Mistake, tree: &GameTree, best: Line) -> Self {
        let aim = aim(mistake);
        let judged = aim.judge(mistake.player, tree.position(), Some(best));
        let mut judgement = judged.expect("a line is given");
        // The review has valued the mistake itself, and with hindsight.
        if tree.node(tree.cursor()).notation == mistake.played {
            (judgement.value, judgement.ruling) = (mistake.value, aim.rule(mistake.value));
        }
        let tried = tree.node(tree.cursor());
        let before = tree.position_at(tried.parent.expect("a move has been tried"));
        let answer = judgement.answer.as_ref().filter(|_| judgement.ruling != Ruling::Right);
        let reason = answer.and_then(|answer| {
            Reason::find(&*before, &tried.notation, std::slice::from_ref(answer), &mistake.better)
        });
        Self::Judged(judgement, reason.filter(|reason| reason.kind() != Kind::MissedWin))
    }

    /// Whether it mends the mistake, once that is known.
    pub fn holds(&self) -> Option<bool> {
        let Self::Judged(judgement, _) = self else { return None };
        Some(judgement.ruling == Ruling::Right)
    }

    /// What shows why it fails.
    pub fn drawing(&self) -> Drawing {
        match self {
            Self::Judged(_, Some(reason)) => reason.drawing(),
            Self::Judged(Judgement { ruling, answer: Some(answer), .. }, None)
                if *ruling != Ruling::Right =>
            {
                Drawing { line: shown(&answer.moves).into(), ..Drawing::default() }
            }
            _ => Drawing::default(),
        }
    }
}
