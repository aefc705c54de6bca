//! What each variant changes.

use super::*;
use crate::{
    game::{Game, Outcome, Player, Position, Setup, Words, play_all},
    pentet::{Colour, Illegal, Variant},
};

fn setup(variant: &str) -> Setup {
    Setup::new(
        Game::Pentet,
        Game::Pentet.default_options().with("tournament", "off").with("variant", variant),
    )
}

fn game(variant: &str, moves: &str) -> Board {
    let mut board = Board::new(Rules::of(&setup(variant).options));
    play_all(&mut board, moves.split_whitespace()).unwrap_or_else(|bad| panic!("{moves}: {bad}"));
    board
}

#[test]
fn each_variant_is_known_again_by_its_rules_and_is_played_on_19_lines() {
    for variant in Variant::ALL {
        let options = setup(variant.id).options;
        let rules = Rules::of(&options);
        assert_eq!((rules.variant(), rules.size == 19), (variant, variant != Variant::PENTE));
        assert_eq!(rules.chosen_in(Game::Pentet.default_options()), options);
        assert_eq!(options.with("variant", "pente").get("size"), Some("21"));
    }
}

#[test]
fn keryo_takes_three_stones_but_not_four() {
    assert_eq!(game("keryo", "K10 L10 A1 M10 A3 N10 O10").account().taken, [3, 0]);
    assert_eq!(game("keryo", "K10 L10 A1 M10 A3 N10 A5 O10 P10").account().taken, [0, 0]);
}

#[test]
fn g_pente_bars_eight_more_points_with_or_without_the_switch() {
    let board = game("g", "K10 A1");
    for name in ["F10", "G10", "N10", "O10", "K6", "K7", "K13", "K14"] {
        assert_eq!(board.check(point(name)), Err(Illegal::BarredInG(point(name))));
    }
    assert_eq!(board.moves().count(), 361 - 25 - 8 - 1);
}

#[test]
fn a_pair_completed_between_two_enemy_stones_poofs_and_can_still_capture() {
    let mut board = game("poof", "K10 J10 L13 M10 A1 L11 A3 L12");
    let played = board.play_written("L10").unwrap();
    assert_eq!(
        (played.taken.join(" "), played.lost.join(" ")),
        ("L11 L12".into(), "L10 K10".into())
    );
    assert_eq!((board.account().taken, board.stone(point("L10"))), ([2, 2], None));
    assert_eq!(board.describe_move(&played), "L10, capturing L11, L12, which poofs L10, K10");
}

#[test]
fn in_boat_pente_a_five_wins_only_if_the_reply_leaves_it() {
    let five = "K10 L12 L11 A1 L10 A3 M10 A5 N10 A7 O10";
    assert!(game("boat", five).has_five_to_break());
    assert_eq!(game("boat", &format!("{five} L9")).result(), None);
    let ignored = game("boat", &format!("{five} A9"));
    assert_eq!((ignored.result(), ignored.fives().len()), (Some(Outcome::Win(Colour::First)), 1));
    assert_eq!(game("boat", "K10 A1 L10 A3 M10 A5 N10 A7 O10").ending(), Some("with five in line"));
}

#[test]
fn in_gomoku_six_wins_nothing_and_nothing_is_taken() {
    let board = game("gomoku", "K10 L11 L10 M12 M10 A1 O10 A3 P10 A5 N10 A7 N13");
    assert_eq!((board.result(), board.account().taken), (None, [0, 0]));
}

#[test]
fn in_d_pente_the_first_player_lays_four_stones_and_the_second_chooses() {
    let movers = |moves: &str| {
        let words: Vec<_> = moves.split(' ').collect();
        let mover = |n| game("d", &words[..n].join(" ")).to_move().index() + 1;
        (0..=words.len()).map(|n| mover(n).to_string()).collect::<String>()
    };
    assert_eq!(movers("A1 C3 T19 K10 keep L10"), "1111212");
    assert_eq!(movers("A1 C3 T19 K10 SWAP L10"), "1111221");
    let mut board = game("d", "A1 C3 T19 K10");
    assert_eq!(board.legal_moves(), ["keep", "swap"]);
    for wrong in ["add", "L10", "x"] {
        assert_eq!(board.play_written(wrong).unwrap_err().0, "It is time to choose: keep or swap.");
    }
}

#[test]
fn in_swap2_the_choice_can_be_handed_back_and_the_winner_is_a_player() {
    assert_eq!(game("swap2", "K10 A1 L10").perft(2), 3 * 358);
    assert_eq!(game("swap2", "K10 A1 L10 swap").to_move(), Player::First);
    assert_eq!(game("swap2", "K10 A1 L10 add A3").to_move(), Player::Second);
    assert_eq!(game("swap2", "K10 A1 L10 add A3 M10").to_move(), Player::First);
    let won = game("swap2", "K10 A1 L10 add A3 M10 swap A5 N10 A7 O10");
    assert_eq!(
        (won.result(), won.outcome()),
        (Some(Outcome::Win(Colour::First)), Some(Outcome::Win(Player::Second)))
    );
}
