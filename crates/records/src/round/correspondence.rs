//! What a game by link has besides its moves, as one of its two players keeps it.

use parlour_engine::game::Seat;
use serde::{Deserialize, Serialize};

use super::state::Round;
use crate::{header, summary::Summary};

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

impl Round {
    /// What it waits for, if it is a game by link and either side has anything left to do.
    pub fn awaited(&self) -> Option<Awaited> {
        let own = self.correspondence.as_ref()?;
        match self.record.turn_at_end() {
            Some(seat) if seat == own.seat => Some(Awaited::Move),
            _ if own.is_unsent => Some(Awaited::Sending),
            turn => turn.map(|_| Awaited::Friend),
        }
    }

    /// The name that each seat's player has been given, or nothing.
    pub fn names(&self) -> [String; 2] {
        let game = Summary::of(&self.record);
        Seat::BOTH.map(|seat| game.name(self.record.setup().player(seat)).unwrap_or("").into())
    }

    /// Names each seat's player. The headers go by the sides that the players end with, so this is
    /// needed again after a swap.
    pub fn set_names(&mut self, names: &[String; 2]) {
        let (game, setup) = (Summary::of(&self.record), self.record.setup());
        let named = game.sides().map(|player| names[setup.seat(player).index()].trim());
        for (known, name) in header::NAMES.into_iter().zip(named) {
            match name {
                "" => self.record.headers.retain(|(header, _)| !header::is(header, known)),
                name => header::set(&mut self.record.headers, known, name),
            }
        }
    }
}
