//! The few words that are painted on the board.

use parlour_engine::game::Value;

use crate::value::own_moves;

/// Beside Pancet's tray, for the stones that have left the game.
pub const TRAY: &str = "Out";

/// On a move whose value is proven: how many moves the winner needs.
pub fn proven(value: Value) -> Option<String> {
    let moves = own_moves(value)?;
    Some(if matches!(value, Value::Win(_)) {
        format!("Win {moves}")
    } else {
        format!("Lose {moves}")
    })
}
