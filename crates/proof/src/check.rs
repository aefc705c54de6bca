//! The checker: it follows every branch of a proof to a finished game.
//!
//! It takes two short cuts, and both are the zone lemma. A reply outside the zone of the win after a
//! pass needs no branch of its own, and a part that has been checked serves again wherever it fits.

use std::sync::OnceLock;

use parlour_engine::pentet::{Board, Cell, Point, Rules};

use crate::{
    Attack, Cause, Claim, Fault, IDENTITY, Layout, Part, Proof, Step,
    position::{ATTACKER, DEFENDER, Position},
    zone::Zone,
};

/// Makes the steps that a proof does not store: parts of which the last wins the given position.
/// It is not trusted. What it returns is checked like the rest, and may leave nothing to be made.
pub type Source<'a> = &'a (dyn Fn(&Layout) -> Option<Vec<Part>> + Sync);

/// Checks the claims of one proof, on any number of threads. Each part is checked once, when a
/// claim first needs it.
pub struct Checker<'a> {
    empty: Position,
    parts: &'a [Part],
    source: Source<'a>,
    checked: Vec<OnceLock<Result<Box<Checked>, Fault>>>,
}

/// A part that holds.
struct Checked {
    start: Position,
    zone: Zone,
    plies: usize,
}

/// Where a step is in a proof.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    /// It may use so many of the parts. This rules out circles.
    pub parts: usize,
    /// The moves that lead to it.
    pub plies: usize,
}

impl<'a> Checker<'a> {
    /// One that has checked nothing yet.
    ///
    /// # Panics
    /// If the proof's size is over 21.
    pub fn new(proof: &'a Proof, source: Source<'a>) -> Self {
        Self::of_parts(Position::empty(proof.size), &proof.parts, source)
    }

    pub(crate) fn of_parts(empty: Position, parts: &'a [Part], source: Source<'a>) -> Self {
        Self { empty, parts, source, checked: parts.iter().map(|_| OnceLock::new()).collect() }
    }

    /// Passes only if, after the claim's moves, the first player wins against every legal defence
    /// within the claim's length.
    pub fn check(&self, claim: &Claim) -> Result<(), Fault> {
        let mut board = Board::new(Rules::pente(self.empty.size, false));
        let is_legal = claim.moves.iter().all(|&point| board.try_play(point).is_ok());
        if !is_legal || board.plies() == 0 || board.result().is_some() || board.turn() != ATTACKER {
            return Err(Cause::NotAnOpening.into());
        }
        let (scope, mut zone) =
            (Scope { parts: self.parts.len(), plies: board.plies() }, Zone::UNLIMITED);
        match board.plies() + self.step(&Position::of(&board), &claim.step, scope, &mut zone)? {
            length if self.may_fill(length) => Err(Cause::MayBeDrawn.into()),
            length if length > claim.length.into() => Err(Cause::TooLong(length).into()),
            _ => Ok(()),
        }
    }

    /// Checks one part by itself, as a sample of a proof that is too long to check whole.
    pub fn check_part(&self, index: usize) -> Result<(), Fault> {
        self.part(index, Scope { parts: self.parts.len(), plies: 0 }).map(|_| ())
    }

    /// Whether so many moves could fill the board. Ignored stones are moves too.
    fn may_fill(&self, plies: usize) -> bool {
        plies >= usize::from(self.empty.size).pow(2)
    }

    /// Checks that the attacker wins by `step`, and narrows `zone` to fit that win. Returns the most
    /// moves that it takes.
    pub(crate) fn step(
        &self,
        position: &Position,
        step: &Step,
        scope: Scope,
        zone: &mut Zone,
    ) -> Result<usize, Fault> {
        match step {
            _ if self.may_fill(scope.plies) => Err(Cause::MayBeDrawn.into()),
            &Step::Win(point) => {
                if position.cell(point) != Cell::Empty {
                    return Err(Cause::NotEmpty(point).into());
                } else if position.judge(point, ATTACKER).winner != Some(ATTACKER) {
                    return Err(Cause::NoWin(point).into());
                }
                zone.keep_free(point);
                Ok(1)
            }
            Step::Attack(attack) => {
                let mut after = position.clone();
                zone.keep_free(attack.point);
                if after.play(attack.point, ATTACKER)? {
                    return Ok(1);
                }
                zone.keep_attack(position, attack.point);
                let scope = Scope { plies: scope.plies + 2, ..scope };
                let plies = self.replies(&after, attack, scope, zone);
                Ok(2 + plies.map_err(|fault| fault.after(attack.point))?)
            }
            &Step::Part(index, symmetry) => {
                let named = |fault: Fault| fault.after(format_args!("#{index}"));
                let part = self.part(index, scope).map_err(named)?;
                let fits = zone.keep_part(position, symmetry, (&part.start, &part.zone));
                fits.map(|()| part.plies).map_err(|cause| named(cause.into()))
            }
            Step::Afresh => {
                let parts = (self.source)(&position.layout()).ok_or(Cause::NotFound)?;
                let last = parts.len().checked_sub(1).ok_or(Cause::NotFound)?;
                let step = Step::Part(last, IDENTITY);
                Checker::of_parts(self.empty.clone(), &parts, &|_| None)
                    .step(position, &step, Scope { parts: parts.len(), ..scope }, zone)
                    .map_err(|fault| fault.after("?"))
            }
        }
    }

    /// Checks that every legal reply loses. Returns the most moves that the win takes after one.
    fn replies(
        &self,
        position: &Position,
        attack: &Attack,
        scope: Scope,
        zone: &mut Zone,
    ) -> Result<usize, Fault> {
        let (mut needed, mut longest) = (zone.keep_defence(position)?, 0);
        if let Some(others) = &attack.others {
            let mut pass = Zone::UNLIMITED;
            longest =
                self.step(position, others, scope, &mut pass).map_err(|fault| fault.after("*"))?;
            needed.extend(pass.full_points(position));
            zone.keep_pass(&pass);
        } else {
            needed.extend(position.points_with(Cell::Empty));
        }
        let is_listed = |point: &Point| attack.replies.iter().any(|(reply, _)| reply == point);
        if let Some(point) = needed.into_iter().find(|point| !is_listed(point)) {
            return Err(Cause::Unanswered(point).into());
        }
        for &(reply, ref step) in &attack.replies {
            let mut after = position.clone();
            if after.play(reply, DEFENDER)? {
                return Err(Cause::DefenderWins(reply).into());
            }
            let plies = zone.keep_reply(|zone| self.step(&after, step, scope, zone));
            longest = longest.max(plies.map_err(|fault| fault.after(reply))?);
        }
        Ok(longest)
    }

    fn part(&self, index: usize, scope: Scope) -> Result<&Checked, Fault> {
        let part = self.parts[..scope.parts].get(index).ok_or(Cause::NoSuchPart(index))?;
        let check = || {
            // With a move in every part, the length of a game bounds the depth of the stack.
            if let Step::Part(..) = part.step {
                return Err(Cause::EmptyPart.into());
            }
            let start = self.empty.with(&part.layout)?;
            let mut checked = Box::new(Checked { start, zone: Zone::UNLIMITED, plies: 0 });
            let scope = Scope { parts: index, ..scope };
            checked.plies = self.step(&checked.start, &part.step, scope, &mut checked.zone)?;
            Ok(checked)
        };
        self.checked[index].get_or_init(check).as_deref().map_err(Fault::clone)
    }
}
