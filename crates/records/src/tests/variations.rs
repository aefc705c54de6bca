//! Variations and comments, as people write them.

use super::*;

#[test]
fn brackets_hold_a_variation_in_place_of_the_move_before() {
    let expected = "1. K10 L9 (1... O9 2. O10) 2. N10 ?";
    for form in [
        "1. K10 L9 (1... O9 2. O10) 2. N10",
        "k10 l9(o9 o10)n10",
        "1. K10 L9\n(1...O9+ $14\n\n   2.O10 )\n2. N10",
        "1. K10 2. L9 (2. O9 3. O10) 3. N10",
        "1. 0 R1D1 (R4D1 R4) 2. R3",
    ] {
        assert_eq!(movetext(&only(form)), expected, "{form}");
    }
    let tree = flat(&only(expected));
    assert_eq!((tree.moves, tree.branches), (words("K10 L9 N10 O9 O10"), vec![(4, 1)]));
}

#[test]
fn moves_tried_after_the_end_of_a_game_stay_out_of_its_main_line() {
    let text = "1. K10 L9 (1... L9 2. N10) 0-1";
    for format in [Format::Pgn, Format::Sgf] {
        let record = only(format.rewrite(&only(text)));
        assert_eq!((record.summary().moves.len(), movetext(&record)), (2, text.into()));
    }
}

#[test]
fn comments_go_to_the_move_before_them() {
    for (form, expected) in [
        ("{Start}\n1. K10 {a\n   b} {c} L9 ; d e f", "{Start} 1. K10 {a b c} 1... L9 {d e f} ?"),
        ("[Site \"x\"]\n{Start} K10 1-0 {end}", "{Start} 1. K10 {end} 1-0"),
        ("K10 L9 ({why} O9 {not)} (P9)) {so}", "1. K10 L9 {so} (1... O9 {why not)}) (1... P9) ?"),
        ("My games {private}\nK10 # nor this", "1. K10 ?"),
    ] {
        assert_eq!(movetext(&only(form)), expected, "{form}");
    }
}

#[test]
fn what_is_no_legal_move_in_brackets_is_kept_as_a_comment() {
    for (form, expected) in [
        ("K10 L9 (see game 3) N10", "1. K10 L9 {see game 3} 2. N10 ?"),
        ("K10 L9 (O9 is better (I think))", "1. K10 L9 (1... O9 {is better (I think)}) ?"),
        ("K10 L9 (O9 2. O9 P9) N10", "1. K10 L9 (1... O9 {2. O9 P9}) 2. N10 ?"),
        ("1. K10 L9 (2. N10 next)", "1. K10 L9 {2. N10 next} ?"),
        ("[Game \"Pancet\"] A (a fine start)", "1. A {a fine start} ?"),
    ] {
        assert_eq!(movetext(&only(form)), expected, "{form}");
    }
}

#[test]
fn a_bracket_that_is_never_closed_costs_one_game() {
    let games = outline(&format!("1. K10 L9\n(1... O9 2. O10\n2. N10\n\n{}", clean()));
    assert_eq!(games, ["Game 1, line 2: A note opens with ( and is never closed.", MOVES]);
}

#[test]
fn nesting_has_a_limit_in_both_formats() {
    let refusal = "Game 1, line 1: Variations may be nested 1000 deep, and no more.";
    for (depth, expected) in [(1000, "K10 L9"), (1001, refusal), (200_000, refusal)] {
        let (open, close) = ("(".repeat(depth), ")".repeat(depth));
        let pgn = format!("1. K10 L9 {open}O9{close} ?\n{}", clean());
        let sgf = format!("(;B[K10]{open};W[L9]{close})\n{}", Format::Sgf.rewrite(&only(MOVES)));
        assert_eq!([outline(&pgn), outline(&sgf)], [[expected, MOVES]; 2], "{depth}");
    }
}

#[test]
fn a_line_of_play_has_a_limit() {
    let pancet = Game::find("pancet").unwrap();
    let mut position = Setup::new(pancet, pancet.default_options()).start();
    let (mut text, mut rng) = (String::from("[Game \"Pancet\"]"), Rng::new(1));
    // Patterns can recur, so a game can go on for ever.
    let goes_on = |position: &dyn parlour_engine::game::Position, notation: &String| {
        let mut next = position.boxed();
        next.play_written(notation).unwrap();
        next.perft(60) > 0
    };
    for _ in 0..2001 {
        let moves: Vec<_> =
            position.legal_moves().into_iter().filter(|m| goes_on(&*position, m)).collect();
        let played = position.play_written(rng.pick(&moves).unwrap()).unwrap();
        text.extend([" ", &played.notation]);
    }
    assert!(outline(&text)[0].contains("may have 2000 moves in a line"));
    assert_eq!(only(&text[..text.len() - 2]).summary().moves.len(), 2000);
}
