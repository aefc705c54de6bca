//! Proofs by threats to win at once: fours, and threats to take a fifth pair.
//!
//! The attacker tries only promising moves, so a win may be missed. The defender tries every move
//! that could help (see `parries`), so a win that is found is certain.
//!
//! A proof also yields its *zone*: the points on which one more stone of the defender could upset
//! it. A stone anywhere else is never in the way, gives the defender no five and no capture at any
//! turn, and is never captured, so the same moves still win. This is what lets the main search
//! answer a three with a handful of moves and still claim to have tried them all.

use parlour_engine::pentet::{Colour, Point};

use super::{
    field::{Field, TacticalPoint},
    grid::Points,
    parries::{self, parries},
    pattern::{REACH, Tactic},
    rule::Rule,
};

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
pub(super) fn win(field: &mut Field<impl Rule>, attacker: Colour, effort: Effort) -> Option<Proof> {
    let limit = field.visits + effort.visits;
    Prover { field, attacker, limit, zone: None, moves: None }.attack(effort.threats, None)
}

/// The same, adding to `moves` each of its threats, with the key of the position that it is for.
pub(super) fn noted_win(
    field: &mut Field<impl Rule>,
    attacker: Colour,
    effort: Effort,
    moves: &mut Vec<(u64, Point)>,
) -> Option<Proof> {
    let limit = field.visits + effort.visits;
    Prover { field, attacker, limit, zone: None, moves: Some(moves) }.attack(effort.threats, None)
}

/// The same, with as few threats as it can find, and so many visits for each number of them.
pub(super) fn shortest_win(
    field: &mut Field<impl Rule>,
    attacker: Colour,
    visits: u64,
) -> Option<Proof> {
    (1..=8).find_map(|threats| win(field, attacker, Effort { threats, visits }))
}

/// The win that `attacker` would have if the defender passed, and every move that might stop it.
pub(super) fn threat(
    field: &mut Field<impl Rule>,
    attacker: Colour,
    effort: Effort,
) -> Option<(Proof, Points)> {
    let limit = field.visits + effort.visits;
    let mut zone = Points::default();
    let proof = Prover { field, attacker, limit, zone: Some(&mut zone), moves: None }
        .attack(effort.threats, None)?;
    field.points_with(attacker.other(), Tactic::Capture).for_each(|point| zone.insert(point));
    Some((proof, zone.within(&field.grid.empty())))
}

fn in_line(a: Point, b: Point) -> bool {
    let (across, up) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
    usize::from(across.max(up)) <= REACH && (across == 0 || up == 0 || across == up)
}

struct Prover<'a, R> {
    field: &'a mut Field<R>,
    attacker: Colour,
    limit: u64,
    /// May also gather points from lines that failed in the end; too many do no harm.
    zone: Option<&'a mut Points>,
    /// The threats that win, each with its position's key. The same goes for these.
    moves: Option<&'a mut Vec<(u64, Point)>>,
}

