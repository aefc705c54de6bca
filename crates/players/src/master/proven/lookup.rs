//! Follows a game through the proof, from its first move.
//!
//! This needs no zones. The checker has shown that the win after a pass serves for every reply that
//! is not listed, so such a reply is simply left out of the position that the proof has in mind.

use std::mem;

use parlour_engine::{
    pentet::{Board, Colour, Point},
    symmetry::Symmetry,
};
use parlour_proof::{IndexedClaim, IndexedProof, Layout, Part, Step, Unreadable, image};

use crate::master::solver::{layout_after, layout_with};

/// What the proof says of a position: the first player wins.
pub(super) struct Proven {
    /// The most moves that are left.
    pub plies: u16,
    /// The first player's move, and play that may follow. Empty if the second player is to move.
    pub line: Vec<Point>,
}

/// Why the proof says nothing.
pub(super) enum Unproven {
    /// The game has left it.
    Uncovered,
    /// The win from this position must first be found afresh.
    Unsolved(Layout),
}

impl From<Unreadable> for Unproven {
    fn from(_: Unreadable) -> Self {
        Self::Uncovered
    }
}

/// A win that the solver has found afresh.
pub(super) struct Solution {
    /// Of the board. The same stones can need another win where the edges are elsewhere.
    size: u8,
    /// The last is for the position itself.
    parts: Vec<Part>,
    /// The most moves that each takes.
    lengths: Vec<u16>,
}

impl Solution {
    pub fn new(size: u8, parts: Vec<Part>) -> Self {
        let mut solution = Self { size, parts: Vec::new(), lengths: Vec::new() };
        for part in &parts {
            solution.lengths.push(solution.length(&part.step));
        }
        Self { parts, ..solution }
    }

    /// The most moves that one of its steps takes.
    fn length(&self, step: &Step) -> u16 {
        match step {
            Step::Win(_) => 1,
            Step::Part(index, _) => self.lengths[*index],
            Step::Attack(attack) => {
                let below = attack.replies.iter().map(|(_, step)| step).chain(&attack.others);
                below.map(|step| 2 + self.length(step)).max().unwrap_or(1)
            }
            Step::Afresh => unreachable!("a search from afresh writes out every step"),
        }
    }
}

/// A place in the proof, with the first player to move.
struct Cursor<'a> {
    proof: &'a IndexedProof,
    solutions: &'a [Solution],
    /// The one whose parts the step names, once the game is beyond the stored proof.
    solution: Option<&'a Solution>,
    /// The position that the proof has in mind.
    layout: Layout,
    /// Those that take the board to that position, in order.
    symmetries: Vec<Symmetry>,
    step: Step,
}

