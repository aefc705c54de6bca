//! The attacks in an engine's line: runs of threats, which may end in a blow.

use parlour_engine::{
    game::Notation,
    pentet::{Board, Point},
};

use super::effect::{Blow, Effect};
use crate::drawing::{Drawing, written};

/// The most moves of an attack that ends in a blow.
const LONGEST: usize = 8;
/// The most moves of one that does not.
const LONGEST_WITHOUT_BLOW: usize = 3;

/// Moves of one side that end in a [`Blow`], or soon in a four or an open three, or at once in a
/// threat to capture. Each before the last captures, threatens or defends, but for one that may
/// place a stone for later use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The moves of both sides, from the attacker's first to their last.
    pub line: Vec<Point>,
    /// What each of the attacker's does. Never empty.
    pub steps: Vec<Effect>,
}

impl Attack {
    /// Every start of `moves` that is an attack by the side to move, the shortest first.
    pub(super) fn along(board: &Board, moves: &[Notation]) -> Vec<Self> {
        let mut board = board.clone();
        let mut points = moves.iter().map_while(|text| Point::read(text.trim()));
        let (mut found, mut attack) = (Vec::new(), Self { line: Vec::new(), steps: Vec::new() });
        while attack.steps.len() < LONGEST && attack.quiet_steps().count() < 2 {
            let Some(step) = points.next().and_then(|at| Effect::play(&mut board, at)) else {
                break;
            };
            let reply = points.next().and_then(|at| board.try_play(at).ok()).map(|it| it.ruling);
            let taken_back = reply.map_or(0, |reply| usize::from(reply.captures.count()));
            let can_end = match step.blow() {
                Some(Blow::Capture) => step.captured.len() > taken_back,
                Some(_) => true,
                None if step.is_grave() => attack.steps.len() < LONGEST_WITHOUT_BLOW,
                None => step.is_forcing() && attack.steps.is_empty(),
            };
            attack.line.push(step.point);
            attack.steps.push(step);
            if can_end && attack.quiet_steps().all(|index| attack.is_used_later(index)) {
                found.push(attack.clone());
            }
            let Some(reply) = reply else { break };
            attack.line.push(reply.point());
        }
        found
    }

    /// The steps that neither capture, threaten nor defend.
    fn quiet_steps(&self) -> impl Iterator<Item = usize> {
        let is_quiet = |step: &Effect| !step.is_forcing() && !step.defends;
        (0..self.steps.len()).filter(move |&index| is_quiet(&self.steps[index]))
    }

    /// Whether a later step's threat has the stone of this one.
    fn is_used_later(&self, index: usize) -> bool {
        let (stone, later) = (self.steps[index].point, &self.steps[index + 1..]);
        later.iter().flat_map(Effect::main_threats).any(|threat| threat.stones.contains(&stone))
    }

    /// The steps that have a part in it: all but those that only defend. The last is one.
    pub fn key_steps(&self) -> Vec<&Effect> {
        let is_key = |&index: &usize| self.steps[index].is_forcing() || self.is_used_later(index);
        (0..self.steps.len()).filter(is_key).map(|index| &self.steps[index]).collect()
    }

    /// Its last move.
    pub fn last(&self) -> &Effect {
        &self.steps[self.steps.len() - 1]
    }

    /// Whether it ends in a [`Blow`].
    pub fn is_decisive(&self) -> bool {
        self.last().blow().is_some()
    }

    /// Whether it is more than one threat that is simply blocked.
    pub(super) fn is_sustained(&self) -> bool {
        self.is_decisive() || self.steps.iter().filter(|step| step.is_grave()).count() > 1
    }

    pub(super) fn drawing(&self) -> Drawing {
        let mut drawing = Drawing { line: written(&self.line), ..Drawing::default() };
        self.last().draw(&mut drawing);
        drawing
    }
}
