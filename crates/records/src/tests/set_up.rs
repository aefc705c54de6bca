//! Games that start from a set-up position.

use parlour_engine::pancet::PERFECT;

use super::*;
use crate::round::{Origin, Round};

fn position(game: &FileGame) -> (String, Seat) {
    (game.record.setup().layout.expect("a layout").to_string(), game.record.setup().starter)
}

#[test]
fn with_white_to_move_the_names_the_captures_and_the_result_stay_with_their_colours() {
    let text = "(;GM[101]PB[Ann]PW[Bob]AW[jj]AB[kj][lj]CAPTURES[2:8]PL[W];W[mj])";
    for game in [only(text), only(Format::Pgn.rewrite(&only(text))), only(as_sgf(text))] {
        let summary = game.summary();
        assert_eq!(position(&game), ("K10-L10M10-8-2".into(), Seat::Red));
        assert_eq!(summary.title(), "Bob v Ann, set-up position, 1-0, 1 move");
        assert_eq!((summary.taken(), &summary.moves), ([10, 2], &words("N10")));
        assert_eq!(pente::Caveat::of(&summary), Some(pente::Caveat::SetUp));
    }
    let saved = as_sgf(&Format::Pgn.rewrite(&only(text)));
    assert!(
        saved.ends_with("PB[Ann]PW[Bob]RU[Unrated]RE[W+]AB[kj][lj]AW[jj]CAPTURES[2:8]PL[W];W[mj])"),
        "{saved}"
    );
}

#[test]
fn a_position_is_set_up_in_any_nodes_before_the_first_move() {
    for (text, layout, starter) in [
        ("(;AB[jj];W[kk])", "-K10-0-0", Seat::Red),
        ("(;SZ[19];AB[aa:bb]AW[K10];AE[aa][ab])", "B18B19-K10-0-0", Seat::Green),
        ("(;GM[4]AW[hh](;B[kk])(;B[aa]))", "-H8-0-0", Seat::Green),
        ("(;HEADER[Game:Pounce]AB[cc]AW[ae]BLOCKS[bd]PL[W])", "a1-c3-b2", Seat::Red),
        ("(;HEADER[Game:Pancet]STONES[aa:1][ab:2][bb:3])", "3210", Seat::Green),
        ("[StartPosition \"K10-L9\"]\n1. L11", "K10-L9-0-0", Seat::Green),
        ("[Game \"Pancet\"] [StartPosition \"1700\"] B", "1700", Seat::Red),
        ("[Game \"Pounce\"] [StartPosition \"c3-a2\"]", "c3-a2", Seat::Green),
    ] {
        assert_eq!(position(&only(text)), (layout.into(), starter), "{text}");
    }
    assert_eq!(rules(&only("[StartPosition \"K10-L9\"] L11")).size, 19);
    assert_eq!(only("(;PL[W]AB[];B[jj])").record.setup().layout, None);
}

#[test]
fn a_bad_set_up_is_named() {
    for (text, cause) in [
        ("(;AB[aa:ae])", "line 1: Five already stand in line, from A15 to A19"),
        ("(;AB[tt])", "line 1: “tt” is not on the board."),
        (
            "(;AB[aa]CAPTURES[two])",
            "“CAPTURES[two]” is not understood: write it like CAPTURES[2:0].",
        ),
        ("(;BLOCKS[aa])", "What it sets up on A19 is not a piece of this game"),
        (
            "(;HEADER[Game:Pounce]AB[aa][bb]AW[ee])",
            "What it sets up on b4 is not a piece of this game, or is one too many.",
        ),
        ("(;AB[aa]PL[B];W[bb])", "It is the other colour's turn"),
        ("(;(;AB[aa])(;AB[bb]))", "It sets stones up after a move or in a variation."),
        ("(;(;AB[aa];W[bb])(;W[cc]))", "It sets stones up after a move or in a variation."),
        ("[StartPosition \"K10--12-0\"]\nA1", "line 1: 10 captured stones win the game"),
        ("[StartPosition \"K10\"]\nK10", "line 2, move 1 “K10”: K10 is taken."),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
}

#[test]
fn a_game_from_a_set_up_position_has_had_help_teaches_no_learner_and_is_not_repeated() {
    let tree = only("[Game \"Pancet\"] [StartPosition \"1700\"]").record.tree;
    let mut round = Round::new(1, 1, tree, Origin::Own);
    assert_eq!((round.record.seats.level(Seat::Red), round.progress.helped), (Some(PERFECT), true));
    let next = round.next(2, round.pending);
    assert_eq!((next.record.setup().layout, next.learner_seat()), (None, Some(Seat::Red)));
    round.record.seats = next.record.seats;
    assert_eq!(round.learner_seat(), None);
}
