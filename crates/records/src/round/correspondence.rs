//! What a game by link has besides its moves, as one of its two players keeps it.

use parlour_engine::game::Seat;
use serde::{Deserialize, Serialize};

/// This page's side of a game that two people play by sending each other links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correspondence {
    /// The seat of the person at this page. They act for no other.
    pub seat: Seat,
    /// How many moves the friend may have seen. Those cannot be taken back.
    pub settled: usize,
    /// Whether the person has done something since they last sent a link.
    pub is_unsent: bool,
    /// Who offers a draw. A move withdraws or declines it.
    pub draw: Option<Seat>,
    /// Who has asked for a rematch.
    pub rematch: Option<Seat>,
    /// The message that goes with the person's link.
    pub said: String,
    /// The one that came with the friend's last.
    pub heard: String,
}

/// What a game by link waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Awaited {
    /// The person's move.
    Move,
    /// Their link, now that their turn or the game has ended.
    Sending,
    /// The friend's link.
    Friend,
}
