//! The marks that show a reason or a purpose on the board.

use parlour_engine::game::Notation;

/// What to draw on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// Legal moves, to be numbered.
    pub line: Vec<Notation>,
    /// Places to ring.
    pub rings: Vec<Notation>,
    /// The two ends of each straight line that matters.
    pub spans: Vec<[Notation; 2]>,
}

/// Points, squares or pits, as they are written.
pub(crate) fn written<T: ToString>(places: &[T]) -> Vec<Notation> {
    places.iter().map(T::to_string).collect()
}
