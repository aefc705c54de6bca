//! Whether a move meets an objective, and the opponent's answer to it.

use parlour_engine::game::{Line, Notation, Position};

use super::{
    course::{Course, Objective, after},
    flaw::Flaw,
};
use crate::judge::{Aim, Ruling};

/// What comes of a move.
pub enum Response {
    /// The challenge is done.
    Done,
    /// It is right so far. The opponent answers, and this is left to do.
    Onward(Notation, Objective),
    /// It is wrong, as these moves show.
    Wrong(Vec<Notation>, Flaw),
}

/// How many stones a legal move takes.
fn taken(position: &dyn Position, notation: &str) -> usize {
    position.boxed().play_written(notation).map_or(0, |played| played.taken.len())
}

/// Judges the move that led to `next` by its `aim`, which has to be met within `moves`.
fn respond_by_aim(aim: Aim, moves: u8, next: &dyn Position, best: Option<Line>) -> Response {
    let judgement = aim.judge(next.to_move().other(), next, best);
    let judgement = judgement.expect("there is an answer unless the game is over");
    let line = judgement.answer.map(|line| line.moves).unwrap_or_default();
    match (judgement.ruling, aim, line.first()) {
        (Ruling::Right, Aim::Win(_), Some(reply)) => {
            Response::Onward(reply.clone(), Objective::Win(moves - 1))
        }
        (Ruling::Right, ..) => Response::Done,
        (Ruling::Loses, ..) => {
            let end = line.iter().fold(next.boxed(), |position, next| after(&*position, next));
            Response::Wrong(line, Flaw::Loses(end.ending().expect("the win is played out")))
        }
        (Ruling::Slower | Ruling::FallsShort, ..) => Response::Wrong(line, Flaw::Defended(moves)),
    }
}

impl Course {
    /// Judges a legal move.
    pub fn respond(
        &self,
        objective: Objective,
        position: &dyn Position,
        notation: &str,
    ) -> Response {
        let next = &*after(position, notation);
        let wrong = |reply: Option<Notation>, flaw| Response::Wrong(Vec::from_iter(reply), flaw);
        match objective {
            Objective::Win(moves) => {
                let aim = Aim::Win(Some(2 * u16::from(moves) - 1));
                respond_by_aim(aim, moves, next, self.answer_to_attack(next, moves - 1))
            }
            Objective::Survive(moves) => {
                respond_by_aim(Aim::Hold(0.0), moves, next, self.answer_to_defence(next, moves))
            }
            Objective::Reach(place) if notation != place => wrong(None, Flaw::Elsewhere),
            Objective::Fit(test, words) if !test(notation) => wrong(None, Flaw::Unfit(words)),
            Objective::Take(stones) if taken(position, notation) < stones => {
                wrong(self.rescue(next), Flaw::TakesTooFew(taken(position, notation)))
            }
            Objective::Guard if self.capture(next).is_some() => {
                wrong(self.capture(next), Flaw::Taken)
            }
            Objective::Threaten if !self.is_threatened(next) => {
                wrong(self.best_defence(next, 1), Flaw::NoThreat)
            }
            _ => Response::Done,
        }
    }

    /// A right move.
    pub fn right_move(&self, objective: Objective, position: &dyn Position) -> Option<Notation> {
        let mut moves = (self.candidates)(position).into_iter().chain(position.legal_moves());
        match objective {
            // These need no refutation of each move that is passed over.
            Objective::Win(moves) => self.win_within(position, moves),
            Objective::Threaten => moves.find(|own| self.is_threatened(&*after(position, own))),
            _ => moves.find(|own| matches!(self.respond(objective, position, own), Response::Done)),
        }
    }

    /// Whether the side to move would lose in two moves if it passed. The first legal move, in a
    /// far corner, stands for a pass.
    fn is_threatened(&self, position: &dyn Position) -> bool {
        let loses = |pass: &Notation| self.win_within(&*after(position, pass), 2).is_some();
        position.legal_moves().first().is_some_and(loses)
    }

    fn capture(&self, position: &dyn Position) -> Option<Notation> {
        (self.candidates)(position).into_iter().find(|own| taken(position, own) > 0)
    }

    /// A move that ends a threat of capture, if there is a threat and such a move.
    fn rescue(&self, position: &dyn Position) -> Option<Notation> {
        let moves = (self.candidates)(position);
        let is_safe = |own: &&Notation| self.capture(&*after(position, own)).is_none();
        let safe: Vec<_> = moves.iter().filter(is_safe).collect();
        safe.first().filter(|_| safe.len() < moves.len()).map(|&own| own.clone())
    }
}
