//! Values, hints, analysis and the move list.

use parlour_coach::Purpose;
use parlour_engine::{
    game::{Basis, Line, Name, Report, Seat, Value},
    record::Record,
    tree::{Glyph, Node},
};

use crate::{
    study::Tab,
    value::{chance, own_moves, shown},
};

pub mod label {
    pub const BEST_MOVES: &str = "Best moves";
    pub const SHOW_EXPLORER: &str = "Show the explorer";
    pub const OPPONENT: &str = "Opponent";
    pub const COMPUTER_PLAYS: &str = "Computer plays";
    pub const NUMBERS: &str = "Numbers";
    pub const MOVES_SO_FAR: &str = "Moves so far";
    pub const EARLIER_MOVES: &str = "Earlier moves";
    pub const LATER_MOVES: &str = "Later moves";
    pub const VARIATION: &str = "Variation: ";
    pub const COMMENT: &str = "Comment";
    pub const ADD_A_COMMENT: &str = "Add a comment";
    pub const PROMOTE: &str = "Promote";
    pub const PROMOTE_TITLE: &str = "Make this line the main one";
    pub const DELETE: &str = "Delete";
    pub const DELETE_TITLE: &str = "Delete this move and all that follows it";
    pub const UNDO_DELETE: &str = "Undo delete";
    pub const UNDO_PROMOTE: &str = "Undo promote";
    pub const SET_UP: &str = "Set up a position";
    pub const MAKE_PUZZLE: &str = "Make a puzzle";
    pub const PLAY_FROM_HERE: &str = "Play from here";
}

pub const THREATS_KEY: &str = "On the board: ■ wins, ▲ makes an open four, ● captures.";
pub const PROVING: &str = "Looking for a certain win, to make a puzzle of…";
pub const NO_PUZZLE: &str =
    "The computer finds no certain win for the side to move, so this is no puzzle.";
pub const ANALYSIS_BOARD: &str = "Study. Move for either side.";
pub const WOULD_BE_HELP: &str =
    "You are still playing this game. This counts as help, so the game would be unrated.";

pub const fn tab(tab: Tab) -> &'static str {
    match tab {
        Tab::Moves => "Moves",
        Tab::Review => "Review",
        Tab::Explorer => "Explorer",
    }
}

/// How long a proven value takes, in the winner's own moves: "3 moves".
pub fn length(value: Value) -> String {
    match own_moves(value).unwrap_or(0) {
        1 => "1 move".into(),
        moves => format!("{moves} moves"),
    }
}

/// Who wins a position that has this value to `mover`, unless that is an estimate.
pub fn proved(record: &Record, mover: Seat, value: Value) -> Option<String> {
    let winner = match value {
        Value::Win(_) => mover,
        Value::Loss(_) => mover.other(),
        Value::Estimate(_) => return None,
    };
    let (winner, length) = (record.colour(winner).label(), length(value));
    Some(format!("Proved: with best play, {winner} wins from here in at most {length}."))
}

/// The chance of winning that a value stands for, in percent.
pub fn percent(value: Value) -> u32 {
    (chance(value) * 100.0).round() as u32
}

/// What a move is worth, in a few words.
pub fn worth(value: Value) -> String {
    match value {
        Value::Win(1) => "wins at once".into(),
        Value::Win(_) => format!("wins in {}", length(value)),
        Value::Loss(_) => format!("loses in {}", length(value)),
        Value::Estimate(_) => format!("{}% to win", percent(value)),
    }
}

/// A hint, and why it is good.
pub fn hint(line: &Line, purpose: &Purpose) -> String {
    let (notation, does, length) = (&line.moves[0], purpose.words(), length(line.value));
    match line.value {
        Value::Win(1) | Value::Estimate(_) => format!("Hint: {notation} {does}."),
        Value::Win(_) => format!("Hint: {notation} {does}. It wins in {length}."),
        Value::Loss(_) => {
            format!("Hint: {notation} holds out longest. The other side can still win in {length}.")
        }
    }
}

/// The heading over the analysis.
pub fn analysis_heading(can_go_on: bool, solved: bool, report: Option<&Report>) -> String {
    match report {
        None if !can_go_on => "The game is over here.".into(),
        None => "Thinking…".into(),
        Some(_) if solved => "Every move, if both sides then play their best:".into(),
        Some(report) => format!("Looking {} moves ahead:", report.depth),
    }
}

/// A line's worth and, where the game is not solved, the play expected after its first move.
pub fn line(line: &Line, solved: bool) -> String {
    let worth = worth(line.value);
    if solved || line.moves.len() == 1 {
        return worth;
    }
    format!("{worth} · {}", shown(&line.moves)[1..].join(" "))
}

/// An entry of the move list: "B (guess)?"
pub fn entry(node: &Node, basis: Option<Basis>, is_mistake: bool) -> String {
    let sign = node.glyph.map_or(if is_mistake { "?" } else { "" }, Glyph::sign);
    let mut text = node.notation.clone();
    if let Some(basis) = basis {
        text += &format!(" ({})", tag(basis));
    }
    text + sign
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
/// The name of the button that plays on as this side, and what it shows.
pub fn play_as(side: Name) -> (String, String) {
    (format!("Play from here as {}", side.label()), format!("as {}", side.label()))
}

pub fn picture_name(record: &Record) -> String {
    let (number, _) = record.tree.number(record.tree.cursor());
    format!("{}-move-{number}.png", record.game().id)
}

/// An opponent to play from here against.
pub fn against(level: &str) -> String {
    format!("against {level}")
}
