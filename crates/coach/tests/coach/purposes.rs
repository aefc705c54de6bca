//! What a move is said to do.

use parlour_coach::Purpose;
use parlour_engine::game::Setup;

use crate::example::{FOUR_PAIRS, THREE, TWO_TWOS, moves, variant};

fn purpose(setup: Setup, game: &str, line: &str) -> Purpose {
    Purpose::of(&*setup.after(&moves(game)).unwrap(), &moves(line))
}

#[test]
fn a_stone_is_told_by_the_points_of_what_it_makes_or_stops() {
    let winning = format!("{FOUR_PAIRS} R10");
    for (game, line, words) in [
        (THREE, "N10", "blocks the open three from K10 to M10"),
        ("K10 A19 L10 C19", "M10", "makes an open three from K10 to M10"),
        ("K10 K9 A19 K8", "K7", "captures K8 and K9"),
        ("K10 K9 A19 K8 T19", "K7", "saves K9 and K8 from capture"),
        ("K10 A19 M10", "L10", "stops K10 and M10 from becoming an open three"),
        ("K10 A19 L10", "J10", "threatens to capture K10 and L10"),
        (TWO_TWOS, "A1", "starts a new line"),
        ("K10 A19", "M12", "lines up with K10"),
        (&winning, "K7", "captures K8 and K9 to win the game"),
        (
            "K10 A19 L10 C19 M13 T19 N12 T17 O12 A1",
            "M10 J10 M12",
            "makes an open three from K10 to M10, aiming for a fork at M12",
        ),
    ] {
        assert_eq!(purpose(variant("pente"), game, line).words(), words);
    }
}

#[test]
fn a_block_draws_the_line_that_it_blocks() {
    let drawing = purpose(variant("pente"), THREE, "N10").drawing();
    assert_eq!(drawing.spans, [["K10", "M10"]]);
}

#[test]
fn a_pick_has_its_games_own_words() {
    let words = purpose(variant("d"), "K10 L10 M12 A1", "swap").words();
    assert_eq!(words, "swaps colours, so the stones change hands");
}
