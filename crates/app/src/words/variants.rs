//! The whole rules of each of Pentet's variants, for Help.

use parlour_engine::pentet::{Five, Opening, Rules, aim};

const fn opening(opening: Opening) -> &'static str {
    match opening {
        Opening::Centre => "The first stone goes on the centre.",
        Opening::Tournament => {
            "The first stone goes on the centre. The first player’s second stone goes at least three points away from it."
        }
        Opening::G => {
            "The first stone goes on the centre. The first player’s second stone goes at least three points away from it, or five along its row or column."
        }
        Opening::D => {
            "The first player lays four stones anywhere, two of each colour. The other player then keeps their colour, or swaps. After a swap the stones change colour, so that you are still green."
        }
        Opening::Swap2 => {
            "The first player lays three stones anywhere, of both colours. The other player then keeps their colour, swaps, or adds two more stones and hands the choice back. After a swap the stones change colour, so that you are still green."
        }
    }
}

/// A paragraph each for the aim, the opening, captures, and whatever else is special.
pub fn rules(Rules { play, opening: own, .. }: Rules) -> Vec<&'static str> {
    let captures = match play.capture.longest() {
        0 => "Take turns to put a stone on any empty point. Nothing is ever captured.",
        2 => {
            "Take turns to put a stone on any empty point. Close exactly two enemy stones between two of yours, and you capture them."
        }
        _ => {
            "Take turns to put a stone on any empty point. Close two or three enemy stones in a row between two of yours, and you capture them."
        }
    };
    let between = match (play.poofs, play.capture.longest()) {
        (_, 0) => None,
        (false, _) => Some("It is safe to move in between two enemy stones."),
        (true, 2) => Some(
            "If you complete a pair of your own between two enemy stones, it poofs: you lose both stones, and they count for the other side. A small cross warns you.",
        ),
        (true, _) => Some(
            "If you complete a row of two or three of your own between two enemy stones, it poofs: you lose those stones, and they count for the other side. A small cross warns you.",
        ),
    };
    let five = match play.five {
        Five::OrMore => "A line of more than five wins too.",
        Five::Exact => "A line of six or more does not win.",
        Five::Breakable => {
            "If a stone of your five can be captured, the other side has one move in which to do it. Rings mark the points that break it."
        }
    };
    [aim(play), opening(own), captures].into_iter().chain(between).chain([five]).collect()
}
