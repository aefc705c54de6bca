//! `parlour puzzles`, run as a user runs it.

use std::process::{Command, Output};

use serde_json::Value;

fn puzzles(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_parlour")).arg("puzzles").args(args).output().unwrap()
}

#[test]
fn each_line_has_a_position_and_a_solution_that_wins_it() {
    for game in ["pounce", "pentet", "pancet"] {
        let listing = String::from_utf8(puzzles(&[game]).stdout).unwrap();
        assert!(listing.lines().count() > 5);
        for line in listing.lines().step_by(10) {
            let puzzle: Value = serde_json::from_str(line).unwrap();
            let words =
                |name: &str| serde_json::from_value::<Vec<String>>(puzzle[name].clone()).unwrap();
            let diagram =
                parlour_app::puzzles::Diagram::read(puzzle["id"].as_str().unwrap()).unwrap();
            assert_eq!(diagram.moves(), words("moves"));
            assert!(diagram.after(&words("solution")).unwrap().outcome().is_some());
            assert_eq!(puzzle["plies"], words("solution").len());
            assert_eq!(puzzle["size"].as_u64(), (game == "pentet").then_some(19));
            assert!(puzzle["theme"].is_string() && puzzle["rating"].as_i64() >= Some(400));
        }
    }
}

#[test]
fn a_sample_is_checked_and_an_unknown_game_is_named() {
    let checked = puzzles(&["pancet", "--check", "--sample", "3"]);
    assert!(checked.status.success());
    assert_eq!(checked.stdout, b"3 of 3 puzzles are proved\n");
    let refused = puzzles(&["chess"]);
    assert!(
        !refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("chess")
    );
}

#[test]
fn making_pancets_set_gives_the_shipped_one_even_when_resumed() {
    let folder = format!("{}/puzzles-{}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    for _ in 0..2 {
        let made = puzzles(&["pancet", "--make", &folder]).stdout;
        assert_eq!(
            String::from_utf8(made).unwrap(),
            include_str!("../../app/src/puzzles/sets/pancet.txt")
        );
    }
    std::fs::write(format!("{folder}/pancet-1-0.json"), "[{").unwrap();
    let damaged = puzzles(&["pancet", "--make", &folder]);
    assert!(!damaged.status.success());
    assert!(String::from_utf8_lossy(&damaged.stderr).contains("pancet-1-0.json"));
    std::fs::remove_dir_all(folder).unwrap();
}
