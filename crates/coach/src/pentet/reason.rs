//! Why a stone was a mistake: the attack that it allowed or missed.

use parlour_engine::{
    game::{Line, Value},
    pentet::{Board, Point},
};

use super::{
    answer::Answer,
    attack::Attack,
    effect::{Blow, Effect, draw_threat},
    threat::{Threat, ThreatKind},
};
use crate::{
    drawing::{Drawing, written},
    kind::Kind,
    value::chance,
};

/// An attack that is not a proven win counts as missed if it leaves at least this chance.
const WINNING: f32 = 0.6;

/// Why a move of Pentet was a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The move.
    pub played: Point,
    /// What could have been played.
    pub better: Point,
    /// What was wrong with it.
    pub fault: Fault,
    /// What the better move does about that.
    pub answer: Answer,
}

/// What a move allowed or missed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The opponent's threat stood before it and after it, and the reply on this point uses it.
    Left(Threat, Point),
    /// The opponent can now make this attack.
    Allowed(Attack),
    /// The mover could have made this attack.
    Missed {
        /// The attack.
        attack: Attack,
        /// Whether it is proven to win.
        wins: bool,
    },
}

impl Reason {
    pub(crate) fn find(
        before: &Board,
        played: &str,
        refutations: &[&Line],
        line: &Line,
    ) -> Option<Self> {
        let played = Point::read(played)?;
        let better = Effect::of(before, Point::read(line.moves.first()?)?)?;
        let mut after = before.clone();
        Effect::play(&mut after, played).filter(|effect| !effect.wins)?;
        let wins = matches!(line.value, Value::Win(_));
        let missed = || {
            let attack = Attack::along(before, &line.moves).into_iter().next()?;
            let is_winning = chance(line.value) >= WINNING;
            is_winning.then_some((Fault::Missed { attack, wins }, Answer::Starts))
        };
        let attacks: Vec<_> =
            refutations.iter().flat_map(|line| Attack::along(&after, &line.moves)).collect();
        let spoilt = || {
            attacks.iter().find_map(|attack| match left(before, &after, attack) {
                Some(threat) => {
                    let answer = Answer::to_threat(&threat, &better)?;
                    Some((Fault::Left(threat, attack.line[0]), answer))
                }
                None => {
                    let answer = Answer::to_attack(before, played, attack, &better)?;
                    Some((Fault::Allowed(attack.clone()), answer))
                }
            })
        };
        let outrun = || {
            let (attack, reply) = (attacks.first()?, line.moves.get(1));
            let reply = reply.and_then(|text| Point::read(text));
            let answer = Answer::in_time(before, attack, &better, reply)?;
            Some(match left(before, &after, attack) {
                Some(threat) => (Fault::Left(threat, attack.line[0]), answer),
                None => (Fault::Allowed(attack.clone()), answer),
            })
        };
        let found = if wins { missed().or_else(spoilt) } else { spoilt().or_else(missed) };
        let (fault, answer) = found.or_else(outrun)?;
        Some(Self { played, better: better.point, fault, answer })
    }

    pub(crate) fn kind(&self) -> Kind {
        match &self.fault {
            Fault::Missed { .. } => Kind::MissedWin,
            Fault::Left(threat, _) if threat.prey.is_empty() => Kind::ThreatLeft,
            Fault::Left(..) => Kind::PairExposed,
            Fault::Allowed(attack) => match (&attack.steps[..], attack.last().blow()) {
                ([only], _) if only.captured.contains(&self.played) => Kind::PairExposed,
                ([_], Some(Blow::Capture | Blow::WinningCapture)) => Kind::PairExposed,
                ([_], Some(Blow::Fork)) => Kind::Fork,
                _ => Kind::Attack,
            },
        }
    }

    pub(crate) fn drawing(&self) -> Drawing {
        match &self.fault {
            Fault::Left(threat, reply) => {
                let mut drawing = Drawing { line: written(&[reply]), ..Drawing::default() };
                draw_threat(threat, &mut drawing);
                drawing
            }
            Fault::Allowed(attack) | Fault::Missed { attack, .. } => attack.drawing(),
        }
    }
}

/// The threat that the attack's first move carries out, if it stood before the mistake too.
fn left(before: &Board, after: &Board, attack: &Attack) -> Option<Threat> {
    let (first, attacker) = (&attack.steps[0], after.turn());
    let grows = |threat: &Threat| {
        let has_all = |four: &Threat| threat.stones.iter().all(|it| four.stones.contains(it));
        first.threats.iter().any(|it| it.kind == ThreatKind::OpenFour && has_all(it))
    };
    let is_carried_out = |threat: &Threat| match threat.kind {
        ThreatKind::OpenFour | ThreatKind::Four => first.five.is_some(),
        ThreatKind::WinningCapture => first.wins,
        ThreatKind::OpenThree => grows(threat),
        ThreatKind::Capture => false,
    };
    let standing = Threat::through(after, first.point, attacker).into_iter();
    standing.filter(is_carried_out).find_map(|it| it.on(before, attacker).filter(is_carried_out))
}
