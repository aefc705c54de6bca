//! Each line of the protocol.

use super::*;

#[test]
fn the_greeting_declares_every_option() {
    let lines = script("ugi\r\n\nisready\n");
    let options = lines.iter().filter_map(|l| l.strip_prefix("option name ")?.split(' ').next());
    // The fourth game, which has this option, is there only when tests ask for it.
    let options: Vec<_> = options.filter(|&name| name != "Diagonals").collect();
    assert_eq!(options, ["Game", "Level", "Size", "Tournament", "Variant", "Seed", "Threads"]);
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn perft_counts_each_game_under_its_options() {
    let lines = script(
        "go perft 0\ngo perft 5\nsetoption name GAME value Pancet\ngo perft 15\n\
         setoption name game value pentet\nsetoption name size value 19\ngo perft 2\n\
         position startpos moves k10 a1\ngo perft 1\nsetoption name Tournament value false\n\
         position startpos moves k10 a1\ngo perft 1\nquit\n",
    );
    assert_eq!(lines, [1, 760344, 519, 360, 335, 359].map(|count| format!("nodes {count}")));
}

#[test]
fn queries_follow_the_game_to_its_end() {
    let ask = "query p1turn\nquery gameover\nquery result\n";
    let lines =
        script(format!("{ask}position startpos moves A1 e5 E5\n{ask}go\nuginewgame\n{ask}"));
    let start = ["response true", "response false", "response none"];
    let end = ["response false", "response true", "response p1win"];
    let no_move = ["info string error: the game is over", "bestmove none"];
    assert_eq!(lines, [&start[..], &end, &no_move, &start].concat());
}

#[test]
fn a_search_outlasts_the_input_and_proves_its_result() {
    for (moves, score) in [("a1 e5", "mate 1 "), ("a1 b4", "mate 21 "), ("a1 b5", "mate -22 ")] {
        let lines = script(format!("position startpos moves {moves}\ngo movetime 600000\n"));
        let [.., info, best] = &lines[..] else { panic!("{lines:?}") };
        assert!([score, " nodes ", " time "].iter().all(|part| info.contains(part)), "{info}");
        assert!(best.starts_with("bestmove "));
    }
}

#[test]
fn the_first_player_of_pancet_has_pits_a_and_b() {
    let lines = script("setoption name Game value pancet\ngo\n");
    assert!(lines[lines.len() - 2].contains("score mate 17 "), "{lines:?}");
    assert_eq!(lines.last().unwrap(), "bestmove A");
}

#[test]
fn every_kind_of_limit_ends_in_a_move() {
    for limit in ["depth 0", "depth 2", "nodes 0", "nodes 500", "movetime 0", "p1time 90 p2time 90"]
    {
        for game in ["", PENTET] {
            let lines = script(format!("{game}go {limit}\n"));
            assert!(lines[0].starts_with("info depth"), "{limit}: {lines:?}");
            assert!(lines.last().unwrap().starts_with("bestmove "), "{limit}: {lines:?}");
        }
    }
}

#[test]
fn an_infinite_search_answers_questions_and_waits_for_stop() {
    for game in ["position startpos moves a1 e5\n", PENTET] {
        let mut engine = Engine::start(format!("{game}go infinite\n"));
        for (question, answer) in
            [("query p1turn\n", "response true"), ("uginewgame\nisready\n", "readyok")]
        {
            engine.send(question);
            assert_eq!(engine.answer(), answer);
        }
        engine.send("stop\n");
        assert!(engine.answer().starts_with("bestmove "));
    }
}

#[test]
fn stop_quit_and_the_end_of_input_end_a_long_search() {
    let has_moved = |lines: Vec<String>| lines.last().unwrap().starts_with("bestmove ");
    assert!(has_moved(script(format!("{PENTET}go movetime 600000\nstop\n"))));
    assert!(has_moved(Engine::start(format!("{PENTET}go infinite\nquit\n")).rest()));
    assert!(has_moved(script(format!("{PENTET}go infinite\n"))));
    assert_eq!(script(format!("{PENTET}go perft 20\nstop\n")), ["info string perft was stopped"]);
}

#[test]
fn a_bad_line_is_named_and_changes_nothing() {
    let long = vec![b'x'; 3 << 20];
    let cases: [(&[u8], &str); 14] = [
        (b"hello", "“hello” is not a command"),
        (b"\xff\xfe", "” is not a command"),
        (&long, "longer than 1 MB"),
        (b"position startpos moves c3 a2 d5", "move 3: d5 is not in line with c3"),
        (b"position fen 5/5", "move 1: “5/5” is not a square"),
        (b"setoption name Game value chess", "“chess” is not a game"),
        (b"setoption name Level value master", "“master” is not a level of Pounce"),
        (b"setoption name Size value 20", "“20” is not a size"),
        (b"setoption name Seed value 1.5", "Seed needs a whole number"),
        (b"setoption name Hash value 1", "“Hash” is not an option"),
        (b"go movetime", "movetime needs a number"),
        (b"go depth -1", "depth needs a whole number"),
        (b"go perft 999", "at most 255"),
        (b"query colour", "write query p1turn"),
    ];
    for (line, cause) in cases {
        let lines = script([b"position startpos moves c3\n", line, b"\ngo perft 1\n"].concat());
        assert!(
            lines[0].starts_with("info string error: ") && lines[0].contains(cause),
            "{lines:?}"
        );
        assert_eq!(lines[1..], ["nodes 24"]);
    }
}

#[test]
fn a_reader_who_leaves_causes_no_panic() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout = None;
    child.stdin.as_mut().unwrap().write_all(b"ugi\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn threads_are_counted_from_one() {
    let set = |count| format!("setoption name Threads value {count}\n");
    let lines = script(format!("{PENTET}{}{}go nodes 5000\n", set(2), set(0)));
    assert_eq!(lines[0], "info string error: Threads needs a number from 1 to 64, not “0”");
    assert!(lines.last().unwrap().starts_with("bestmove "));
}

#[test]
fn master_reports_the_proofs_win_if_it_has_a_second() {
    let score = |moves: &str, limit: &str| {
        let lines = script(format!(
            "setoption name Game value pentet\nsetoption name Size value 19\n\
             setoption name Tournament value false\nsetoption name Level value master\n\
             position startpos moves {moves}\ngo {limit}\n"
        ));
        let last = lines.iter().rev().find_map(|line| line.split_once(" score ")).unwrap();
        last.1.split(" nodes").next().unwrap().to_owned()
    };
    assert_eq!(score("K10 L10", "movetime 3000"), "mate 57");
    assert_eq!(score("K10 A1", "movetime 3000"), "mate 43");
    assert_eq!(score("K10 L10 K12 C19", "nodes 110000"), "mate 55");
    assert!(score("K10 L10", "movetime 10").starts_with("cp "));
}
