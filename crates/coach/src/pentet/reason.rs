//! Why a stone was a mistake: the attack that it allowed or missed.

use parlour_engine::{
    game::{Line, Value},
    pentet::{Board, Point, Run, Shape},
};

use super::{
    answer::Answer,
    attack::Attack,
    effect::{Blow, Effect, draw_threat},
    threat::{Threat, ThreatKind},
    two::OpenTwo,
};
use crate::{
    drawing::{Drawing, written},
    kind::Kind,
    value::{chance, is_proven},
};

/// An attack that is not a proven win counts as missed if it leaves at least this chance.
const WINNING: f32 = 0.6;

/// An attack of more moves than this is told only if no shorter one is a reason.
const SHORT: usize = 5;
const RANKS: usize = 4;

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
    /// The mover could have made these open twos, and made fewer.
    MissedTwos(Vec<OpenTwo>),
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
        let done = Effect::play(&mut after, played).filter(|effect| !effect.wins)?;
        let wins = matches!(line.value, Value::Win(_));
        let reply = line.moves.get(1).and_then(|text| Point::read(text));
        let allowed =
            ranked(refutations.iter().flat_map(|line| Attack::along(&after, &line.moves)));
        let is_winning = chance(line.value) >= WINNING;
        let own =
            ranked(Attack::along(before, if is_winning { &line.moves } else { &[] }).into_iter());

        let fault = |attack: &Attack| match left(before, &after, attack) {
            Some(threat) => Fault::Left(threat, attack.line[0]),
            None => Fault::Allowed(attack.clone()),
        };
        let missed = |attack: &Attack| {
            attack
                .is_sustained()
                .then(|| (Fault::Missed { attack: attack.clone(), wins }, Answer::Starts))
        };
        let spoilt = |attack: &Attack| {
            let answer = match left(before, &after, attack) {
                Some(threat) => Answer::to_threat(&threat, &better)?,
                None => Answer::to_attack(before, played, attack, &better)?,
            };
            // Any other move leaves no such pair too, so that is an answer only if the pair falls
            // soon, or is threatened at once.
            let is_soon = attack.steps.len() <= if attack.is_decisive() { SHORT } else { 1 };
            (is_soon || !matches!(answer, Answer::NoPair(_))).then(|| (fault(attack), answer))
        };
        let countered = |attack: &Attack| {
            let attack = Some(attack).filter(|attack| attack.is_sustained())?;
            let fault = fault(attack);
            // To capture the stone that extends a threat would leave the threat standing.
            let guards = || {
                Answer::by_guarding(before, attack, better.point)
                    .filter(|_| !matches!(fault, Fault::Left(..)))
            };
            let answer = Answer::in_time(before, attack, &better, reply).or_else(guards)?;
            Some((fault, answer))
        };
        let found = (0..RANKS).find_map(|rank| {
            let missed = || own[rank].iter().find_map(missed);
            let spoilt = || allowed[rank].iter().find_map(spoilt);
            let found = if wins { missed().or_else(spoilt) } else { spoilt().or_else(missed) };
            found.or_else(|| allowed[rank].iter().find_map(countered))
        });
        // Shape decides only while neither side has a forced win.
        let is_open = !wins && refutations.iter().all(|line| !is_proven(line.value));
        let shape = || missed_twos(before, &done, &better).filter(|_| is_open);
        let (fault, answer) =
            found.or_else(|| Some((Fault::MissedTwos(shape()?), Answer::Starts)))?;
        Some(Self { played, better: better.point, fault, answer })
    }

    pub(crate) fn kind(&self) -> Kind {
        match &self.fault {
            Fault::Missed { .. } => Kind::MissedWin,
            Fault::MissedTwos(_) => Kind::MissedLine,
            Fault::Left(threat, _) if threat.prey.is_empty() => Kind::ThreatLeft,
            Fault::Left(..) => Kind::PairExposed,
            Fault::Allowed(attack) => match (&attack.steps[..], attack.last().blow()) {
                ([only], _) if only.captured.contains(&self.played) => Kind::PairExposed,
                ([_], Some(Blow::Capture | Blow::WinningCapture)) => Kind::PairExposed,
                ([_], Some(Blow::Fork)) => Kind::Fork,
                ([only], None) if !only.is_grave() => Kind::PairExposed,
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
            Fault::MissedTwos(twos) => {
                let rings = twos.iter().map(|two| two.partner.to_string()).collect();
                Drawing { rings, ..Drawing::default() }
            }
        }
    }
}

/// Attacks by how well they explain: short ones with a blow, long ones, those that end in a four or
/// an open three, and a mere threat to capture.
fn ranked(attacks: impl Iterator<Item = Attack>) -> [Vec<Attack>; RANKS] {
    let mut ranks = [const { Vec::new() }; RANKS];
    for attack in attacks {
        let rank = match attack.is_decisive() {
            true => usize::from(attack.steps.len() > SHORT),
            false => 2 + usize::from(!attack.last().is_grave()),
        };
        ranks[rank].push(attack);
    }
    ranks
}

/// The open twos of `better`, if they are more than those of `played`, and neither move does
/// anything more pressing.
fn missed_twos(before: &Board, played: &Effect, better: &Effect) -> Option<Vec<OpenTwo>> {
    let runs = Shape::of(before, played.point, before.turn()).runs;
    let made = runs.into_iter().filter(|&run| run >= Run::OpenTwo).count();
    let missed = OpenTwo::made_by(before, better.point);
    (played.is_quiet() && better.is_quiet() && missed.len() > made).then_some(missed)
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
