//! One position of the computer's tree, with the moves that it looked at there.

use parlour_engine::game::{
    Notation, Position, Value,
    trace::{Branch, Branches, Worth},
};

use super::last_search::LastSearch;
use crate::value::chance;

/// The position at the end of a path down the tree.
pub struct TracePosition<'a> {
    pub last: &'a LastSearch,
    /// The moves that lead to it from the root.
    pub path: Vec<&'a Branch>,
    pub branches: &'a Branches,
    pub position: Box<dyn Position>,
}

impl<'a> TracePosition<'a> {
    /// `indices` choose a listed branch at each ply from `root`, the position that was searched.
    pub fn new(last: &'a LastSearch, root: &dyn Position, indices: &[usize]) -> Self {
        let mut position = root.boxed();
        let (mut path, mut branches) = (Vec::new(), &last.trace.moves);
        for &index in indices {
            let branch = &branches.listed[index];
            position.play_written(&branch.notation).expect("a trace has legal moves");
            path.push(branch);
            branches = &branch.replies;
        }
        Self { last, path, branches, position }
    }

    /// Whether the moves here are the computer's.
    pub fn is_computers(&self) -> bool {
        self.path.len().is_multiple_of(2)
    }

    /// How many legal moves here it did not look at.
    pub fn untried(&self) -> usize {
        let tried = self.branches.listed.len() + self.branches.unlisted;
        self.position.legal_moves().len().saturating_sub(tried)
    }

    /// Whether the search stopped here at a move that was good enough.
    pub fn is_cut_off(&self) -> bool {
        let best = self.branches.listed.first().map(|best| best.worth);
        let refutes = matches!(best, Some(Worth::AtLeast(_) | Worth::Exactly(Value::Win(_))));
        refutes && !self.path.is_empty() && self.untried() > 0
    }

    /// The moves from the root to here.
    pub fn moves(&self) -> Vec<Notation> {
        self.path.iter().map(|branch| branch.notation.clone()).collect()
    }

    /// The play that it expects from the root, through here and the branch at `index`.
    pub fn line(&self, index: usize) -> Vec<Notation> {
        let best = std::iter::successors(self.branches.listed.get(index), |branch| {
            branch.replies.listed.first()
        });
        let mut line = self.moves();
        line.extend(best.map(|branch| branch.notation.clone()));
        // The report follows the chosen move further than the trace goes.
        let reported = &self.last.report.lines[0].moves;
        let own = &line[..line.len().min(self.path.len() + 1)];
        if reported.starts_with(own) && reported.len() > line.len() {
            reported.clone()
        } else {
            line
        }
    }

    /// A move's value to the computer, if it has one.
    pub fn value(&self, branch: &Branch) -> Option<Value> {
        let (Worth::Exactly(value) | Worth::AtMost(value) | Worth::AtLeast(value)) = branch.worth
        else {
            return None;
        };
        Some(match value {
            _ if self.is_computers() => value,
            Value::Win(plies) => Value::Loss(plies),
            Value::Loss(plies) => Value::Win(plies),
            Value::Estimate(score) => Value::Estimate(-score),
        })
    }
}

/// A value as the chance of winning, in percent. Only a proof gives 0 or 100.
pub fn percent(value: Value) -> i32 {
    (100.0 * chance(value)).round() as i32
}
