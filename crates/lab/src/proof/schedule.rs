//! The positions that are still open, in the order in which they are tried.
//!
//! Each is the position after four moves. The cheapest come first: those after a distant second
//! move, whose wins the nearer ones then build on. One that is not proved within its nodes goes to
//! the back, and gets more the next time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use parlour_engine::pentet::{Board, Point, Rules};
use parlour_proof::{Claim, Coverage, Standing};
use rayon::prelude::*;

use super::openings::third_move;

/// The nodes of the search in each attempt at a position. The last can take gigabytes.
pub(super) const NODES: [u64; 2] = [8_000_000, 64_000_000];

/// An attempt at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Job {
    pub moves: [Point; 4],
    /// An index of [`NODES`].
    pub round: usize,
}

pub(super) struct Schedule {
    /// All that is proved.
    pub claims: Vec<Claim>,
    waiting: VecDeque<Job>,
    /// The replies that are not proved to lose, by the second move.
    open: BTreeMap<Point, BTreeSet<Point>>,
    /// The positions that no attempt has proved.
    pub given_up: Vec<[Point; 4]>,
}

impl Schedule {
    /// For what `claims` leave open after these second moves, or after all if none are given.
    /// Also returns the first three moves of the lines that have nothing open, but are not joined.
    pub fn new(size: u8, claims: Vec<Claim>, only: &[Point]) -> (Self, Vec<[Point; 3]>) {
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
        let (mut waiting, mut open, mut whole) = (VecDeque::new(), BTreeMap::new(), Vec::new());
        for opening @ [first, second, third] in openings.collect::<Vec<_>>() {
            let mut replies: BTreeSet<_> =
                board.points().filter(|p| !opening.contains(p)).collect();
            for claim in claims.iter().filter(|claim| claim.moves.len() == 4) {
                if claim.moves.starts_with(&opening) {
                    replies.remove(&claim.moves[3]);
                }
            }
            waiting.extend(
                replies.iter().map(|&reply| Job { moves: [first, second, third, reply], round: 0 }),
            );
            if replies.is_empty() {
                whole.push(opening);
            }
            open.insert(second, replies);
        }
        (Self { claims, waiting, open, given_up: Vec::new() }, whole)
    }

    pub fn next(&mut self) -> Option<Job> {
        self.waiting.pop_front()
    }

    /// How many positions are not proved.
    pub fn open(&self) -> usize {
        self.open.values().map(BTreeSet::len).sum()
    }

    /// Notes that a job has failed.
    pub fn put_off(&mut self, Job { moves, round }: Job) {
        if round + 1 < NODES.len() {
            self.waiting.push_back(Job { moves, round: round + 1 });
        } else {
            self.given_up.push(moves);
        }
    }

    /// Takes the claim that a job has proved, and says whether it was the last after its second move.
    pub fn add(&mut self, job: Job, claim: Claim) -> bool {
        self.claims.push(claim);
        let replies = self.open.entry(job.moves[1]).or_default();
        replies.remove(&job.moves[3]) && replies.is_empty()
    }

    /// Takes a claim about a second move, in place of those about the replies after it.
    pub fn join(&mut self, claim: Claim) {
        self.claims.retain(|own| !own.moves.starts_with(&claim.moves));
        self.claims.push(claim);
    }
}
