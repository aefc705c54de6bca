//! What a position must supply to be given a key, and the parts that keys are made of.

use parlour_engine::{
    game::{Notation, Rng, Setup},
    symmetry::Symmetry,
};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// A position that knows its images.
pub trait Folding {
    /// Plays a legal move.
    fn play(&mut self, notation: &str);

    /// The key of its image under each symmetry. A board with fewer repeats its own.
    fn keys(&self) -> [u64; Symmetry::COUNT];

    /// A number for the image of a move under a symmetry.
    fn image(&self, notation: &str, symmetry: Symmetry) -> u16;

    /// Every move that could be played here under any rules. Of moves that a symmetry makes alike,
    /// the first is the one shown.
    fn candidates(&self) -> Vec<Notation>;

    fn fold(&self) -> Folded {
        let keys = self.keys();
        let key = keys.into_iter().fold(u64::MAX, u64::min);
        Folded { key, gives_key: keys.map(|image| image == key) }
    }
}

/// A position, turned to whichever of its images has the least key.
pub struct Folded {
    pub key: u64,
    /// The symmetries that turn it so. A symmetrical position has several.
    gives_key: [bool; Symmetry::COUNT],
}

impl Folded {
    /// A number for a move, the same for all moves that are alike in all positions with this key.
    pub fn code(&self, position: &dyn Folding, notation: &str) -> u16 {
        let symmetries =
            Symmetry::ALL.into_iter().filter(|symmetry| self.gives_key[symmetry.index()]);
        symmetries.map(|symmetry| position.image(notation, symmetry)).fold(u16::MAX, u16::min)
    }
}

/// A key for the game and its rules, but for one that is `ignored`.
pub fn rules_key(setup: &Setup, ignored: &str) -> u64 {
    let rules = setup.options.iter().filter(|(spec, _)| spec.is_rule && spec.id != ignored);
    rules.fold(xxh3_64(setup.game.id.as_bytes()), |key, (_, choice)| {
        xxh3_64_with_seed(choice.id.as_bytes(), key)
    })
}

/// A key for one fact about a position. A position's key is the exclusive or of its facts'.
pub const fn fact(kind: usize, value: usize) -> u64 {
    Rng::new((kind as u64) << 32 | value as u64).bits()
}

/// A number for where a symmetry takes a cell of a square board.
pub const fn cell_image(column: u8, row: u8, size: u8, symmetry: Symmetry) -> u16 {
    u16::from_le_bytes(symmetry.on_board([column, row], size))
}
