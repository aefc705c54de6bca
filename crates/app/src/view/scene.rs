//! All that a picture of the board depends on.

use parlour_coach::Drawing;
use parlour_engine::{
    game::{Line, Notation, Position, Seat, Setup},
    record::Record,
    symmetry::Symmetry,
    tree::{BoardMark, GameTree},
};

/// What an activity draws over the position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    /// The move that a hint marks.
    pub hint: Option<Notation>,
    /// Places that a lesson or puzzle draws the eye to.
    pub marks: Vec<Notation>,
    /// The two ends of each line of places that the coach points out.
    pub spans: Vec<[Notation; 2]>,
    /// What an author has drawn.
    pub drawn: Vec<BoardMark>,
    /// Whether a press names a place, to draw on or to put a piece on, and is no move.
    pub takes_places: bool,
    /// While analysis is on, its lines so far, the best first.
    pub analysis: Option<Vec<Line>>,
    /// Whether each stone has the number of the move that put it there.
    pub has_numbers: bool,
    /// Legal moves from the position shown, to be drawn on it with numbers.
    pub line: Vec<Notation>,
    /// Whether that line starts from the position before, in the place of the last move.
    pub replaces_last: bool,
    /// How the board is turned and mirrored, if it is.
    pub symmetry: Option<Symmetry>,
    /// Green's chance of winning, from 0 to 1, for the evaluation bar.
    pub evaluation: Option<f32>,
}

impl Overlay {
    /// The coach's drawing, and nothing else.
    pub(crate) fn of(Drawing { line, rings, spans }: Drawing) -> Self {
        Self { line, marks: rings, spans, ..Self::default() }
    }
}

/// The board. It borrows nothing, so the applet can keep it for every frame until the next event.
pub struct Scene {
    /// The game, the marks on its pieces, and which player sits where.
    pub setup: Setup,
    /// The position shown.
    pub position: Box<dyn Position>,
    /// The position before the last move.
    pub before: Option<Box<dyn Position>>,
    /// The moves that lead to the position shown.
    pub moves: Vec<Notation>,
    /// What is drawn over it.
    pub overlay: Overlay,
    /// The stones that have numbers.
    pub numbers: Vec<Numbered>,
    /// The start of the overlay's line, numbered from 1.
    pub preview: Vec<Numbered>,
    /// The places that it would take from.
    pub preview_takes: Vec<Notation>,
    /// The seat whose moves are on offer, if a person may move now.
    pub chooser: Option<Seat>,
    /// The move that a first touch has aimed at.
    pub aim: Option<Notation>,
}

/// A move, as a number on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbered {
    /// Where it is played.
    pub place: Notation,
    /// Its number in its line, from 1.
    pub number: usize,
    /// Whose it is.
    pub seat: Seat,
    /// Whether a later move of the line takes it.
    pub is_taken: bool,
}

/// Numbers `moves` from `position` on. The second list has the places that they take from.
fn number(
    setup: &Setup,
    mut position: Box<dyn Position>,
    moves: &[Notation],
) -> (Vec<Numbered>, Vec<Notation>) {
    let (mut numbered, mut taken) = (Vec::<Numbered>::new(), Vec::new());
    for (number, text) in (1..).zip(moves) {
        let seat = setup.seat(position.to_move());
        let Ok(played) = position.play_written(text) else { break };
        for earlier in &mut numbered {
            earlier.is_taken |= played.lifted().any(|place| *place == earlier.place);
        }
        taken.extend(played.lifted().cloned());
        let is_taken = played.lost.contains(&played.notation);
        numbered.push(Numbered { place: played.notation, number, seat, is_taken });
    }
    (numbered, taken)
}

impl Scene {
    /// The position after `ply` moves of the line that `record` follows, with its author's marks.
    pub fn at(record: &mut Record, ply: usize) -> Self {
        let tree = &mut record.tree;
        tree.seek(ply);
        let drawn = tree.node(tree.cursor()).marks.clone();
        Self::new(tree, Overlay { drawn, ..Overlay::default() }, None, None)
    }

    /// The position at the cursor of `tree`.
    pub(super) fn new(
        tree: &GameTree,
        overlay: Overlay,
        chooser: Option<Seat>,
        aim: Option<Notation>,
    ) -> Self {
        let (setup, moves) = (*tree.setup(), tree.played());
        let (mut numbers, _) =
            number(&setup, setup.start(), if overlay.has_numbers { &moves } else { &[] });
        numbers.retain(|stone| !stone.is_taken);
        let position = tree.position().boxed();
        let before = tree.node(tree.cursor()).parent.map(|parent| tree.position_at(parent));
        let start = before.as_ref().filter(|_| overlay.replaces_last).unwrap_or(&position);
        let (preview, preview_takes) = number(&setup, start.boxed(), &overlay.line);
        Self {
            setup,
            position,
            before,
            moves,
            overlay,
            numbers,
            preview,
            preview_takes,
            chooser,
            aim,
        }
    }
}
