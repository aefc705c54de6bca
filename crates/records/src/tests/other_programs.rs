//! Files that other programs read, and theirs.

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{archives::zipped, *};
use crate::pente::Caveat;

#[test]
fn sgf_is_saved_with_the_standards_points_and_what_the_release_saved_still_opens() {
    for (released, points) in [
        ("(;FF[4]CA[UTF-8]GM[101]RU[Rated]RE[?]SZ[19];B[K10];W[A1];B[T19])", ";B[jj];W[as];B[sa])"),
        ("(;FF[4]CA[UTF-8]GM[101]RU[Rated]SZ[21]RE[?];B[L11];W[U2])", ";B[kk];W[tt])"),
        ("(;FF[4]CA[UTF-8]GM[107]SZ[19];B[A1];W[A2];B[A3];W[A4];PICK[swap])", ";W[ap];PICK[swap])"),
        (
            "(;FF[4]CA[UTF-8]RE[?]GM[0]HEADER[Game:Pounce][Starter:Red];B[c3];W[a2])",
            ";B[cc];W[ad])",
        ),
        ("(;FF[4]CA[UTF-8]RE[?]GM[0]HEADER[Game:Pancet];B[A];W[C])", ";B[aa];W[ab])"),
    ] {
        let saved = as_sgf(released);
        assert!(saved.ends_with(points), "{saved}");
        assert_eq!(only(saved).record.tree, only(released).record.tree);
    }
}

#[test]
fn the_properties_of_a_node_may_come_in_any_order() {
    assert_eq!(only("(;B[jj]GM[103];W[kk])").record.setup().name(), "Keryo-Pente");
    assert_eq!(outline("(;B[kk]SZ[21]W[aa])"), ["L11 A21"]);
}

#[test]
fn how_a_game_was_lost_and_a_part_of_a_date_are_kept() {
    for property in [
        "RE[B+R]",
        "RE[W+T]",
        "RE[B+F]",
        "RE[W+2]",
        "DT[2024-03]",
        "DT[2024]",
        "DT[2024-03-05,06]",
        "DT[2024-03-05]",
    ] {
        let text = format!("(;{property};B[jj])");
        for saved in [as_sgf(&text), as_sgf(&Format::Pgn.rewrite(&only(&text)))] {
            assert!(saved.contains(property) && !saved.contains("HEADER"), "{saved}");
        }
    }
    let resigned = Record {
        termination: Some(parlour_engine::record::Termination::Resignation(Seat::Green)),
        ..only("K10 L9").record
    };
    assert!(Format::Sgf.write(&resigned).contains("RE[W+R]"));
}

#[test]
fn players_are_saved_as_sgfs_own_under_any_of_their_headers() {
    assert!(as_sgf("[White \"Ann\"] [BlackElo \"1800\"] K10").contains("PB[Ann]WR[1800]"));
}

#[test]
fn a_line_break_in_a_name_is_a_space() {
    assert_eq!(only("(;PW[Bob\r\nSmith];B[jj])").summary().name(Player::Second), Some("Bob Smith"));
}

#[test]
fn a_pass_is_named_as_one() {
    for text in ["(;B[jj];W[])", "(;B[jj];W[tt])", "(;B[])", "1. K10 pass 2. N10"] {
        assert!(
            error(text).ends_with("It is a pass, and no game of Parlour's has passing."),
            "{text}"
        );
    }
}

#[test]
fn pente_org_gets_a_date_that_it_reads_or_the_player_is_told_why_not() {
    let saved = |date| Format::Pgn.rewrite(&only(format!("[Date \"{date}\"] 1. K10 L9")));
    assert!(saved("2024-03-05").contains("[Date \"03/05/2024\"]"));
    assert!(!saved("????.??.??").contains("Date"));
    for (text, caveat) in [
        ("[Date \"2024-03-05\"] K10", None),
        (
            "[Date \"2024.03.05\"] [Time \"21:02:00\"] [TimeControl \"7 days\"] [WhiteElo \"1800\"] K10",
            None,
        ),
        ("[Date \"5 March\"] K10", Some(Caveat::Date)),
        ("(;DT[2024-03];B[jj])", Some(Caveat::Date)),
        ("(;BR[3d];B[jj])", Some(Caveat::Rating)),
        ("[TimeControl \"blitz\"] K10", Some(Caveat::Clock)),
    ] {
        assert_eq!(Caveat::of(&only(text).summary()), caveat, "{text}");
    }
}

#[test]
fn in_a_zip_a_picture_is_passed_over_and_another_zip_is_named() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in [
        ("board.SVG", b"<svg><path d='M10 L9 K10 {'/></svg>".to_vec()),
        ("more.zip", zipped(&[("a.pgn", MOVES)])),
        ("game.pgn", MOVES.into()),
    ] {
        zip.start_file(name, stored).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    let inner = "Game 1 in “more.zip”, line 1: It is a zip inside a zip. Unpack the outer one, and open this.";
    assert_eq!(outline_of(read(zip.finish().unwrap().into_inner())), [inner, MOVES]);
}

#[test]
fn two_entries_of_one_name_are_both_read() {
    let mut zip = zipped(&[("one.pgn", "K10 A1"), ("two.pgn", "K10 A2")]);
    while let Some(at) = zip.windows(7).position(|name| name == b"two.pgn") {
        zip[at..at + 3].copy_from_slice(b"one");
    }
    assert_eq!(outline_of(read(zip)), ["K10 A1", "K10 A2"]);
}

#[test]
fn a_game_or_a_format_that_is_not_ours_is_refused_by_name() {
    let rif = "<?xml version=\"1.0\"?>\n<database><games><game id=\"1\">\n<move>h8 h9 i8</move>";
    for (bytes, name) in [
        (&b"(;GM[4]RU[Renju]SZ[15];B[hh])"[..], "“Renju”"),
        (b"[Game \"Renju\"] [Size \"15\"] h8 h9", "“Renju”"),
        (b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x00", "RenLib"),
        (rif.as_bytes(), "RIF database"),
        (&zipped(&[("games.rif", rif)]), "RIF database"),
        (b"[Site \"PlayOK\"]\n[Black \"a\"]\n1. h8 h9 2. i8 white 3. -- g7", "PlayOK"),
        (b"[GameType \"61,15\"]\n1. d11 e13", "PlayOK"),
        (b"Piskvorky 20x20, 11:11, 0\n10,10,0\n-1", "“20×20”"),
        (b"(;GM[4]SZ[20];B[jj])", "“20×20”"),
    ] {
        assert!(error(bytes).contains(name), "{}", error(bytes));
    }
}

#[test]
fn a_move_after_a_five_at_the_edge_says_where_pente_org_differs() {
    let moves = "K10 C5 B3 K1 B4 M1 B6 O1 B7 Q1 A5 S1 B5 K19";
    let over = |game, moves| error(format!("[Game \"{game}\"] {moves}"));
    assert!(
        over("Boat-Pente", moves)
            .contains("The game is over. The five at the edge cannot be broken, but pente.org's")
    );
    assert!(over("Pente", moves).ends_with("The game is over."));
    assert!(
        over("Boat-Pente", "K10 A1 L10 A3 M10 A5 N10 A7 O10 A9").ends_with("The game is over.")
    );
}
