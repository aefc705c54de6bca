//! The position editor.

use parlour_engine::{
    game::{Game, Name, OptionSpec, Piece},
    record::Record,
};

use crate::editor::Tool;

pub mod label {
    pub const TOOLS: &str = "What a press on the board does";
    pub const TO_MOVE: &str = "To move";
    pub const CLEAR: &str = "Clear the board";
    pub const RESTORE: &str = "My last set-up";
    pub const SAVE: &str = "Save file";
    pub const STUDY: &str = "Study it";
}

pub const TITLE: &str = "Set up";
pub const HOW: &str = "Choose what to put down, and press the board.";
pub const KEPT: &str = "Your position is kept, in Games.";

pub fn tool(tool: Tool, record: &Record) -> String {
    match (tool, record.game()) {
        (Tool::Put(Piece::Of(seat)), _) => record.colour(seat).label(),
        (Tool::Put(Piece::Block), _) => "Block",
        (Tool::Put(Piece::Stones(_)), _) => "Add a stone",
        (Tool::Lift, Game::Pancet) => "Take one out",
        (Tool::Lift, _) => "Lift",
    }
    .into()
}

pub fn taken(by: Name) -> String {
    format!("{} has taken", by.label())
}

pub fn stones(count: u8) -> String {
    match count {
        0 => "nothing".into(),
        1 => "1 stone".into(),
        _ => format!("{count} stones"),
    }
}

/// Its name differs from that of the next game's option.
pub const fn rule(spec: &OptionSpec) -> &'static str {
    if spec.is_implied { "Board" } else { "Rules" }
}

pub fn play_as(side: Name) -> String {
    format!("Play as {}", side.label())
}
