//! A position as the searches see it: both pieces placed, and no names for the players.

use parlour_engine::{
    pounce::{Board, Square, Squares},
    symmetry::Symmetry,
};

use super::score::{Bounds, loss_in, win_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub empty: Squares,
    pub mover: Square,
    pub waiter: Square,
}

impl State {
    /// A board's state, if both pieces are on it.
    pub fn of(board: &Board) -> Option<Self> {
        let (mover, waiter) =
            (board.piece(board.to_move())?, board.piece(board.to_move().other())?);
        Some(Self { empty: board.empty(), mover, waiter })
    }

    /// The position after the two placements.
    pub fn opening(first: Square, second: Square) -> Self {
        let empty = Squares::ALL - Squares::of(first) - Squares::of(second);
        Self { empty, mover: first, waiter: second }
    }

    /// The position after a legal move that is not a pounce.
    pub fn after(self, to: Square) -> Self {
        Self { empty: self.empty - Squares::of(to), mover: self.waiter, waiter: to }
    }

    /// The empty squares that a piece on `from` can move to.
    #[inline(always)]
    pub fn reach(self, from: Square) -> Squares {
        self.empty.seen_from(from) & self.empty
    }

    /// The moves that do not allow a pounce, and what is plain without trying any of them.
    ///
    /// A move opens no line, since it leaves a block behind. So the unsafe moves are exactly those
    /// to squares that the opponent reaches now. They lose in two, and no move loses sooner.
    #[inline(always)]
    pub fn static_bounds(self) -> (Squares, Bounds) {
        let seen = self.empty.seen_from(self.mover);
        let (own, theirs) = (seen & self.empty, self.reach(self.waiter));
        let safe = own - theirs;
        let bounds = if seen.contains(self.waiter) {
            Bounds::exactly(win_in(1, self.empty))
        } else if own.is_empty() {
            Bounds::exactly(loss_in(0, self.empty))
        } else if safe.is_empty() {
            Bounds::exactly(loss_in(2, self.empty))
        } else if theirs.is_empty() {
            Bounds::exactly(win_in(1, self.empty))
        } else {
            Bounds { lower: loss_in(2, self.empty), upper: win_in(3, self.empty) }
        };
        (safe, bounds)
    }

    /// 35 bits that no other position has.
    pub fn key(self) -> u64 {
        u64::from(self.empty.0) << 10 | (self.mover.index() << 5 | self.waiter.index()) as u64
    }

    /// The position turned and mirrored so that its pieces stand on the lowest squares possible.
    /// Two images of one position then agree, unless both pieces are on an axis of the board.
    #[inline(always)]
    pub fn canonical(self) -> Self {
        let symmetry = CANONICAL[self.mover.index()][self.waiter.index()] as usize;
        let (rows, squares) = (&ROW_IMAGES[symmetry], &IMAGES[symmetry]);
        let row = |row: usize| rows[row][(self.empty.0 >> (5 * row) & 31) as usize];
        Self {
            empty: Squares((0..5).fold(0, |image, index| image | row(index))),
            mover: Square::at(squares[self.mover.index()].into()),
            waiter: Square::at(squares[self.waiter.index()].into()),
        }
    }
}

/// A number for mixing a position into a seed.
pub fn seed_key(board: &Board) -> u64 {
    State::of(board).map_or(board.empty().0.into(), State::key)
}

/// The index of the square that a symmetry takes `square` to.
pub const fn image(square: Square, symmetry: Symmetry) -> u8 {
    let [column, row] = symmetry.on_board([square.column(), square.row()], 5);
    row * 5 + column
}

/// Where each symmetry takes each square.
static IMAGES: [[u8; Square::COUNT]; Symmetry::COUNT] = {
    let mut images = [[0; Square::COUNT]; Symmetry::COUNT];
    let mut entry = 0;
    while entry < Symmetry::COUNT * Square::COUNT {
        let (symmetry, square) = (entry / Square::COUNT, Square::at(entry % Square::COUNT));
        images[symmetry][square.index()] = image(square, Symmetry::ALL[symmetry]);
        entry += 1;
    }
    images
};

/// Where each symmetry takes each subset of each row.
static ROW_IMAGES: [[[u32; 32]; 5]; Symmetry::COUNT] = {
    let mut images = [[[0; 32]; 5]; Symmetry::COUNT];
    let mut entry = 0;
    while entry < Symmetry::COUNT * 5 * 32 {
        let (symmetry, row, subset) = (entry / (5 * 32), entry / 32 % 5, entry % 32);
        if subset != 0 {
            let lowest = IMAGES[symmetry][row * 5 + subset.trailing_zeros() as usize];
            images[symmetry][row][subset] =
                images[symmetry][row][subset & (subset - 1)] | 1 << lowest;
        }
        entry += 1;
    }
    images
};

/// For each pair of squares, the symmetry that takes it lowest.
static CANONICAL: [[u8; Square::COUNT]; Square::COUNT] = {
    const fn height(symmetry: u8, mover: usize, waiter: usize) -> usize {
        let images = &IMAGES[symmetry as usize];
        images[mover] as usize * Square::COUNT + images[waiter] as usize
    }
    let mut best = [[0; Square::COUNT]; Square::COUNT];
    let mut entry = 0;
    while entry < Symmetry::COUNT * Square::COUNT * Square::COUNT {
        let (symmetry, pair) = ((entry % Symmetry::COUNT) as u8, entry / Symmetry::COUNT);
        let (mover, waiter) = (pair / Square::COUNT, pair % Square::COUNT);
        if height(symmetry, mover, waiter) < height(best[mover][waiter], mover, waiter) {
            best[mover][waiter] = symmetry;
        }
        entry += 1;
    }
    best
};
