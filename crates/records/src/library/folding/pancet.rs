//! A position of Pancet is its pattern, and who is to move. Turned half round, a game that one seat
//! began is a game that the other began, so every game is seen from the side of its first player.

use parlour_engine::{
    game::{Notation, Position, Seat, Setup},
    pancet::{Board, Pit},
    symmetry::Symmetry,
};

use super::key::{Folding, fact};

struct Pits {
    board: Board,
    /// From the first player's side.
    order: [Pit; 4],
}

pub fn start(position: &dyn Position, setup: &Setup) -> Box<dyn Folding> {
    let (board, mut order) = (*position.typed::<Board>(), Pit::ALL);
    if setup.starter == Seat::Green {
        order.reverse();
    }
    Box::new(Pits { board, order })
}

impl Folding for Pits {
    fn play(&mut self, notation: &str) {
        self.board.play_written(notation).expect("a legal move");
    }

    fn keys(&self) -> [u64; Symmetry::COUNT] {
        let pattern = self.order.map(|pit| self.board.pattern().stones(pit));
        [fact(20 + self.board.to_move().index(), u32::from_le_bytes(pattern) as usize);
            Symmetry::COUNT]
    }

    fn image(&self, notation: &str, _: Symmetry) -> u16 {
        self.order.iter().take_while(|&&pit| Some(pit) != Pit::read(notation)).count() as u16
    }

    fn candidates(&self) -> Vec<Notation> {
        self.board.legal_moves()
    }
}
