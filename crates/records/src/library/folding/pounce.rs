//! A position of Pounce is its pieces, its blocks, and who is to move.

use parlour_engine::{
    game::{Notation, Player, Position},
    pounce::{Board, Square},
    symmetry::Symmetry,
};

use super::key::{Folding, cell_image, fact};

const SIZE: u8 = 5;

pub fn start(position: &dyn Position) -> Box<dyn Folding> {
    Box::new(*position.typed::<Board>())
}

const fn square_image(square: Square, symmetry: Symmetry) -> u16 {
    cell_image(square.column(), square.row(), SIZE, symmetry)
}

impl Folding for Board {
    fn play(&mut self, notation: &str) {
        self.play_written(notation).expect("a legal move");
    }

    fn keys(&self) -> [u64; Symmetry::COUNT] {
        let pieces = Player::BOTH.map(|player| Some((10 + player.index(), self.piece(player)?)));
        let blocks =
            Square::all().filter(|&square| self.is_block(square)).map(|square| (12, square));
        let facts: Vec<_> = pieces.into_iter().flatten().chain(blocks).collect();
        Symmetry::ALL.map(|symmetry| {
            let keys = facts
                .iter()
                .map(|&(kind, square)| fact(kind, square_image(square, symmetry).into()));
            keys.fold(fact(13, self.to_move().index()), |key, other| key ^ other)
        })
    }

    fn image(&self, notation: &str, symmetry: Symmetry) -> u16 {
        square_image(Square::read(notation).expect("a square"), symmetry)
    }

    fn candidates(&self) -> Vec<Notation> {
        self.legal_moves()
    }
}
