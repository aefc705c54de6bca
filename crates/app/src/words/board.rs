//! The few words that are painted on the board.

/// Beside Pancet's tray, for the stones that have left the game.
pub const TRAY: &str = "Out";

/// On a move that wins in so many plies.
pub fn win_in(plies: impl std::fmt::Display) -> String {
    format!("Win {plies}")
}

/// On a move that loses in so many plies.
pub fn loss_in(plies: impl std::fmt::Display) -> String {
    format!("Loss {plies}")
}
