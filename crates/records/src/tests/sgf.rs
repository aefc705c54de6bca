//! SGF as other programs write it.

use super::*;

#[test]
fn pente_tools_and_the_standard_give_the_same_tree() {
    for form in [
        "(;FF[4]GM[101]SZ[19];B[K10]XY[1](;W[L9];B[N10])(;W[O9]))",
        "(;SZ[19];B[jj](;W[kk];B[mj])(;W[nk]))",
        "My analysis (draft)\r\n\r\n( ;\r\nFileFormat[1] W[k10]SL[aa][bb] (;B[l9];;W[n10]) (;Black[o9]))",
    ] {
        assert_eq!(movetext(&only(form)), "1. K10 L9 (1... O9) 2. N10 ?", "{form}");
    }
    assert_eq!(outline("(;SZ[21];B[kk];W[aa])\n(;B[kk])(;B[L11])"), ["L11 A21", "L11", "L11"]);
}

#[test]
fn properties_become_headers() {
    let record = only("(;GM[102]PB[Ann]BR[1800]PW[Bob]DT[2006-07-20]RE[W+R]RU[Unrated];B[K10])");
    assert_eq!(record.summary().title(), "Ann v Bob, 07/20/2006, 0-1, 1 move");
    assert_eq!(
        (record.summary().rating(Player::First), record.summary().rating(Player::Second)),
        (Some(1800), None)
    );
    assert_eq!(
        (record.summary().header("Game"), rules(&record).tournament()),
        (Some("Speed Pente"), false)
    );
    // pente.org calls the first player White, and writes its moves as Black's.
    let record = only("(;GM[101]DBNM[x]PW[Ann]PB[Bob]RE[W](;B[K10]HASH[1]))");
    assert_eq!(record.summary().title(), "Ann v Bob, 1-0, 1 move");
}

#[test]
fn comments_keep_their_lines_and_lose_their_escapes() {
    let record = only("(;C[root];C[a\\]b\\\\\r\nc\\\r\nd (;)]B[K10];C[more])");
    assert_eq!(flat(&record).comments, [(0, "root".into()), (1, "a]b\\\ncd (;) more".into())]);
}

#[test]
fn a_bad_game_is_named_and_the_others_are_read() {
    for (bad, error) in [
        ("(;B[K10]\n(;W[L9])(;W[K10]))", "line 3, move 1 “K10”: K10 is taken."),
        ("(;B[K10];B[L9])", "line 2, move 1 “L9”: It is the other colour's turn"),
        ("(;B[K10];W[])", "line 2, move 1 “”: It is a pass"),
        ("(;GM[1];B[jj])", "line 2: This is a record of “Go”"),
        ("(;GM[113];B[K10])", "line 2: This is a record of “Connect6”"),
        ("(;RU[Renju];B[K10])", "line 2: This is a record of “Renju”"),
        ("(;GM[101]SZ[15];B[hh])", "line 2: Pente is played only on 19×19 and 21×21."),
        ("(;B[jj];AW[kk])", "line 2: It sets stones up after a move"),
    ] {
        let games = outline(&format!("(;B[K10])\n{bad}\n(;B[L11])"));
        assert!(games[1].starts_with(&format!("Game 2, {error}")), "{games:?}");
        assert_eq!([&games[0], &games[2]], ["K10", "L11"]);
    }
    assert!(outline("(;B[K10];W[L9")[0].contains("ends in the middle of the game"));
}

#[test]
fn rules_that_name_pente_outrank_gomokus_number() {
    let variant = |head| rules(&only(format!("(;GM[4]{head};B[K10])"))).variant().id;
    assert_eq!(["", "RU[Pente]", "RU[Keryo-Pente]"].map(variant), ["gomoku", "pente", "keryo"]);
}
