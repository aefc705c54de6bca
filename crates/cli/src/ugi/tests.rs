//! The engine, with no process round it.

use std::sync::mpsc;

use parlour_engine::game::Rng;

use super::*;

fn served(lines: &[String]) -> UgiEngine<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    lines.iter().for_each(|line| sender.send(Ok(line.clone())).unwrap());
    drop(sender);
    let mut engine = UgiEngine::new(receiver, Vec::new());
    engine.serve().unwrap();
    engine
}

#[test]
fn isready_sets_the_search_up_and_searches_nothing() {
    let mut lines = vec!["setoption name Game value pentet".to_owned()];
    for (line, is_set_up) in
        [("ugi", false), ("isready", true), ("uginewgame", false), ("isready", true)]
    {
        lines.push(line.into());
        let report = served(&lines).thinker.report();
        assert_eq!((!report.lines.is_empty(), report.depth), (is_set_up, 0), "{lines:?}");
    }
}

/// A good line with some of its words dropped, doubled or replaced.
fn damaged_line(rng: &mut Rng) -> String {
    const LINES: [&str; 12] = [
        "ugi",
        "isready",
        "uginewgame",
        "query moves",
        "query result",
        "setoption name Game value pancet",
        "setoption name Game value pentet",
        "setoption name Level value naive",
        "position startpos moves c3 a2 c4",
        "position fen 1. L11 {a} M12 (x) # moves moves A1",
        "go p1time 50 p2time 50 p1inc 1 movestogo 3 depth 1 nodes 9",
        "go perft 2",
    ];
    const SCRAPS: [&str; 16] = [
        "",
        "moves",
        "fen",
        "name",
        "value",
        "-1",
        "0",
        "1.",
        "18446744073709551615",
        "99999999999999999999999",
        "é",
        "\u{1b}",
        "(",
        "{",
        "[a \"",
        "A",
    ];
    let mut words: Vec<_> = rng.pick(&LINES).unwrap().split(' ').collect();
    for _ in 0..rng.below(3) {
        let at = rng.below(words.len());
        let other = if rng.below(4) == 0 { words[at] } else { *rng.pick(&SCRAPS).unwrap() };
        words.splice(at..at + rng.below(2), [other]);
    }
    words.join(" ")
}

#[test]
fn damaged_lines_never_panic_and_every_search_ends_in_a_move() {
    let (mut searches, mut errors) = (0, 0);
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let lines: Vec<_> = (0..100).map(|_| damaged_line(&mut rng)).collect();
        let is_search = |line: &&String| matches!(UgiCommand::read(line), Some(UgiCommand::Go(_)));
        let asked = lines.iter().filter(is_search).count();
        // A `stop` ends every search before it, so none waits for its clock.
        let lines: Vec<_> = lines.into_iter().flat_map(|line| [line, "stop".into()]).collect();
        let out = String::from_utf8(served(&lines).out).unwrap();
        assert_eq!(out.matches("\nbestmove ").count(), asked, "seed {seed}");
        assert!(!out.replace('\n', "").contains(char::is_control), "seed {seed}");
        searches += asked;
        errors += out.matches("info string error: ").count();
    }
    assert!(searches > 50 && errors > 500, "{searches} searches, {errors} errors");
}

#[test]
fn the_answer_to_a_long_line_is_short() {
    for scrap in ["x", "x ", "(", "{", "[", "[a \"", "; ", "1. ", "moves ", "c3 "] {
        for start in ["", "position fen ", "position startpos moves ", "setoption name ", "query "]
        {
            let out = served(&[format!("{start}{}", scrap.repeat(20_000))]).out;
            assert!(out.len() < 200, "{start}{scrap}: {}", out.len());
        }
    }
}
