//! The attacks in an engine's line: runs of threats that end in a blow.

use parlour_engine::{
    game::Notation,
    pentet::{Board, Point},
};

use super::{
    effect::{Blow, Effect},
    threat::ThreatKind,
};
use crate::drawing::{Drawing, written};

/// An attack of more moves than this is too long to tell in a sentence.
const LONGEST: usize = 5;

/// Moves of one side that end in a [`Blow`]. Each before the last captures, threatens, stops a threat
/// to win, or places a stone that a later one uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The moves of both sides, from the attacker's first to the blow.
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
        while attack.steps.len() < LONGEST {
            let Some(step) = points.next().and_then(|at| Effect::play(&mut board, at)) else {
                break;
            };
            let (blow, taken) = (step.blow(), step.captured.len());
            attack.line.push(step.point);
            attack.steps.push(step);
            let reply = points.next().and_then(|at| board.try_play(at).ok()).map(|it| it.ruling);
            let is_trade = blow == Some(Blow::Capture)
                && reply.is_some_and(|reply| usize::from(reply.captures.count()) >= taken);
            if blow.is_some() && !is_trade && attack.is_connected() {
                found.push(attack.clone());
            }
            let Some(reply) = reply else { break };
            attack.line.push(reply.point());
        }
        found
    }

    /// Whether every move has a part in it, and at most one leaves the defender a free hand.
    fn is_connected(&self) -> bool {
        let is_quiet = |step: &Effect| !step.is_forcing() && !is_forced(step);
        let mut quiet = self.steps.iter().enumerate().filter(|(_, step)| is_quiet(step));
        let first = quiet.next();
        first.is_none_or(|(index, _)| self.is_used_later(index)) && quiet.next().is_none()
    }

    /// Whether a later move's threat or five has the stone of this step.
    fn is_used_later(&self, index: usize) -> bool {
        let (stone, later) = (self.steps[index].point, &self.steps[index + 1..]);
        later.iter().flat_map(Effect::main_threats).any(|threat| threat.stones.contains(&stone))
    }

    /// Its last move.
    pub fn last(&self) -> &Effect {
        &self.steps[self.steps.len() - 1]
    }

    pub(super) fn drawing(&self) -> Drawing {
        let mut drawing = Drawing { line: written(&self.line), ..Drawing::default() };
        self.last().draw(&mut drawing);
        drawing
    }
}

/// Whether it stops a four, an open three or a winning capture.
fn is_forced(step: &Effect) -> bool {
    step.stopped.first().is_some_and(|threat| threat.kind <= ThreatKind::OpenThree)
}