impl<R: Rule> Prover<'_, R> {
    /// `last` is the attacker's previous move, if the next should build on it.
    fn attack(&mut self, threats: u32, last: Option<Point>) -> Option<Proof> {
        let attacker = self.attacker;
        if self.field.has(attacker, Tactic::Win) {
            let first = self.field.points_with(attacker, Tactic::Win).next()?;
            if let Some(zone) = &mut self.zone {
                zone.insert(first);
                parries::add_spoilers(self.field, first, attacker, zone);
            }
            return Some(Proof { first, plies: 1 });
        }
        let has = |tactic| self.field.has(attacker, tactic);
        let armed =
            has(Tactic::Four) || has(Tactic::Capture) || self.field.runs_needed(attacker) == 1;
        if threats == 0 || !armed {
            return None;
        }
        let pressed = self.field.threatens_to_win(attacker.other());
        for doubles in [true, false] {
            for index in self.field.tactical_indices() {
                let site = self.field.tactical_point(index);
                let made = self.threats_made(site);
                if made == 0 || (made > 1) != doubles {
                    continue;
                }
                let captures = site.tactics.has(attacker, Tactic::Capture);
                let apt = if pressed {
                    site.tactics.has(attacker.other(), Tactic::Win)
                } else {
                    doubles
                        || last.is_none_or(|last| in_line(last, site.point))
                            && self.leads_on(site, threats)
                };
                if !(apt || captures) {
                    continue;
                }
                if self.field.visits >= self.limit {
                    return None;
                }
                self.field.play(site.point, attacker);
                let plies = self.defend(threats - 1, (!captures).then_some(site.point));
                self.field.take_back();
                if let Some(plies) = plies {
                    self.note_attack(site.point);
                    return Some(Proof { first: site.point, plies: plies + 1 });
                }
            }
        }
        None
    }

    /// Whether a single threat at `site` is likely to make another possible. Near five pairs even
    /// the last one allowed can win, because the block may be captured.
    fn leads_on(&self, site: TacticalPoint, threats: u32) -> bool {
        self.field.runs_needed(self.attacker) <= 2
            || threats > 1
                && (site.tactics.has(self.attacker, Tactic::CaptureThreat)
                    || self.field.builds(site.point, self.attacker))
    }

    /// About how many ways to win at once the attacker would have after playing `site`.
    #[inline(always)]
    fn threats_made(&self, site: TacticalPoint) -> u32 {
        let count = |tactic| site.tactics.count(self.attacker, tactic);
        let one_short =
            u32::from(self.field.runs_needed(self.attacker)) == count(Tactic::Capture) + 1;
        let mut threats =
            count(Tactic::Four) + if one_short { count(Tactic::CaptureThreat) } else { 0 };
        if count(Tactic::Capture) > 0 {
            let captured = self.field.captured(site.point, self.attacker);
            threats += captured
                .filter(|&stone| self.field.blocks_five(stone, self.attacker))
                .count() as u32
                + u32::from(one_short);
        }
        threats
    }

    /// The plies that the defender, who is to move, can last.
    fn defend(&mut self, threats: u32, last: Option<Point>) -> Option<i32> {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if self.field.has_backfired()
            || self.field.has(defender, Tactic::Win)
            || !self.field.threatens_to_win(attacker)
        {
            return None;
        }
        let wins = self.field.points_with(attacker, Tactic::Win).count();
        let mut longest = 2;
        for index in self.field.tactical_indices() {
            let site = self.field.tactical_point(index);
            if parries(site, attacker, wins) {
                longest = longest.max(self.parry(site.point, threats, last)?);
            }
        }
        if let Some(mut others) = parries::subtle(self.field, attacker, wins) {
            while let Some(point) = others.pop() {
                longest = longest.max(self.parry(point, threats, last)?);
                self.zone.iter_mut().for_each(|zone| zone.insert(point));
            }
        }
        if let Some(zone) = &mut self.zone {
            let matters = |site: &&TacticalPoint| {
                site.tactics.concern(defender) || site.tactics.has(attacker, Tactic::Win)
            };
            self.field
                .tactical_points()
                .iter()
                .filter(matters)
                .for_each(|site| zone.insert(site.point));
        }
        Some(longest)
    }

    /// The plies that the defender can last by playing `point`.
    #[inline(always)]
    fn parry(&mut self, point: Point, threats: u32, last: Option<Point>) -> Option<i32> {
        self.field.play(point, self.attacker.other());
        let plies = match self.field.has_backfired() {
            true => Some(0),
            false => self
                .attack(threats, last.filter(|_| !self.field.just_captured()))
                .map(|proof| proof.plies),
        };
        self.field.take_back();
        Some(plies? + 1)
    }

    /// Notes a move, and adds it to the zone with the points where a stone would change what it does.
    fn note_attack(&mut self, point: Point) {
        if let Some(moves) = &mut self.moves {
            moves.push((self.field.key(), point));
        }
        let Some(zone) = &mut self.zone else { return };
        zone.insert(point);
        parries::add_gaps(self.field, point, self.attacker, zone);
        parries::add_spoilers(self.field, point, self.attacker, zone);
    }
}
