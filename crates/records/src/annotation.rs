//! What a file notes of a move besides its comment, in either format.

use parlour_engine::{
    game::Notation,
    tree::{BoardMark, Glyph},
};

pub enum Annotation {
    Mark(BoardMark),
    Glyph(Glyph),
    Millis(u32),
}

/// One kind of [`BoardMark`].
pub struct MarkKind {
    /// Its command in a PGN comment.
    pub command: &'static str,
    /// Its property in SGF.
    pub property: &'static str,
    /// What follows its first place.
    pub rest: Rest,
    pub make: fn(Notation, String) -> BoardMark,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    Nothing,
    Place,
    Text,
}

const fn kind(
    command: &'static str,
    property: &'static str,
    rest: Rest,
    make: fn(Notation, String) -> BoardMark,
) -> MarkKind {
    MarkKind { command, property, rest, make }
}

pub static MARK_KINDS: [MarkKind; 6] = [
    kind("arrow", "AR", Rest::Place, BoardMark::Arrow),
    kind("ring", "CR", Rest::Nothing, |at, _| BoardMark::Ring(at)),
    kind("triangle", "TR", Rest::Nothing, |at, _| BoardMark::Triangle(at)),
    kind("square", "SQ", Rest::Nothing, |at, _| BoardMark::Square(at)),
    kind("cross", "MA", Rest::Nothing, |at, _| BoardMark::Cross(at)),
    kind("label", "LB", Rest::Text, BoardMark::Label),
];

/// A mark's kind, its first place, and the rest of it.
pub fn parts(mark: &BoardMark) -> (&'static MarkKind, &str, &str) {
    match mark {
        BoardMark::Arrow(from, to) => (&MARK_KINDS[0], from, to),
        BoardMark::Ring(at) => (&MARK_KINDS[1], at, ""),
        BoardMark::Triangle(at) => (&MARK_KINDS[2], at, ""),
        BoardMark::Square(at) => (&MARK_KINDS[3], at, ""),
        BoardMark::Cross(at) => (&MARK_KINDS[4], at, ""),
        BoardMark::Label(at, text) => (&MARK_KINDS[5], at, text),
    }
}
