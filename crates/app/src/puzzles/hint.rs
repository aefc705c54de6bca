//! Hints, in steps: the theme, the area, the move.

use parlour_engine::game::Notation;

use super::{diagram::digest, theme::Theme};

/// One step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Theme(Theme),
    /// A few moves that lie together, one of which wins.
    Area(Vec<Notation>),
    Move(Notation),
}

impl Hint {
    /// The places to ring on the board.
    pub fn marks(&self) -> Vec<Notation> {
        match self {
            Self::Theme(_) => Vec::new(),
            Self::Area(moves) => moves.clone(),
            Self::Move(key) => vec![key.clone()],
        }
    }
}

/// The step after `last`, on the way to `key`. One that would tell nothing is left out.
pub fn next(last: Option<&Hint>, theme: Option<Theme>, key: &str, legal: &[Notation]) -> Hint {
    let step = match (last, theme) {
        (None, Some(theme)) => Some(Hint::Theme(theme)),
        (None | Some(Hint::Theme(_)), _) => area(key, legal).map(Hint::Area),
        _ => None,
    };
    step.unwrap_or_else(|| Hint::Move(key.into()))
}

/// The column and row of a move that is written as a letter and a number. No board has an I.
fn place(notation: &str) -> Option<(i32, i32)> {
    let (letter, digits) = notation.split_at_checked(1)?;
    let letter = letter.as_bytes()[0].to_ascii_uppercase();
    Some((i32::from(letter) - i32::from(letter > b'I'), digits.parse().ok()?))
}

/// The moves round a place that is at or beside `key`: at least three, and at most half of all.
fn area(key: &str, legal: &[Notation]) -> Option<Vec<Notation>> {
    let ((column, row), chance) = (place(key)?, digest(key) >> 32);
    let centre = (column + (chance % 3) as i32 - 1, row + (chance / 3 % 3) as i32 - 1);
    let distance = |notation: &str| {
        place(notation).map_or(i32::MAX, |(x, y)| (x - centre.0).abs().max((y - centre.1).abs()))
    };
    let near = legal.iter().filter(|notation| distance(notation) <= 1).count();
    let mut moves = legal.to_vec();
    moves.sort_by_key(|notation| (notation != key, distance(notation)));
    moves.truncate(near.max(3).min(legal.len() / 2));
    // The order must not give the key away.
    let area: Vec<_> = legal.iter().filter(|notation| moves.contains(notation)).cloned().collect();
    (area.len() > 1).then_some(area)
}
