//! Marks, glyphs and times, as files have them.

use parlour_engine::tree::{BoardMark, Glyph};

use super::*;
use crate::round::main_line_only;

#[test]
fn the_marks_of_an_sgf_file_are_kept_and_saved() {
    let text = "(;GM[101]SZ[19];B[jj];W[kk]BM[1];B[mj]TE[1]LB[lk:A]TR[kk])";
    let tree = flat(&only(text));
    assert_eq!(tree.glyphs, [(2, Glyph::Mistake), (3, Glyph::Good)]);
    let marks = vec![BoardMark::Triangle("L9".into()), BoardMark::Label("M9".into(), "A".into())];
    assert_eq!(tree.marks, [(3, marks)]);
    assert!(as_sgf(text).ends_with(";B[jj];W[kk]BM[1];B[mj]TE[1]TR[kk]LB[lk:A])"));
    assert_eq!(movetext(&only(text)), "1. K10 L9? 2. N10! {[%triangle L9] [%label M9:A]} ?");
    let root = "(;CR[aa:bb]SQ[]AR[K10:L9];DO[]B[jj])";
    assert_eq!(movetext(&only(root)), "{[%arrow K10:L9] [%ring A18,A19,B18,B19]} 1. K10?! ?");
}

#[test]
fn a_glyph_follows_its_move_as_a_sign_or_a_number() {
    for form in
        ["1. K10 L9?? (O9!?) 2. N10!", "K10 L9 $4 (O9 $5) N10 $1 $14", "K10 L9 ?? (O9 !?)\nN10!."]
    {
        assert_eq!(movetext(&only(form)), "1. K10 L9?? (1... O9!?) 2. N10! ?", "{form}");
    }
    for prose in ["What a game!\nK10 L9 0-1 Black wins!", "Well played!: K10 L9 0-1\n!!"] {
        assert_eq!(movetext(&only(prose)), "1. K10 L9 0-1", "{prose}");
    }
}

#[test]
fn a_mark_off_the_board_is_named() {
    for (text, cause) in [
        ("(;B[jj]\nTR[tu])", "Game 1, line 2: “tu” is not on the board."),
        ("(;LB[U1:A];B[jj])", "Game 1, line 1: “U1” is not on the board."),
        ("K10\nL9 {[%arrow K10:V21]}", "Game 1, line 2: “V21” is not on the board."),
        ("[Game \"Pounce\"] {[%ring f6]} c3", "Game 1, line 1: “f6” is not on the board."),
    ] {
        assert_eq!(error(text), cause);
    }
    let many = format!("(;B[jj]{})", "TR[aa:ss]".repeat(300));
    assert!(error(many).ends_with("A game may have 100000 marks."));
}

#[test]
fn a_command_that_is_not_known_stays_in_the_comment() {
    let tree = flat(&only("K10 {a [%clk 0:05:00] [%emt 3.25]b [%emt soon]}"));
    assert_eq!(tree.millis, [(1, 3250)]);
    assert_eq!(tree.comments, [(1, "a [%clk 0:05:00] b [%emt soon]".into())]);
}

#[test]
fn a_time_is_no_annotation_and_the_main_line_is_saved_without_it() {
    let text = "1. K10 L9 {[%emt 0:00:03.2]} 2. N10 {[%emt 1:02:00]} ?";
    let game = only(text);
    assert_eq!(
        (flat(&game).millis, movetext(&game)),
        (vec![(2, 3200), (3, 3_720_000)], text.into())
    );
    assert!(!game.summary().is_annotated && only("K10!").summary().is_annotated);
    assert_eq!(pente::Caveat::of(&game.summary()), Some(pente::Caveat::Timed));
    let plain = FileGame { record: main_line_only(game.record.clone()), ..game };
    assert_eq!(
        (movetext(&plain), pente::Caveat::of(&plain.summary())),
        ("1. K10 L9 2. N10 ?".into(), None)
    );
}
