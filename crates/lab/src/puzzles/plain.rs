//! A plain search of every move, for the small games. It knows only the rules, and shares nothing
//! with the solvers that found the puzzles.

use parlour_engine::game::{Notation, Outcome, Position};

use super::prover::{OutOfNodes, WinProver};

/// The positions walked through, the present one last.
pub struct PlainProver(pub Vec<Box<dyn Position>>);

impl PlainProver {
    fn position(&self) -> &dyn Position {
        &**self.0.last().expect("the first position is never taken back")
    }
}

/// The position after a legal move.
pub fn after(position: &dyn Position, notation: &str) -> Box<dyn Position> {
    let mut next = position.boxed();
    next.play_written(notation).expect("a legal move");
    next
}

fn wins_by(position: &dyn Position, attack: &str, length: usize) -> bool {
    let attacked = after(position, attack);
    if let Some(outcome) = attacked.outcome() {
        return outcome == Outcome::Win(position.to_move());
    }
    if length == 1 {
        return false;
    }
    let defended: Vec<_> =
        attacked.legal_moves().iter().map(|defence| after(&*attacked, defence)).collect();
    defended.iter().all(|next| next.outcome().is_none())
        && defended.iter().all(|next| {
            let moves = next.legal_moves();
            // Looking first for a win at once changes no answer, and saves most of the time.
            let wins = |length| moves.iter().any(|attack| wins_by(&**next, attack, length));
            wins(1) || wins(length - 1)
        })
}

impl WinProver for PlainProver {
    fn play(&mut self, notation: &str) {
        self.0.push(after(self.position(), notation));
    }

    fn take_back(&mut self) {
        self.0.pop();
    }

    fn moves(&mut self) -> Vec<Notation> {
        self.position().legal_moves()
    }

    fn wins_by(&mut self, notation: &str, length: usize) -> Result<bool, OutOfNodes> {
        Ok(wins_by(self.position(), notation, length))
    }
}
