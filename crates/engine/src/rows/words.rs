//! Rows in words.

use super::{Board, Square};
use crate::game::{Player, Position, Words};

pub(super) const AIM: &str = "Fill more lines than the other side.";

pub(super) const RULES: &str =
    "We claim squares. Whoever fills a line scores a point and moves again. The higher score wins.";

impl Words for Board {
    fn ending(&self) -> Option<&'static str> {
        self.outcome().map(|_| "on points")
    }

    fn describe(&self, names: [&str; 2]) -> String {
        let mut words = String::from("A 3 by 3 board.");
        for player in Player::BOTH {
            let own = Square::all().filter(|&square| self.owner(square) == Some(player));
            let own: Vec<_> = own.map(|square| square.to_string()).collect();
            let (name, points) = (names[player.index()], self.points(player));
            words += &format!(" {name}: {}. Points: {points}.", own.join(", "));
        }
        words
    }

    fn describe_place(&self, place: &str, owners: [&str; 2]) -> String {
        let owner = Square::read(place).and_then(|square| self.owner(square));
        owner.map_or("empty", |player| owners[player.index()]).into()
    }

    fn explain(&self, notation: &str) -> String {
        let fills = Square::read(notation).is_some_and(|square| self.lines_filled_by(square) > 0);
        if fills { "fills a line" } else { "claims a square" }.into()
    }

    fn tip(&self) -> &'static str {
        AIM
    }
}
