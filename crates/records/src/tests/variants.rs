//! The other games of Pente's family, and their swaps.

use parlour_engine::game::{Outcome, Player};

use super::*;

#[test]
fn a_variant_is_named_by_a_header_a_title_a_diagram_or_a_number() {
    for text in [
        "[Game \"Keryo-Pente\"] K10 L9",
        "[Game \"Speed Keryo-Pente\"] K10 L9",
        "[Game \"Pente\"] [Variant \"keryo\"] K10 L9",
        "Club night, Keryo Pente\n1. K10 L9",
        "[board]g=Keryo-Pente m=K10,L9[/board]",
        "(;GM[104];B[K10];W[L9])",
    ] {
        let record = only(text);
        assert_eq!(
            (record.record.setup().name(), record.summary().moves.len()),
            ("Keryo-Pente", 2),
            "{text}"
        );
        assert_eq!(Format::Pgn.rewrite(&record).contains("Speed"), text.contains(['S', '4']));
    }
    let larger = read("[Game \"Gomoku\"] [Size \"21\"] L11").remove(0).unwrap_err();
    assert!(larger.to_string().ends_with("Gomoku is played only on 15×15 and 19×19."));
}

#[test]
fn a_swap_is_read_from_its_header_and_names_and_results_go_by_colour() {
    let text = "[Game \"D-Pente\"]\r\n[Player 1 Name \"Ann\"]\r\n[Player 2 Name \"Bob\"]\r\n\
        [Player's Swapped? \"Yes\"]\r\n[Result \"1-0\"]\r\n\r\n1. L11 C3 2. K10 D4 3. M12 1-0\r\n\r\n";
    let record = only(text);
    assert_eq!(record.summary().moves, ["L11", "C3", "K10", "D4", "swap", "M12"]);
    assert_eq!(record.summary().name(Player::Second), Some("Ann"));
    assert_eq!(record.summary().result(), Some(Outcome::Win(Player::Second)));
    assert_eq!(Format::Pgn.rewrite(&record), text);
}

#[test]
fn swap2_is_saved_as_plain_stones_with_its_picks_in_a_header() {
    let moves = ["K10", "A1", "L10", "add", "A3", "M10", "swap"];
    let saved = Format::Pgn.rewrite(&only(format!("[Game \"Swap2-Pente\"] {}", moves.join(" "))));
    assert!(
        saved.contains("[Picks \"add swap\"]") && saved.contains("1. K10 A1 2. L10 A3 3. M10 ?")
    );
    assert_eq!(only(saved).summary().moves, moves);
    assert_eq!(only("[Game \"Swap2-Pente\"] K10 A1 L10 A3").summary().moves[3], "keep");
}
