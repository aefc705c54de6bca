//! What `docs/command.md` promises of the commands' flags, output and exit statuses, where the
//! tests of each command do not already show it.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

fn run(args: &str, input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(args.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

/// The lines that a command prints, which must succeed.
fn lines(args: &str, input: &str) -> Vec<String> {
    let output = run(args, input);
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
fn bad_arguments_print_no_result_and_have_the_status_two() {
    for args in [
        "",
        "dance",
        "replay",
        "engine --loud",
        "convert games.pgn",
        "convert games.pgn --to xml",
        "bench nothing",
        "match --games 3",
        "match --game chess",
        "match --game pentet --size 20",
        "match --game pentet --size 15",
        "match --limit speed=3",
    ] {
        let output = run(args, "");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args}");
        assert!(!output.stderr.is_empty(), "{args}");
    }
}

#[test]
fn every_documented_command_has_help() {
    for name in
        ["engine", "match", "bench", "ladder", "puzzles", "train", "replay", "convert", "chat"]
    {
        let help = lines(&format!("{name} --help"), "").join("\n");
        assert!(help.contains(&format!("parlour {name}")), "{help}");
    }
}

#[test]
fn the_engine_declares_its_name_and_each_options_default_and_values() {
    let greeting = lines("engine", "ugi\n");
    assert!(greeting[0].starts_with("id name Parlour "), "{greeting:?}");
    for start in [
        "Game type combo default pounce var pounce var pentet var pancet",
        "Level type combo default perfect var easy var medium var hard var perfect var naive",
        "Variant type combo default pente var pente var keryo",
        "Size type combo default 21 var 21 var 19",
        "Tournament type check default true",
    ] {
        let start = format!("option name {start}");
        assert!(greeting.iter().any(|line| line.starts_with(&start)), "{start}: {greeting:?}");
    }
}

#[test]
fn the_engine_has_15_lines_only_in_gomoku_whichever_is_set_first() {
    let start = "setoption name Size value 15\nsetoption name Game value pentet\n";
    let gomoku =
        lines("engine", &format!("{start}setoption name Variant value gomoku\ngo perft 1\n"));
    assert_eq!(gomoku, ["nodes 225"]);
    let pente = lines("engine", &format!("{start}isready\n"));
    assert!(pente[0].ends_with("“15” is not a size of Pentet: choose from 21, 19"), "{pente:?}");
}

#[test]
fn every_named_level_reports_its_search_and_plays_a_legal_move() {
    for (game, moves, levels) in [
        ("pounce", "c3 a2 e3 d5", &["easy", "medium", "hard", "perfect"][..]),
        ("pentet", "L11 M10 O11 K11", &["naive", "smart", "expert", "master"]),
        ("pancet", "A", &["perfect"]),
    ] {
        for level in levels {
            let input = format!(
                "setoption name Game value {game}\nsetoption name Level value {level}\n\
                 position startpos moves {moves}\nquery moves\ngo nodes 2000\n"
            );
            let said = lines("engine", &input);
            let [legal, .., info, best] = &said[..] else { panic!("{said:?}") };
            let best = best.strip_prefix("bestmove ").unwrap();
            assert!(legal.split(' ').any(|word| word == best), "{said:?}");
            let (figures, line) = info.split_once(" pv ").unwrap();
            let names: Vec<_> = (figures.split(' '))
                .filter(|word| word.parse::<i64>().is_err() && !["cp", "mate"].contains(word))
                .collect();
            assert_eq!(names, ["info", "depth", "score", "nodes", "time", "nps"], "{info}");
            assert_eq!(line.split(' ').next(), Some(best), "{said:?}");
        }
    }
}

#[test]
fn a_match_prints_its_result_and_quiet_leaves_out_the_progress() {
    let args = "match --game pancet --games 4 --first-limit depth=50 --second-limit depth=50";
    let result = lines(args, "");
    let labels: Vec<_> = result[1..].iter().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(labels, ["Score", "Elo", "Pairs", "Time", "Time", "Repeats"]);
    // With best play, whoever starts wins.
    assert!(result[1].contains("50.0% (+2 =0 -2)"), "{result:?}");
    let progress = |args: &str| String::from_utf8(run(args, "").stderr).unwrap().lines().count();
    assert_eq!((progress(args), progress(&format!("{args} --quiet"))), (4, 0));
}

#[test]
fn a_match_is_played_and_recorded_under_the_rules_of_its_flags() {
    let file = "documented-games.pgn";
    for (flags, variant, size) in
        [("--tournament false", "pente", 21), ("--variant keryo", "keryo", 19)]
    {
        let _ = fs::remove_file(Path::new(env!("CARGO_TARGET_TMPDIR")).join(file));
        let levels = "--first-option Level=naive --second-option Level=naive";
        let args = format!("--games 2 --max-moves 6 {flags} {levels} --records {file}");
        lines(&format!("match --game pentet {args}"), "");
        let games = lines(&format!("replay {file}"), "");
        assert_eq!(games.len(), 2);
        for game in games.iter().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            assert!(game["variant"] == variant && game["size"] == size, "{game}");
            assert_eq!(game["moves"].as_array().unwrap().len(), 6, "{game}");
        }
    }
}