impl Cursor<'_> {
    fn on_board(&self, point: Point) -> Point {
        self.symmetries.iter().rfold(point, |point, it| image(point, it.inverse(), self.proof.size))
    }

    /// The first player's move. The step is then the one that makes it.
    fn attack(&mut self) -> Result<Point, Unproven> {
        loop {
            let part = match self.step {
                Step::Win(point) => return Ok(self.on_board(point)),
                Step::Attack(ref attack) => return Ok(self.on_board(attack.point)),
                Step::Part(index, symmetry) => {
                    self.symmetries.push(symmetry);
                    match self.solution {
                        Some(solution) => solution.parts[index].clone(),
                        None => self.proof.part(index)?,
                    }
                }
                Step::Afresh => {
                    let solves = |part: &Part| part.layout == self.layout;
                    let mut own = self.solutions.iter().filter(|it| it.size == self.proof.size);
                    self.solution = own.find(|it| it.parts.last().is_some_and(solves));
                    let part = self.solution.and_then(|solution| solution.parts.last());
                    part.ok_or_else(|| Unproven::Unsolved(self.layout.clone()))?.clone()
                }
            };
            (self.layout, self.step) = (part.layout, part.step);
        }
    }

    /// Goes on past that move, and a reply on the board.
    fn pass(&mut self, reply: Point) -> Result<(), Unproven> {
        let Step::Attack(attack) = mem::replace(&mut self.step, Step::Afresh) else {
            return Err(Unproven::Uncovered);
        };
        self.layout = layout_with(&self.layout, attack.point, Colour::First);
        let listed = attack.replies.into_iter().find(|&(point, _)| self.on_board(point) == reply);
        self.step = match listed {
            Some((point, step)) => {
                self.layout = layout_with(&self.layout, point, Colour::Second);
                step
            }
            None => attack.others.ok_or(Unproven::Uncovered)?,
        };
        Ok(())
    }

    /// The listed reply on `board` that lasts longest. The stored proof does not tell.
    fn longest_reply(&self, board: &Board) -> Option<Point> {
        let (Step::Attack(attack), Some(solution)) = (&self.step, self.solution) else {
            return None;
        };
        let replies = attack.replies.iter().map(|(point, step)| (self.on_board(*point), step));
        let legal = replies.filter(|&(point, _)| board.check(point).is_ok());
        legal.max_by_key(|(_, step)| solution.length(step)).map(|(point, _)| point)
    }

    /// The first player's moves on `board`, against the replies that last longest.
    fn line(mut self, mut board: Board) -> Result<Vec<Point>, Unproven> {
        let mut line = Vec::new();
        loop {
            let point = self.attack()?;
            board.try_play(point).map_err(|_| Unproven::Uncovered)?;
            line.push(point);
            let Some(reply) = self.longest_reply(&board) else { return Ok(line) };
            board.play_unchecked(reply);
            line.push(reply);
            self.pass(reply)?;
        }
    }

    /// Follows the `moves` that lead from here to `board`, in a game of at most `length` moves.
    fn follow(mut self, moves: &[Point], board: &Board, length: u16) -> Result<Proven, Unproven> {
        for turn in moves.chunks(2) {
            if self.attack()? != turn[0] {
                return Err(Unproven::Uncovered);
            } else if let [_, reply] = *turn {
                self.pass(reply)?;
            }
        }
        self.attack()?;
        let has_attacked = board.turn() == Colour::Second;
        let own = self.solution.map(|it| it.length(&self.step) - u16::from(has_attacked));
        let left = length.checked_sub(board.plies() as u16).ok_or(Unproven::Uncovered)?;
        let line = if has_attacked { Vec::new() } else { self.line(board.clone())? };
        Ok(Proven { plies: own.map_or(left, |own| own.min(left)), line })
    }
}

/// The claims about a game's first two moves, each with a symmetry that takes the game to it.
fn claims(
    proof: &IndexedProof,
    opening: [Point; 2],
) -> impl Iterator<Item = (&IndexedClaim, Symmetry)> {
    Symmetry::ALL.into_iter().filter_map(move |symmetry| {
        let images = opening.map(|point| image(point, symmetry, proof.size));
        Some((proof.claims.iter().find(|claim| claim.moves == images)?, symmetry))
    })
}

/// What the proof says before the second move: the most of what it says after each.
fn before_second_move(proof: &IndexedProof, board: &Board) -> Option<Proven> {
    let centre = board.centre();
    let mut seconds = board.points().filter(|&point| point != centre);
    let length = seconds.try_fold(0, |longest, second| {
        claims(proof, [centre, second]).next().map(|(claim, _)| claim.length.max(longest))
    })?;
    let line = if board.plies() == 0 { vec![centre] } else { Vec::new() };
    Some(Proven { plies: length - board.plies() as u16, line })
}

/// What the proof says of an unfinished game under its rules.
///
/// A game may fit it under two symmetries. The first that fits is always taken, so a player who
/// follows the answer stays on one branch, with nothing to remember.
pub(super) fn look_up(
    proof: &IndexedProof,
    solutions: &[Solution],
    board: &Board,
) -> Result<Proven, Unproven> {
    let history = board.history().ok_or(Unproven::Uncovered)?;
    let Some((&opening, moves)) = history.split_first_chunk() else {
        return before_second_move(proof, board).ok_or(Unproven::Uncovered);
    };
    for (claim, symmetry) in claims(proof, opening) {
        let (layout, step) = (layout_after(&claim.moves), proof.step(claim)?);
        let cursor =
            Cursor { proof, solutions, solution: None, layout, symmetries: vec![symmetry], step };
        match cursor.follow(moves, board, claim.length) {
            Err(Unproven::Uncovered) => {}
            answer => return answer,
        }
    }
    Err(Unproven::Uncovered)
}
