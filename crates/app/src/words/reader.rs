//! The reader's view.

use parlour_engine::{
    game::{Name, Seat},
    record::Record,
    tree::{GameTree, NodeId},
};

use super::{play, study};

pub mod label {
    pub const GAME: &str = "The game";
    pub const NOTES: &str = "The author’s notes";
    pub const BACK: &str = "Back to the game";
    pub const OPEN: &str = "Open in Parlour";
}

pub const TRYING: &str = "You are trying moves of your own.";

/// "3. K12!"
pub fn numbered(tree: &GameTree, id: NodeId) -> String {
    format!("{} {}", play::number(tree, id), study::entry(tree.node(id), None, false))
}

pub fn to_move(side: Name) -> String {
    format!("{} to move", side.label())
}

pub fn result(record: &Record, winner: Option<Seat>) -> String {
    winner.map_or("Draw".into(), |seat| format!("{} wins", play::side(record, seat).label()))
}

pub fn unreadable(cause: &str) -> String {
    format!("The link’s game cannot be read. {cause}")
}
