//! What one stone does: what it captures, threatens and stops.

use parlour_engine::{
    game::Outcome,
    pentet::{Board, Point, Run, Shape, Stage},
};

use super::threat::{Threat, ThreatKind};
use crate::drawing::{Drawing, written};

/// A move that gains something that the next cannot simply block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blow {
    /// It makes five in line.
    Five,
    /// It wins by captures.
    WinningCapture,
    /// It makes an open four.
    OpenFour,
    /// It makes two threats, or captures and makes one.
    Fork,
    /// It captures.
    Capture,
}

/// What a stone does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    /// Where it is played.
    pub point: Point,
    /// The stones that it captures.
    pub captured: Vec<Point>,
    /// The threats that it makes, the gravest first.
    pub threats: Vec<Threat>,
    /// The enemy's threats that it ends, the gravest first.
    pub stopped: Vec<Threat>,
    /// Whether it ends a threat, or stands where the enemy would make a four or an open three.
    pub defends: bool,
    /// The ends of the five that it makes.
    pub five: Option<[Point; 2]>,
    /// Whether it wins the game.
    pub wins: bool,
}

impl Effect {
    /// Plays a stone and says what it does. `None` if it is illegal, loses at once, or is laid
    /// before the colours are chosen.
    pub(super) fn play(board: &mut Board, point: Point) -> Option<Self> {
        let (before, colour) = (board.clone(), board.turn());
        let ruling = board.try_play(point).ok()?.ruling;
        if before.stage() != Stage::Playing || ruling.winner == Some(colour.other()) {
            return None;
        }
        let captured: Vec<_> = ruling.captures.stones().collect();
        let (mut threats, mut stopped) = (Vec::<Threat>::new(), Vec::<Threat>::new());
        for &changed in [point].iter().chain(&captured) {
            for threat in Threat::through(board, changed, colour) {
                let is_old = threat.on(&before, colour).is_some_and(|old| old.kind <= threat.kind);
                if !is_old && !threats.contains(&threat) {
                    threats.push(threat);
                }
            }
            for threat in Threat::through(&before, changed, colour.other()) {
                if threat.on(board, colour.other()).is_none() && !stopped.contains(&threat) {
                    stopped.push(threat);
                }
            }
        }
        let five = board.fives().first().copied();
        let wins = board.result() == Some(Outcome::Win(colour));
        // A stone that poofs is gone, and what stood before it is not its doing.
        if wins || five.is_some() || board.stone(point).is_none() {
            threats.clear();
        }
        for list in [&mut threats, &mut stopped] {
            list.sort_by_key(|threat| threat.kind);
        }
        let defends = !stopped.is_empty()
            || Shape::of(&before, point, colour.other()).best() >= Run::OpenThree;
        Some(Self { point, captured, threats, stopped, defends, five, wins })
    }

    /// The same, of a stone that is not left on the board.
    pub(super) fn of(board: &Board, point: Point) -> Option<Self> {
        Self::play(&mut board.clone(), point)
    }

    /// Its gravest threat, and the next gravest that no one stone blocks along with it.
    pub fn main_threats(&self) -> Vec<&Threat> {
        let Some(first) = self.threats.first() else { return Vec::new() };
        let is_apart = |other: &&Threat| {
            first.kind != ThreatKind::OpenFour
                && other.needs.iter().all(|point| !first.needs.contains(point))
        };
        [first].into_iter().chain(self.threats[1..].iter().find(is_apart)).collect()
    }

    /// What it gains, if it does more than make one threat.
    pub fn blow(&self) -> Option<Blow> {
        let (threats, captures) = (self.main_threats(), !self.captured.is_empty());
        Some(match threats[..] {
            _ if self.five.is_some() => Blow::Five,
            _ if self.wins => Blow::WinningCapture,
            [Threat { kind: ThreatKind::OpenFour, .. }] => Blow::OpenFour,
            [_, _] => Blow::Fork,
            [_] if captures => Blow::Fork,
            _ => captures.then_some(Blow::Capture)?,
        })
    }

    /// Whether it makes a threat that loses the game if it is ignored.
    pub(super) fn is_grave(&self) -> bool {
        self.threats.first().is_some_and(|threat| threat.kind < ThreatKind::Capture)
    }

    /// Whether it captures or threatens anything, or wins.
    pub fn is_forcing(&self) -> bool {
        !self.threats.is_empty() || self.blow().is_some()
    }

    /// Whether it does none of that, and stops no threat.
    pub(super) fn is_quiet(&self) -> bool {
        !self.is_forcing() && self.stopped.is_empty()
    }

    /// Rings what it captures, and marks its five or its main threats.
    pub(super) fn draw(&self, drawing: &mut Drawing) {
        drawing.rings.extend(written(&self.captured));
        drawing.spans.extend(self.five.map(|ends| ends.map(|end| end.to_string())));
        for threat in self.main_threats() {
            draw_threat(threat, drawing);
        }
    }
}

/// Marks a line, or rings the stones that would be captured.
pub(super) fn draw_threat(threat: &Threat, drawing: &mut Drawing) {
    if threat.prey.is_empty() {
        drawing.spans.push(threat.ends().map(|end| end.to_string()));
    }
    for stone in written(&threat.prey) {
        if !drawing.rings.contains(&stone) {
            drawing.rings.push(stone);
        }
    }
}
