//! What a search does for each goal, and how far it may go.

use parlour_engine::{
    game::Goal,
    pentet::{Board, Point, levels},
};

use super::tuning;

pub(super) const DEEPEST: u32 = 60;
/// Master's play is varied while the game has fewer moves than this.
const OPENING: usize = 4;
/// The size of the smallest transposition table, in bytes.
pub(super) const SMALLEST_TABLE: usize = 64 << 10;

/// How a goal is pursued.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub lines: usize,
    /// Whether to finish as soon as the choice is clear, whatever its value.
    pub plays: bool,
    /// Whether the prover takes a share of the work.
    pub proves: bool,
    /// Whether the solver takes that share over, if the prover is slow.
    pub solves: bool,
    /// Whether to look for a shorter win, once one is proven.
    pub shortens: bool,
    /// Whether to look for the hardest defence in a lost position, and not just the longest.
    pub resists: bool,
    /// Whether to play for the opponent's mistakes when well behind, but not yet lost.
    pub swindles: bool,
    /// The bytes of a fresh table, to use in place of the one that lasts from search to search.
    pub own_table: Option<usize>,
    /// The most by which chance may favour one move.
    pub noise: usize,
    pub nodes: u64,
    pub depth: u32,
}

impl Plan {
    /// Master's.
    pub fn full(board: &Board) -> Self {
        let is_opening = board.plies() < OPENING;
        Self {
            lines: 1,
            plays: true,
            proves: true,
            solves: false,
            shortens: true,
            resists: true,
            swindles: !is_opening,
            own_table: None,
            noise: if is_opening { tuning::OPENING_NOISE } else { 0 },
            nodes: u64::MAX,
            depth: DEEPEST,
        }
    }

    pub fn of(goal: Goal, board: &Board) -> Self {
        let full = Self::full(board);
        match goal {
            Goal::Analyse(lines) => Self {
                lines: lines.clamp(1, Point::CELLS),
                plays: false,
                solves: true,
                resists: false,
                swindles: false,
                noise: 0,
                ..full
            },
            Goal::Play(levels::EXPERT) => Self {
                own_table: Some(SMALLEST_TABLE),
                proves: false,
                shortens: false,
                resists: false,
                swindles: false,
                noise: tuning::EXPERT_NOISE,
                nodes: tuning::EXPERT_NODES,
                depth: tuning::EXPERT_DEPTH,
                ..full
            },
            Goal::Play(_) => full,
        }
    }
}
