//! What a better move does about an attack.

use parlour_engine::pentet::{Board, Point};

use super::{
    attack::Attack,
    effect::Effect,
    threat::{Threat, ThreatKind},
};

/// How the better move answers the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is the first move of the attack that was missed.
    Starts,
    /// It stands where the attacker would play.
    TakesPoint,
    /// It stands on a point that this threat of the attack needs.
    Blocks(Threat),
    /// It captures these stones, of which the attack needs at least one.
    Captures(Vec<Point>),
    /// These stones, which the attack captures or threatens, are not there to be taken after it.
    NoPair(Vec<Point>),
    /// It makes this threat, which is at least as urgent as the attack's first.
    ComesFirst(Threat),
}

impl Answer {
    /// How `better` ends a threat that already stands.
    pub(super) fn to_threat(threat: &Threat, better: &Effect) -> Option<Self> {
        better.stopped.iter().find(|it| it.stones == threat.stones && it.prey == threat.prey)?;
        if threat.stones.iter().any(|stone| better.captured.contains(stone)) {
            return Some(Self::Captures(better.captured.clone()));
        }
        threat.needs.contains(&better.point).then(|| Self::Blocks(threat.clone()))
    }

    /// How `better`, in the place of `played`, spoils a move of the attack that followed.
    pub(super) fn to_attack(
        before: &Board,
        played: Point,
        attack: &Attack,
        better: &Effect,
    ) -> Option<Self> {
        let mut instead = before.clone();
        instead.play_unchecked(better.point);
        let to_step = |step: &Effect| {
            let threats = step.main_threats();
            let prey = threats.iter().map(|threat| &threat.prey).chain([&step.captured]);
            let mut own = threats.iter().flat_map(|threat| &threat.stones);
            if step.point == better.point {
                let is_safe = |&stone: &Point| {
                    let threats = Threat::through(&instead, stone, instead.turn());
                    threats.iter().all(|threat| !threat.prey.contains(&stone))
                };
                // Where runs of three are taken, a third stone does not save a pair.
                let takes_threes = before.rules().play.capture.longest() > 2;
                (!takes_threes || step.captured.iter().all(is_safe)).then_some(Self::TakesPoint)
            } else if own.any(|stone| better.captured.contains(stone)) {
                Some(Self::Captures(better.captured.clone()))
            } else if let Some(stones) = prey.into_iter().find(|prey| prey.contains(&played)) {
                Some(Self::NoPair(stones.clone()))
            } else {
                let blocked = threats.iter().find(|threat| threat.needs.contains(&better.point));
                blocked.map(|&threat| Self::Blocks(threat.clone()))
            }
        };
        attack.steps.iter().find_map(to_step)
    }

    /// The threat of `better` that leaves no time for the attack. `reply` is the engine's to
    /// `better`, and must stop that threat instead of starting the attack.
    pub(super) fn in_time(
        before: &Board,
        attack: &Attack,
        better: &Effect,
        reply: Option<Point>,
    ) -> Option<Self> {
        let (threat, first) = (better.threats.first()?, &attack.steps[0]);
        let mut instead = before.clone();
        instead.play_unchecked(better.point);
        let stops = |effect: &Effect| effect.stopped.iter().any(|it| it == threat);
        let anyway = Effect::of(&instead, first.point)?;
        let is_faster = anyway.wins
            || anyway.five.is_some()
            || !threat.kind.is_immediate()
                && anyway.threats.first().is_some_and(|theirs| theirs.kind < threat.kind);
        let is_answered = threat.kind < ThreatKind::Capture
            || reply.and_then(|reply| Effect::of(&instead, reply)).is_some_and(|it| stops(&it));
        (is_answered && !is_faster && !stops(&anyway) && reply != Some(first.point))
            .then(|| Self::ComesFirst(threat.clone()))
    }
}
