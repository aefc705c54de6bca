//! Pancet in words.

use std::fmt;

use super::{Board, Illegal, Pit};
use crate::game::{Played, Seat, Words, quoted};

pub(super) const AIM: &str = "Sow your stones so that the other side runs out first.";

pub(super) const RULES: &str = "Empty one of your two pits and sow its stones clockwise, one to \
    a pit. A last stone that lands in an empty pit leaves the game. Whoever has no stones on their \
    turn loses.";

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAPit(text) => {
                write!(f, "{} is not a pit: the pits are A, B, C and D.", quoted(text))
            }
            Self::GameOver => f.write_str("The game is over."),
            Self::OtherSide(pit) => {
                let [left, right] = Pit::of(pit.owner().other());
                write!(f, "{pit} is on the other side: this turn is for {left} or {right}.")
            }
            Self::Empty(pit) => write!(f, "{pit} is empty: choose a pit that has stones."),
        }
    }
}

impl std::error::Error for Illegal {}

impl Words for Board {
    fn ending(&self) -> Option<&'static str> {
        self.turn.is_over().then_some("by emptying the other side")
    }

    fn describe(&self, names: [&str; 2]) -> String {
        let side = |seat| {
            let [left, right] = Pit::of(seat).map(|pit| match self.pattern().stones(pit) {
                0 => format!("no stones in {pit}"),
                1 => format!("1 stone in {pit}"),
                stones => format!("{stones} stones in {pit}"),
            });
            format!("{}: {left}, {right}.", names[self.player(seat).index()])
        };
        format!(
            "Four pits, sown in the order A, B, D, C. {} {}",
            side(Seat::Red),
            side(Seat::Green)
        )
    }

    fn explain(&self, notation: &str) -> String {
        let mut after = *self;
        let Some(Ok(left)) = Pit::read(notation.trim()).map(|pit| after.try_play(pit)) else {
            return "cannot be played".into();
        };
        match (after.turn.moves().count(), left) {
            (0, _) => "leaves the other side no stones".into(),
            (1, None) => "leaves only one reply".into(),
            (1, Some(_)) => "takes a stone out and leaves only one reply".into(),
            (_, Some(pit)) => format!("takes a stone out at {pit}"),
            (_, None) => "keeps every stone in play".into(),
        }
    }

    fn describe_place(&self, place: &str, owners: [&str; 2]) -> String {
        let Some(pit) = Pit::read(place) else { return String::new() };
        let owner = owners[self.player(pit.owner()).index()];
        match self.pattern().stones(pit) {
            1 => format!("{owner}, 1 stone"),
            stones => format!("{owner}, {stones} stones"),
        }
    }

    fn describe_move(&self, Played { notation, taken, .. }: &Played) -> String {
        match taken.first() {
            Some(pit) => format!("{notation}, and a stone leaves the game from {pit}"),
            None => notation.clone(),
        }
    }

    fn tip(&self) -> &'static str {
        match self.seat_to_move() {
            Seat::Green => "Sow from C or D. Whoever has no stones on their turn loses.",
            Seat::Red => "Sow from A or B. Whoever has no stones on their turn loses.",
        }
    }
}
