//! Pounce's rungs. The lowest play by eye, and overlook lines. The others look ahead, further on
//! some moves than on others.
//!
//! `docs/manual/ladder.md` has the results: after any change here, run `parlour ladder` again.

use parlour_engine::{
    game::Rng,
    pounce::{Board, Square, levels},
};

/// How a rung plays.
#[derive(Clone, Copy, Debug)]
pub enum PounceRung {
    /// Takes a win and stays out of line, where it notices. On each move it has this chance, in
    /// percent, of overlooking the diagonals, and the same of overlooking what is far away.
    ByEye(usize),
    /// Looks ahead.
    Calculating {
        /// How many plies, as a rule.
        usual: u32,
        /// How many on some moves.
        deep: u32,
        /// On what percentage of them.
        often: usize,
    },
}

/// A depth that asks for the solution.
pub const TO_THE_END: u32 = u32::MAX;

/// From the bottom up.
pub const RUNGS: [PounceRung; levels::RUNGS] = [
    PounceRung::ByEye(40),
    PounceRung::ByEye(14),
    PounceRung::ByEye(0),
    PounceRung::Calculating { usual: 1, deep: 3, often: 18 },
    PounceRung::Calculating { usual: 1, deep: 3, often: 75 },
    PounceRung::Calculating { usual: 3, deep: 5, often: 25 },
    PounceRung::Calculating { usual: 5, deep: 7, often: 30 },
    PounceRung::Calculating { usual: 7, deep: TO_THE_END, often: 15 },
    PounceRung::Calculating { usual: 7, deep: TO_THE_END, often: 66 },
    PounceRung::Calculating { usual: TO_THE_END, deep: TO_THE_END, often: 0 },
];

/// A line of this many steps or more is far.
const FAR: u8 = 3;

/// The move of a player who may overlook lines. `None` if the game is over.
pub fn by_eye(board: Board, oversight: usize, rng: &mut Rng) -> Option<Square> {
    let [diagonals, far] = [(); 2].map(|()| rng.below(100) < oversight);
    let prey = board.piece(board.to_move().other());
    let notices = |from: Square, to: Square| {
        let (across, up) = (from.column().abs_diff(to.column()), from.row().abs_diff(to.row()));
        !(diagonals && across == up || far && across.max(up) >= FAR)
    };
    let appeal = |&to: &Square| {
        let next = board.after(to);
        if Some(to) == prey {
            let own = board.piece(board.to_move());
            return if own.is_some_and(|from| notices(from, to)) {
                FirstImpression::Wins
            } else {
                FirstImpression::Unseen
            };
        }
        match prey {
            _ if next.outcome().is_some() => FirstImpression::Wins,
            Some(enemy) if next.can_pounce() && notices(enemy, to) => FirstImpression::Exposed,
            _ => FirstImpression::Safe,
        }
    };
    let mut moves: Vec<_> = board.moves().collect();
    rng.shuffle(&mut moves);
    moves.into_iter().max_by_key(appeal)
}

/// How a move looks, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum FirstImpression {
    /// A pounce that is not noticed is played only for want of any other move.
    Unseen,
    Exposed,
    Safe,
    Wins,
}
