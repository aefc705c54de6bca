//! Pounce in words: the [`Position`] that the page and the protocols use.

use super::{Board, Ending, Illegal, Square};
use crate::game::{Notation, Outcome, Played, Player, Position, Refusal};

impl Position for Board {
    fn to_move(&self) -> Player {
        Board::to_move(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Board::outcome(self)
    }

    fn ending(&self) -> Option<&'static str> {
        self.ending_kind().map(|ending| match ending {
            Ending::Pounce => "by a pounce",
            Ending::Trap => "by a trap",
        })
    }

    fn legal_moves(&self) -> Vec<Notation> {
        names(self.moves())
    }

    fn play_written(&mut self, text: &str) -> Result<Played, Refusal> {
        let refuse = |illegal: Illegal| Refusal(illegal.to_string());
        let text = text.trim();
        let to = Square::read(text).ok_or_else(|| refuse(Illegal::NotASquare(text.into())))?;
        let prey = self.piece(self.to_move().other()).filter(|&square| square == to);
        self.try_play(to).map_err(refuse)?;
        Ok(Played { notation: to.to_string(), taken: names(prey.into_iter()) })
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

    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.moves().len() as u64,
            _ => self.moves().map(|to| self.after(to).perft(depth - 1)).sum(),
        }
    }

    fn boxed(&self) -> Box<dyn Position> {
        Box::new(*self)
    }
}

impl Board {
    /// Whether the player to move can land on the opponent.
    pub(super) fn can_pounce(&self) -> bool {
        self.piece(self.to_move().other()).is_some_and(|prey| self.moves().contains(prey))
    }
}

fn names(squares: impl Iterator<Item = Square>) -> Vec<Notation> {
    squares.map(|square| square.to_string()).collect()
}
