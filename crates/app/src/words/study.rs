//! Values, hints, analysis and the move list.

use parlour_engine::{
    game::{Basis, Game, Line, Position, Report, Seat, Value},
    tree::Node,
};

use crate::value::{chance, shown};

pub mod label {
    pub const ANALYSIS: &str = "Analysis";
    pub const REVIEW_GAME: &str = "Review game";
    pub const ANALYSIS_BOARD: &str = "Analysis board";
    pub const COMPUTER_PLAYS: &str = "Computer plays";
    pub const NUMBERS: &str = "Numbers";
    pub const SHARE: &str = "Share";
    pub const SAVE_PICTURE: &str = "Save picture";
    pub const HOW_IT_THINKS: &str = "How it thinks";
    pub const MOVES: &str = "Moves";
    pub const MOVES_SO_FAR: &str = "Moves so far";
    pub const EARLIER_MOVES: &str = "Earlier moves";
    pub const LATER_MOVES: &str = "Later moves";
    pub const VARIATION: &str = "Variation: ";
    pub const TO_THE_START: &str = "To the start";
    pub const STEP_BACK: &str = "Step back";
    pub const STEP_ON: &str = "Step on";
    pub const TO_THE_END: &str = "To the end";
    pub const COMMENT: &str = "Comment";
    pub const ADD_A_COMMENT: &str = "Add a comment";
    pub const PROMOTE: &str = "Promote";
    pub const PROMOTE_TITLE: &str = "Raise this variation one level";
    pub const DELETE: &str = "Delete";
    pub const DELETE_TITLE: &str = "Delete this move and all that follows it";
    pub const UNDO_DELETE: &str = "Undo delete";
    pub const UNDO_PROMOTE: &str = "Undo promote";
    pub const PLAY_FROM_HERE: &str = "Play from here";
}

pub const THREATS_KEY: &str = "Threats: ■ to win, ▲ an open four, ● a capture.";
pub const ANALYSIS_BOARD: &str = "Analysis board. Move for either side.";

/// What a move is worth, in a few words. Only an estimate says "about".
pub fn worth(value: Value) -> String {
    match value {
        Value::Win(plies) => format!("wins in {plies}"),
        Value::Loss(plies) => format!("loses in {plies}"),
        Value::Estimate(_) => format!("about {}%", (chance(value) * 100.0).round() as u32),
    }
}

/// A hint, and why it is good.
pub fn hint(position: &dyn Position, line: &Line) -> String {
    let notation = &line.moves[0];
    let does = position.explain(notation);
    match line.value {
        Value::Win(1) | Value::Estimate(_) => format!("Hint: {notation} {does}."),
        Value::Win(plies) => format!("Hint: {notation} {does}, and wins in {plies}."),
        Value::Loss(plies) => format!("Hint: {notation} holds out longest, but loses in {plies}."),
    }
}

/// The heading over the analysis.
pub fn analysis_heading(can_go_on: bool, solved: bool, report: Option<&Report>) -> String {
    match report {
        None if !can_go_on => "The game is over here.".into(),
        None => "Analysing…".into(),
        Some(_) if solved => "Exact values, in moves by both sides:".into(),
        Some(report) => format!("Best moves at depth {}:", report.depth),
    }
}

/// A line's worth and, where the game is not solved, the play expected after its first move.
pub fn line(line: &Line, solved: bool) -> String {
    let worth = worth(line.value);
    if solved {
        return worth;
    }
    let proven = if matches!(line.value, Value::Estimate(_)) { "" } else { " (proven)" };
    let sequel = &shown(&line.moves)[1..];
    format!("{worth}{proven} {}", sequel.join(" "))
}

/// An entry of the move list: "4. B (guess)?"
pub fn entry(node: &Node, basis: Option<Basis>, is_mistake: bool) -> String {
    let mut text = format!("{}. {}", node.depth, node.notation);
    if let Some(basis) = basis {
        text += &format!(" ({})", tag(basis));
    }
    if is_mistake { text + "?" } else { text }
}

/// Why the learner made a move, in a word.
const fn tag(basis: Basis) -> &'static str {
    match basis {
        Basis::Guess => "guess",
        Basis::Remembered | Basis::OtherPruned => "remembered",
        Basis::Forced => "forced",
        Basis::Hopeless => "hopeless",
    }
}

/// The accessible name and the visible label of a button that plays from here.
pub const fn play_as(seat: Seat) -> (&'static str, &'static str) {
    match seat {
        Seat::Green => ("Play from here as Green", "as Green"),
        Seat::Red => ("Play from here as Red", "as Red"),
    }
}

pub fn picture_name(game: Game, ply: usize) -> String {
    format!("{}-move-{ply}.png", game.id)
}
