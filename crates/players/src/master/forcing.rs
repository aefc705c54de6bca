//! Proofs by threats to win at once: fours, and threats to take a fifth pair.
//!
//! The attacker tries only promising moves, so a win may be missed. The defender tries every move
//! that could help (the block and all captures), so a win that is found is certain.
//!
//! A proof also yields its *zone*: the points on which one more stone of the defender could upset
//! it. A stone anywhere else is never in the way, gives the defender no five and no capture at any
//! turn, and is never captured, so the same moves still win. This is what lets the main search
//! answer a three with a handful of moves and still claim to have tried them all.

use super::{
    field::{Field, STEPS, Spot},
    grid::Points,
    pattern::{Mark, REACH},
};
use crate::{game::Player, pentet::Point};

/// A certain win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub first: Point,
    /// At most this many, the first move included.
    pub plies: i32,
}

/// How hard to try.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// Threats in a row.
    pub threats: u32,
    /// Moves played in all.
    pub visits: u64,
}

/// A win for `attacker`, who is to move.
pub(super) fn win(field: &mut Field, attacker: Player, effort: Effort) -> Option<Proof> {
    let limit = field.visits + effort.visits;
    Prover { field, attacker, limit, zone: None }.attack(effort.threats, None)
}

/// The win that `attacker` would have if the defender passed, and every move that might stop it.
pub(super) fn threat(
    field: &mut Field,
    attacker: Player,
    effort: Effort,
) -> Option<(Proof, Points)> {
    let limit = field.visits + effort.visits;
    let mut zone = Points::default();
    let proof =
        Prover { field, attacker, limit, zone: Some(&mut zone) }.attack(effort.threats, None)?;
    field.marked(attacker.other(), Mark::Capture).for_each(|point| zone.insert(point));
    let taken = zone.without(&field.grid.empty());
    Some((proof, zone.without(&taken)))
}

/// Whether a move at `spot` might stop `attacker`, who has so many `wins` in one, from winning.
pub(super) fn parries(spot: Spot, attacker: Player, wins: usize) -> bool {
    spot.marks.has(attacker.other(), Mark::Capture)
        || wins == 1 && spot.marks.has(attacker, Mark::Win)
}

fn in_line(a: Point, b: Point) -> bool {
    let (across, up) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
    usize::from(across.max(up)) <= REACH && (across == 0 || up == 0 || across == up)
}

struct Prover<'a> {
    field: &'a mut Field,
    attacker: Player,
    limit: u64,
    /// May also gather points from lines that failed in the end; too many do no harm.
    zone: Option<&'a mut Points>,
}

impl Prover<'_> {
    /// `last` is the attacker's previous move, if the next should build on it.
    fn attack(&mut self, threats: u32, last: Option<Point>) -> Option<Proof> {
        let attacker = self.attacker;
        if self.field.has(attacker, Mark::Win) {
            let first = self.field.marked(attacker, Mark::Win).next()?;
            if let Some(zone) = &mut self.zone {
                zone.insert(first);
            }
            return Some(Proof { first, plies: 1 });
        }
        let has = |mark| self.field.has(attacker, mark);
        let armed = has(Mark::Four) || has(Mark::Capture) || self.field.pairs(attacker) == 4;
        if threats == 0 || !armed {
            return None;
        }
        let pressed = self.field.has(attacker.other(), Mark::Win);
        for doubles in [true, false] {
            for index in self.field.spot_indices() {
                let spot = self.field.spot(index);
                let made = self.threats_made(spot);
                if made == 0 || (made > 1) != doubles {
                    continue;
                }
                let captures = spot.marks.has(attacker, Mark::Capture);
                let apt = if pressed {
                    spot.marks.has(attacker.other(), Mark::Win)
                } else {
                    doubles
                        || last.is_none_or(|last| in_line(last, spot.point))
                            && self.leads_on(spot, threats)
                };
                if !(apt || captures) {
                    continue;
                }
                if self.field.visits >= self.limit {
                    return None;
                }
                self.field.play(spot.point, attacker);
                let plies = self.defend(threats - 1, (!captures).then_some(spot.point));
                self.field.take_back();
                if let Some(plies) = plies {
                    self.note_attack(spot.point);
                    return Some(Proof { first: spot.point, plies: plies + 1 });
                }
            }
        }
        None
    }

    /// Whether a single threat at `spot` is likely to make another possible. Near five pairs even
    /// the last one allowed can win, because the block may be captured.
    fn leads_on(&self, spot: Spot, threats: u32) -> bool {
        self.field.pairs(self.attacker) >= 3
            || threats > 1
                && (spot.marks.has(self.attacker, Mark::Pincer)
                    || self.field.builds(spot.point, self.attacker))
    }

    /// About how many ways to win at once the attacker would have after playing `spot`.
    #[inline(always)]
    fn threats_made(&self, spot: Spot) -> u32 {
        let count = |mark| spot.marks.count(self.attacker, mark);
        let pairs = u32::from(self.field.pairs(self.attacker)) + count(Mark::Capture);
        let mut threats = count(Mark::Four) + if pairs == 4 { count(Mark::Pincer) } else { 0 };
        if count(Mark::Capture) > 0 {
            let prey = self.field.prey(spot.point, self.attacker).flatten();
            threats += prey.filter(|&stone| self.field.blocks_five(stone, self.attacker)).count()
                as u32
                + u32::from(pairs == 4);
        }
        threats
    }

    /// The plies that the defender, who is to move, can last.
    fn defend(&mut self, threats: u32, last: Option<Point>) -> Option<i32> {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if self.field.has(defender, Mark::Win) || !self.field.has(attacker, Mark::Win) {
            return None;
        }
        let wins = self.field.marked(attacker, Mark::Win).count();
        let mut longest = 2;
        for index in self.field.spot_indices() {
            let spot = self.field.spot(index);
            if parries(spot, attacker, wins) {
                self.field.play(spot.point, defender);
                let proof = self.attack(threats, last.filter(|_| !self.field.just_captured()));
                self.field.take_back();
                longest = longest.max(proof?.plies + 1);
            }
        }
        if let Some(zone) = &mut self.zone {
            let matters =
                |spot: &&Spot| spot.marks.concern(defender) || spot.marks.has(attacker, Mark::Win);
            self.field.spots().iter().filter(matters).for_each(|spot| zone.insert(spot.point));
        }
        Some(longest)
    }

    /// Adds a move to the zone, with the points where a stone would make a pair for it to take.
    fn note_attack(&mut self, point: Point) {
        let Some(zone) = &mut self.zone else { return };
        zone.insert(point);
        let grid = &self.field.grid;
        for step in STEPS.into_iter().filter(|step| grid.holds(point.step(3 * step), self.attacker))
        {
            for (stone, gap) in [(step, 2 * step), (2 * step, step)] {
                if grid.holds(point.step(stone), self.attacker.other()) {
                    zone.insert(point.step(gap));
                }
            }
        }
    }
}
