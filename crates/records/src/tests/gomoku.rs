//! Gomoku on 15×15, as its players' programs write it.

use super::*;

pub(super) const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n8,7,1250\r\n9,8,30\r\nANN.zip\r\nBOB.zip\r\n-1\r\n1,Standard1\r\n";

#[test]
fn each_form_gives_the_same_game() {
    for text in [
        "(;GM[4]SZ[15];B[hh];W[hg];B[ih])",
        "(;GM[4];B[hh];W[hg];B[ih])",
        "(;SZ[15];B[H8];W[H9];B[J8])",
        "h8h9i8",
        "My game\nH8H9I8 1-0\n",
        "1. h8 h9\n2. i8",
        "1. h8h9\n2. i8",
        "[Game \"Gomoku\"] 1. H8 H9 2. J8",
        "[Columns \"A-O\"] h8 h9 i8",
        "[Columns \"A-P\"] h8 h9 j8",
        PSQ,
    ] {
        let game = only(text);
        assert_eq!((rules(&game).variant().id, rules(&game).size), ("gomoku", 15), "{text}");
        assert_eq!(game.summary().moves, words("H8 H9 J8"), "{text}");
    }
    assert_eq!(outline("(;GM[4]SZ[15];B[hh];W[hi];B[ii])"), ["H8 H7 J7"]);
    assert_eq!(outline("Piskvorky 15x15, 11:11, 0\n8,8,0\n8,9,0\n-1"), ["H8 H7"]);
    for larger in ["(;GM[4];B[jj])", "D-Pente\nH8 K10"] {
        assert_eq!(rules(&only(larger)).size, 19, "{larger}");
    }
}

#[test]
fn the_first_stone_is_free_and_a_file_may_have_several_games() {
    assert_eq!(outline("(;GM[4]SZ[15];B[ao])"), ["A1"]);
    assert_eq!(outline("o15j7\n\nh8h9\nh8 g7\ni9"), ["P15 K7", "H8 H9", "H8 G7 J9"]);
    assert_eq!(outline(&PSQ.repeat(2)), ["H8 H9 J8"; 2]);
}

#[test]
fn it_is_saved_with_its_size_and_the_standards_number() {
    assert_eq!(as_sgf("h8h9i8"), "(;FF[4]CA[UTF-8]GM[4]SZ[15]RE[?];B[hh];W[hg];B[ih])");
    assert!(Format::Pgn.rewrite(&only("h8h9i8")).starts_with("[Game \"Gomoku\"]\r\n[Size \"15\"]"));
}

#[test]
fn a_psq_file_gives_its_times_its_players_and_its_league() {
    let game = only(PSQ);
    assert_eq!(flat(&game).millis, [(2, 1250), (3, 30)]);
    let found = ["Players", "Event"].map(|name| game.summary().header(name));
    assert_eq!(found, [Some("ANN.zip, BOB.zip"), Some("Standard1")]);
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, cause) in [
        ("h8 h9 j8", "line 1: On 15×15, some programs have a column I"),
        ("[Game \"Gomoku\"] h8 h9 i8", "move 2 “i8”: On 15×15, some programs have a column I"),
        ("h8h9p8", "move 2 “p8”: Q8 is off the 15×15 board."),
        ("k10l9n10", "“k10l9n10” is not a point"),
        ("Renju\nh8h9i8", "This is a record of “Renju”"),
        (&PSQ.replace("8,7,", "8,16,"), "line 3, move 1 “8,16,1250”: “8,16,1250” is no point"),
        (&PSQ.replace("8,7,", "B,7,"), "line 4, move 1 “9,8,30”: “B,7,1250” is no point"),
        (&PSQ.replace("9,8,", "8,8,"), "line 4, move 2 “8,8,30”: H8 is taken."),
        (&PSQ.replace("Standard1", "Renju"), "This is a record of “Renju”"),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
}
