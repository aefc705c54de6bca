//! The positions that are still open, in the order in which they are tried.
//!
//! Each is the position after four moves. The cheapest come first: those after a distant second
//! move, whose wins the nearer ones then build on. One that is not proved within its nodes goes to
//! the back, and gets more the next time.

use std::collections::{BTreeSet, VecDeque};

use parlour_engine::pentet::{Board, Point, Rules};
use parlour_proof::{Claim, Coverage, Standing};
use rayon::prelude::*;

use super::openings::third_move;

/// An attempt at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Job {
    pub moves: [Point; 4],
    /// How many attempts at it have failed.
    pub round: usize,
}

pub(super) struct Schedule {
    /// All that is proved.
    pub claims: Vec<Claim>,
    /// The nodes for each attempt at a position.
    limits: Vec<u64>,
    waiting: VecDeque<Job>,
    /// The positions that are not proved.
    open: BTreeSet<[Point; 4]>,
    /// The positions that no attempt has proved.
    pub given_up: Vec<[Point; 4]>,
}

impl Schedule {
    /// For what `claims` leave open after these second moves, or after all if none are given.
    /// Also returns the first three moves of the lines that have nothing open, but are not joined.
    pub fn new(
        size: u8,
        claims: Vec<Claim>,
        only: &[Point],
        limits: &[u64],
    ) -> (Self, Vec<[Point; 3]>) {
        let board = Board::new(Rules::pente(size, false));
        let seconds = Coverage::new(size, &claims).second_moves;
        let wanted =
            seconds.par_iter().rev().filter(|it| only.is_empty() || only.contains(&it.point));
        let openings = wanted.filter_map(|second| {
            let own = claims.iter().find(|claim| claim.moves.get(1) == Some(&second.point));
            let third = match (second.standing, own.and_then(|claim| claim.moves.get(2))) {
                (Standing::Lost(_), _) => return None,
                (_, Some(&third)) => third,
                (_, None) => third_move(size, second.point),
            };
            Some([board.centre(), second.point, third])
        });
        let openings: Vec<_> = openings.collect();
        let positions = openings.iter().flat_map(|opening @ &[first, second, third]| {
            let replies = board.points().filter(|point| !opening.contains(point));
            replies.map(move |reply| [first, second, third, reply])
        });
        let schedule = Self::of(claims, positions, limits);
        let whole = openings.into_iter().filter(|opening| schedule.is_whole(opening)).collect();
        (schedule, whole)
    }

    /// For those of `positions` that no claim is about, in their order.
    pub fn of(
        claims: Vec<Claim>,
        positions: impl IntoIterator<Item = [Point; 4]>,
        limits: &[u64],
    ) -> Self {
        let claimed: BTreeSet<_> = claims.iter().map(|claim| &claim.moves[..]).collect();
        let mut open = BTreeSet::new();
        let wanted =
            positions.into_iter().filter(|it| !claimed.contains(&it[..]) && open.insert(*it));
        let waiting = wanted.map(|moves| Job { moves, round: 0 }).collect();
        Self { claims, limits: limits.into(), waiting, open, given_up: Vec::new() }
    }

    /// Whether no position after these three moves is open.
    fn is_whole(&self, &[first, second, third]: &[Point; 3]) -> bool {
        let with = |reply| [first, second, third, Point(reply)];
        self.open.range(with(0)..=with(u16::MAX)).next().is_none()
    }

    pub fn next(&mut self) -> Option<Job> {
        self.waiting.pop_front()
    }

    /// How many positions are not proved.
    pub fn open(&self) -> usize {
        self.open.len()
    }

    /// The nodes that a job may use.
    pub fn limit(&self, job: Job) -> u64 {
        self.limits[job.round]
    }

    /// Notes that a job has failed.
    pub fn put_off(&mut self, Job { moves, round }: Job) {
        if round + 1 < self.limits.len() {
            self.waiting.push_back(Job { moves, round: round + 1 });
        } else {
            self.given_up.push(moves);
        }
    }

    /// Takes the claim that a job has proved, and says whether it was the last after its third move.
    pub fn add(&mut self, job: Job, claim: Claim) -> bool {
        self.claims.push(claim);
        let [opening @ .., _] = job.moves;
        self.open.remove(&job.moves) && self.is_whole(&opening)
    }

    /// Takes a claim about a second move, in place of those about the replies after it.
    pub fn join(&mut self, claim: Claim) {
        self.claims.retain(|own| !own.moves.starts_with(&claim.moves));
        self.claims.push(claim);
    }
}
