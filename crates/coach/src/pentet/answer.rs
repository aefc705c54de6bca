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
    /// It is the first move of what was missed.
    Starts,
    /// It stands where the attacker would play.
    TakesPoint,
    /// It stands on a point that this threat of the attack needs.
    Blocks(Threat),
    /// It captures these stones, of which the attack needs at least one.
    Captures(Vec<Point>),
    /// These stones, which the attack captures or threatens, are not there to be taken after it.
    NoPair(Vec<Point>),
    /// It has this capture ready, which would take a stone of the attack's first threat.
    Guards(Threat),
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
        let to_step = |step: &Effect| {
            let threats = step.main_threats();
            let mut prey = [&step.captured].into_iter().chain(threats.iter().map(|it| &it.prey));
            let mut own = threats.iter().flat_map(|threat| &threat.stones);
            if step.point == better.point {
                (!is_still_prey(before, better.point, &step.captured)).then_some(Self::TakesPoint)
            } else if own.any(|stone| better.captured.contains(stone)) {
                Some(Self::Captures(better.captured.clone()))
            } else if let Some(&blocked) = threats.iter().find(|it| {
                it.needs.contains(&better.point) && !is_still_prey(before, better.point, &it.prey)
            }) {
                Some(Self::Blocks(blocked.clone()))
            } else {
                prey.find(|prey| prey.contains(&played)).cloned().map(Self::NoPair)
            }
        };
        // Any other move at all leaves no such pair, so an answer of the move's own is preferred.
        let answers = attack.key_steps().into_iter().filter_map(to_step);
        answers.min_by_key(|answer| matches!(answer, Self::NoPair(_)))
    }

    /// The capture with which `better` would meet the attack's first threat.
    pub(super) fn by_guarding(before: &Board, attack: &Attack, better: Point) -> Option<Self> {
        let mut board = before.clone();
        board.play_unchecked(better);
        let first = Effect::play(&mut board, attack.line[0])?;
        let [threat] = first.main_threats()[..] else { return None };
        let breaks = |capture: &Threat| {
            capture.stones == [better] && capture.prey.iter().any(|it| threat.stones.contains(it))
        };
        let is_same = attack.steps[0].main_threats() == [threat] && threat.prey.is_empty();
        let mut captures = Threat::through(&board, better, board.turn()).into_iter();
        captures.find(breaks).filter(|_| is_same).map(Self::Guards)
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
        let stops = |point: Point| {
            let mut next = instead.clone();
            next.try_play(point).is_ok() && threat.on(&next, before.turn()).is_none()
        };
        let anyway = Effect::of(&instead, first.point)?;
        let is_faster = anyway.wins
            || anyway.five.is_some()
            || !threat.kind.is_immediate()
                && anyway.threats.first().is_some_and(|theirs| theirs.kind < threat.kind);
        let is_answered = threat.kind < ThreatKind::Capture || reply.is_some_and(stops);
        (is_answered && !is_faster && !stops(first.point) && reply != Some(first.point))
            .then(|| Self::ComesFirst(threat.clone()))
    }
}

/// Whether a stone on `point` only adds to `stones` as prey, as it may where runs of three are taken.
fn is_still_prey(before: &Board, point: Point, stones: &[Point]) -> bool {
    let mut after = before.clone();
    after.play_unchecked(point);
    let has_both =
        |prey: &[Point]| prey.contains(&point) && stones.iter().any(|it| prey.contains(it));
    Threat::through(&after, point, after.turn()).iter().any(|threat| has_both(&threat.prey))
}
