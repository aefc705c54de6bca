//! What she is told of the page: the game on the board, and facts that the page works out.

use parlour_engine::{
    game::{Learning, Level, Played, Position, Seat, Value},
    record::Record,
    tree::NodeId,
};
use serde::{Deserialize, Serialize};

use super::subject::Subject;

/// The state of the page at the moment of a question or a remark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    /// The game on the board.
    pub record: Record,
    /// The last game of this kind to end, once another has taken its place.
    pub previous: Option<Record>,
    /// What is being done with the board.
    pub mode: Mode,
    /// Whether the computer is choosing its move.
    pub thinking: bool,
    /// What the position shown is worth to the side to move, if a search has said.
    pub value: Option<Value>,
    /// Why the last move tried in this position was refused, as the page said it.
    pub refusal: Option<String>,
    /// Whether more help would cost the game nothing: it has had some, or it has been counted.
    pub helped: bool,
    /// Whether there is a move for Undo to take back.
    pub can_undo: bool,
    /// The score in this game and variant, for each level that has been played.
    pub score: Vec<LevelScore>,
    /// The person's rating in this game and variant, if they have one.
    pub rating: Option<i32>,
    /// What the learner knows, whichever game is on the board.
    pub learning: Learning,
    /// Whether the game is played with a clock.
    pub has_clock: bool,
    /// The sentences that the coach is showing now: a hint, a mistake or a judged retry.
    pub coaching: Option<String>,
    /// The review's verdict with its reason, if the game has been reviewed.
    pub turning_point: Option<String>,
}

/// What is being done with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// A game is being played.
    Play,
    /// It is being studied, with moves tried for either side.
    Analysis,
    /// It has a lesson, a puzzle or a demonstration.
    Exercise,
}

/// A person's results against one level, with help and without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelScore {
    /// The level.
    pub level: Level,
    /// Games that the person won, lost and drew without help.
    pub alone: [u32; 3],
    /// The same with help.
    pub helped: [u32; 3],
}

/// Something that has just happened in a game that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    /// A move was played, and the game goes on.
    Moved,
    /// A move or a resignation ended the game.
    Ended {
        /// Whether the learner pruned a move because of it.
        pruned: bool,
    },
    /// Undo took moves back.
    TakenBack,
}

/// A move that has been made.
pub(super) struct Move {
    /// How many moves lead to the position after it.
    pub ply: usize,
    /// Its number in the record.
    pub number: usize,
    pub seat: Seat,
    pub played: Played,
    pub before: Box<dyn Position>,
}

impl Situation {
    /// A game in play, of which nothing is known but its record.
    pub fn new(record: Record) -> Self {
        Self {
            record,
            previous: None,
            mode: Mode::Play,
            thinking: false,
            value: None,
            refusal: None,
            helped: false,
            can_undo: false,
            score: Vec::new(),
            rating: None,
            learning: Learning::default(),
            has_clock: false,
            coaching: None,
            turning_point: None,
        }
    }

    pub(super) fn position(&self) -> &dyn Position {
        self.record.tree.position()
    }

    /// The person's seat and her level, unless she is only watching.
    pub(super) fn against_her(&self) -> Option<(Seat, Level)> {
        self.record.seats.person_against_computer()
    }

    /// Whether the board has a game that is being played, and not a lesson, a puzzle or analysis.
    pub(super) fn is_in_play(&self) -> bool {
        self.mode == Mode::Play
    }

    /// Whether help would change how this game is counted.
    pub(super) fn would_be_marked(&self) -> bool {
        !self.helped && self.mode != Mode::Exercise && self.against_her().is_some()
    }

    pub(super) fn subject(&self, seat: Seat) -> Subject<'_> {
        Subject::of(&self.record, seat)
    }

    /// The seat that she names first: the person's, or else Green's.
    pub(super) fn near_seat(&self) -> Seat {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.subject(seat) == Subject::You)
            .unwrap_or(Seat::Green)
    }

    /// The moves that lead to the position shown, the first first.
    pub(super) fn moves(&self) -> Vec<Move> {
        let (tree, mut position) = (&self.record.tree, self.record.setup().start());
        let replay = |&id: &NodeId| {
            let (node, before) = (tree.node(id), position.boxed());
            let played = position.play_written(&node.notation).ok()?;
            Some(Move {
                ply: node.depth,
                number: tree.number(id).0,
                seat: self.record.mover(id),
                played,
                before,
            })
        };
        tree.line()[1..=tree.ply()].iter().map_while(replay).collect()
    }
}
