//! Pounce in words.

use std::fmt;

use super::{Board, Ending, Illegal, Square, position::names};
use crate::game::{Played, Player, Position, Words, quoted};

pub(super) const AIM: &str = "Land on the other piece, or leave it no move.";

pub(super) const RULES: &str = "We each place a piece, then move it like a chess queen. Every \
    square we leave becomes a block. Land on my piece, or leave me no move, and you win.";

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotASquare(text) => {
                write!(f, "{} is not a square: they run from a1 to e5.", quoted(text))
            }
            Self::GameOver => f.write_str("The game is over."),
            Self::Occupied(to) => {
                write!(f, "Your opponent is on {to}, and a placement cannot pounce.")
            }
            Self::StandingStill(to) => write!(f, "Your piece is on {to} already: it must move."),
            Self::OnABlock(to) => write!(f, "{to} is a block: nobody may land on it."),
            Self::NotInLine(from, to) => write!(
                f,
                "{to} is not in line with {from}: your piece moves like a queen, along a row, \
                 column or diagonal."
            ),
            Self::BehindABlock(to, block) => {
                write!(f, "The block on {block} is in the way to {to}.")
            }
            Self::BehindTheOpponent(to, opponent) => {
                write!(f, "{to} is beyond your opponent: the line ends at {opponent}.")
            }
        }
    }
}

impl std::error::Error for Illegal {}

impl Words for Board {
    fn ending(&self) -> Option<&'static str> {
        self.ending_kind().map(|ending| match ending {
            Ending::Pounce => "by a pounce",
            Ending::Trap => "by a trap",
        })
    }

    fn describe(&self, players: [&str; 2]) -> String {
        let mut words = String::from("A 5 by 5 board.");
        for (player, name) in [Player::First, Player::Second].into_iter().zip(players) {
            words += &match self.piece(player) {
                Some(square) => format!(" {name}: on {square}."),
                None if self.is_placing() => format!(" {name}: not yet placed."),
                None => format!(" {name}: pounced on."),
            };
        }
        let blocks = names(Square::all().filter(|&square| self.is_block(square)));
        words += &match blocks.is_empty() {
            true => " No blocks.".into(),
            false => format!(" Blocks: {}.", blocks.join(", ")),
        };
        if !self.is_placing() && !self.moves().is_empty() {
            words += &format!(" Legal moves: {}.", self.legal_moves().join(", "));
        }
        words
    }

    fn explain(&self, notation: &str) -> String {
        let Some(to) = Square::read(notation).filter(|&to| self.moves().contains(to)) else {
            return "is not a legal move".into();
        };
        let next = self.after(to);
        let safe = next.moves().filter(|&reply| !next.after(reply).can_pounce()).count();
        match (next.ending_kind(), safe) {
            (Some(Ending::Pounce), _) => "pounces".into(),
            (Some(Ending::Trap), _) => "traps the opponent".into(),
            _ if next.can_pounce() => "lets the opponent pounce".into(),
            _ if next.is_placing() => {
                format!("commands {} squares", self.moves().seen_from(to).len())
            }
            (_, 0) => "leaves the opponent no safe move".into(),
            (_, 1) => "leaves the opponent 1 safe move".into(),
            (_, count) => format!("leaves the opponent {count} safe moves"),
        }
    }

    fn describe_place(&self, place: &str, owners: [&str; 2]) -> String {
        let Some(square) = Square::read(place) else { return String::new() };
        let holder = Player::BOTH.into_iter().find(|&player| self.piece(player) == Some(square));
        let what = match holder {
            Some(player) => owners[player.index()],
            None if self.is_block(square) => "a block",
            None => "empty",
        };
        if self.moves().contains(square) { format!("{what}, in reach") } else { what.into() }
    }

    fn describe_move(&self, Played { notation, taken, .. }: &Played) -> String {
        match taken.first() {
            Some(square) => format!("{notation}, pouncing on {square}"),
            None => notation.clone(),
        }
    }

    fn tip(&self) -> &'static str {
        if self.is_placing() {
            "Place your piece on any free square."
        } else {
            "Move like a queen. Pounce on the other piece, or trap it."
        }
    }
}
