//! `parlour replay`, run as a user runs it.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("replay-{name}.pgn"))
}

fn replay(path: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.arg("replay").arg(path);
    command
}

fn games(output: &Output) -> Vec<Value> {
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_game_is_a_line_of_json_with_the_result_on_the_board() {
    let mut command = replay(Path::new("-"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let text = "l11 m11 a1 n11 o11 1-0\nK10 A1 N10 A2 L10 A3 M10 A4 O10\n\nK10 A1 L10 A2 M10 A3 T1 A4 T3 A5";
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let games = games(&output);
    assert!(output.status.success());
    assert_eq!(
        games[0],
        json!({"game": 1, "moves": ["L11", "M11", "A1", "N11", "O11"], "result": "none",
               "pairs": [1, 0], "size": 21, "tournament": true, "variant": "pente", "taken": [2, 0]})
    );
    assert_eq!([&games[1]["result"], &games[2]["result"]], ["p1win", "p2win"]);
}

#[test]
fn a_bad_game_is_named_the_others_are_read_and_the_status_is_one() {
    let path = scratch("mixed");
    fs::write(&path, "1. K10 L9\n\n1. K10 L9\n2. L9\n\n1. K10\n").unwrap();
    let output = replay(&path).output().unwrap();
    assert_eq!(games(&output).iter().map(|game| &game["game"]).collect::<Vec<_>>(), [1, 3]);
    assert_eq!(output.stderr, "Game 2, line 4, move 2 “L9”: L9 is taken.\n".as_bytes());
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_file_that_is_missing_empty_too_large_or_no_record_is_refused_with_the_cause() {
    File::create(scratch("empty")).unwrap();
    File::create(scratch("large")).unwrap().set_len(50_000_001).unwrap();
    fs::write(scratch("letter"), "Dear Ann").unwrap();
    for (name, cause) in [
        ("missing", "replay-missing.pgn: "),
        ("empty", "The file is empty."),
        ("large", "over 50 MB"),
        ("letter", "There is no game"),
    ] {
        let output = replay(&scratch(name)).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{name}");
    }
    fs::remove_file(scratch("large")).unwrap();
}

#[test]
fn a_set_up_position_is_printed_apart_from_the_moves_played() {
    let path = scratch("set-up");
    fs::write(&path, "(;AW[jj]AB[kj][lj]CAPTURES[2:8]PL[W];W[mj])").unwrap();
    assert_eq!(
        games(&replay(&path).output().unwrap()),
        [json!({"game": 1, "moves": ["N10"], "result": "p1win", "pairs": [5, 1], "size": 19,
                "tournament": false, "variant": "pente", "taken": [10, 2], "position": "K10-L10M10-8-2"})]
    );
}

#[test]
fn convert_writes_the_good_games_names_the_bad_and_says_what_pente_org_cannot_read() {
    let path = scratch("convert");
    fs::write(&path, "1. K10 L9!\n\n1. K10 K10\n\n1. K10\n").unwrap();
    let convert = |format| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        let output = command.arg("convert").arg(&path).args(["--to", format]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let bad = "Game 2, line 3, move 1 “K10”: K10 is taken.\n";
    let root = "(;FF[4]CA[UTF-8]GM[101]SZ[19]RU[Rated]RE[?]";
    assert_eq!(convert("sgf"), [format!("{root};B[jj];W[kk]TE[1])\n{root};B[jj])\n"), bad.into()]);
    let root = "[Game \"Pente\"]\r\n[Rated \"Y\"]\r\n[Result \"?\"]\r\n\r\n";
    let notes = "note: pente.org reads no variations, comments or marks.\n\
                 note: pente.org reads only one game from a file.\n";
    let games = format!("{root}1. K10 L9! ?\r\n\r\n{root}1. K10 ?\r\n\r\n");
    assert_eq!(convert("pgn"), [games, [bad, notes].concat()]);
}
