//! The solver: it writes proofs that the first player wins at Pente. `docs/proof.md` describes it.
//!
//! One search works at two levels. [`afresh`] proves a position from nothing, in the same way on any
//! machine, so its wins need not be stored. A [`Solver`] proves harder positions, and keeps of each
//! win only what is too large to be found that way. Analysis uses the same search, on any position.

mod afresh;
mod analysis;
mod branches;
mod parts;
mod search;
mod stones;
mod storing;
#[cfg(test)]
mod tests;
mod threats;
mod tuning;
mod wins;
mod zone;

use parlour_engine::pentet::{Colour, Point};
use parlour_proof::{Claim, Layout, Part, Proof, Step};

pub(super) use self::{
    afresh::AfreshSearch,
    analysis::{KeptWins, RootSolver},
};
use self::{
    parts::{Reader, Writer},
    stones::Stones,
    storing::{Storing, outline_afresh},
    wins::Wins,
};
pub use self::{search::Attempt, tuning::DISTANT};

/// Searches a position from nothing, for about so many nodes. The last part of a win is for the
/// position itself. It is the same on any machine, and under any limit that is enough.
pub fn afresh(size: u8, layout: &Layout, nodes: u64) -> Attempt<Vec<Part>> {
    AfreshSearch::new(size, layout, nodes).finish()
}

/// The same, for a win that starts on the empty `point`.
pub fn afresh_from(size: u8, layout: &Layout, point: Point, nodes: u64) -> Attempt<Vec<Part>> {
    AfreshSearch::new(size, layout, nodes).starting_with(point).finish()
}

/// Builds a proof to be stored. Any number of threads may use it at once, and each builds on what
/// the others have found. The steps that it gives name its own wins, until [`Solver::proof`].
pub struct Solver {
    wins: Wins,
    nodes: u64,
}

/// The position after some moves of a game.
pub fn layout_after(moves: &[Point]) -> Layout {
    let play = |stones: Stones, (ply, &point)| stones.after(point, Colour::after(ply));
    moves.iter().enumerate().fold(Stones::default(), play).layout()
}

/// The position after a stone on an empty point.
pub(super) fn layout_with(layout: &Layout, point: Point, colour: Colour) -> Layout {
    Stones::new(layout).after(point, colour).layout()
}

impl Solver {
    /// One that goes on from `proof`, and that proof's claims. It takes them on trust.
    ///
    /// # Panics
    /// If a step names a part that does not come before it.
    pub fn resume(proof: &Proof) -> (Self, Vec<Claim>) {
        let Proof { size, nodes, .. } = *proof;
        let afresh = move |stones: &Stones| outline_afresh(size, stones, nodes).win;
        let wins = Wins::new(size, Some(Box::new(afresh)));
        let reader = Reader::new(&wins, &proof.parts);
        let read = |claim: &Claim| {
            let step = reader.read(&Stones::new(&layout_after(&claim.moves)), &claim.step);
            Claim { step, ..claim.clone() }
        };
        let claims = proof.claims.iter().map(read).collect();
        (Self { wins, nodes }, claims)
    }

    /// A win that it already has.
    pub fn known(&self, layout: &Layout) -> Option<Step> {
        self.wins.won(&Stones::new(layout))
    }

    /// Searches a position in which neither side has won, for about so many nodes, and stores the
    /// win if it finds one. Storing takes more nodes, and has no limit.
    pub fn prove(&self, layout: &Layout, nodes: u64) -> Attempt<Step> {
        Storing::new(&self.wins, self.nodes).prove(&Stones::new(layout), nodes)
    }

    /// The win that starts on `point`, if it already has one for every reply.
    pub fn join(&self, layout: &Layout, point: Point) -> Option<Step> {
        Storing::new(&self.wins, self.nodes).join(&Stones::new(layout), point)
    }

    /// The claim that a step wins after these moves. None if it rests on a search from afresh that
    /// no longer succeeds.
    pub fn claim(&self, moves: &[Point], step: Step) -> Option<Claim> {
        let plies = self.wins.outline(&Stones::new(&layout_after(moves)), &step)?.extent.plies;
        Some(Claim { moves: moves.to_vec(), length: moves.len() as u16 + plies, step })
    }

    /// The proof of some of its claims, with no part that they do not need.
    pub fn proof(&self, claims: &[Claim]) -> Proof {
        let mut writer = Writer::new(&self.wins, claims.iter().map(|claim| &claim.step));
        let write = |claim: &Claim| {
            let step = writer.write(&Stones::new(&layout_after(&claim.moves)), &claim.step);
            Claim { step, ..claim.clone() }
        };
        let claims = claims.iter().map(write).collect();
        Proof { size: self.wins.board.size(), nodes: self.nodes, parts: writer.parts, claims }
    }
}
