//! What she says of the page: its marks, its controls, its score and its authors.

use super::*;

#[test]
fn she_says_what_the_marks_on_each_board_are() {
    check(
        &situation("pounce", "a1 b3"),
        &[
            ("what are the green dots", "The dots are the squares that you can move to"),
            ("what is the blue circle", "A blue circle is the move that Hint suggests."),
            ("what do the marks mean", "Dots are the squares"),
            ("which cat is mine", "You are green (X), and I am red (O): your piece is on a1"),
        ],
    );
    check(&pentet(), &[("what is the ring for", "A thin ring round a stone shows the last move.")]);
    check(&situation("pancet", ""), &[("what is the tray for", "The tray holds the stones")]);
}

#[test]
fn whether_she_can_pounce_is_read_from_the_position() {
    for (moves, start) in [
        ("a1", "Nobody can pounce until both cats are on the board."),
        ("a1 b3", "Neither of us can pounce: there is no clear line from a1 to b3."),
        ("a1 b3 a3", "It's my turn, and I can pounce on you: there is a clear line from b3 to a3."),
        ("a1 b3 c1", "I can't pounce on you: there is no clear line from b3 to c1."),
        ("a1 a2", "It's your turn, and you can pounce on me"),
        // The block on b3 is between them.
        ("a1 b3 c1 c4 a3 d3", "Neither of us can pounce"),
        ("a1 a2 a2", "The game is over."),
    ] {
        check(&situation("pounce", moves), &[("can you pounce on me?", start)]);
    }
    check(&pentet(), &[("can you pounce on me?", "There is no pouncing in Pentet.")]);
}

#[test]
fn to_say_whether_a_square_is_safe_is_help() {
    let now = situation("pounce", "a1 b3");
    for (line, verdict) in [("is a3 safe", "I can pounce on you"), ("is c1 safe", "I can't pounce")]
    {
        let mut eliza = Companion::new(0);
        assert!(say(&mut eliza, line, &now).warns);
        let answer = say(&mut eliza, TELL_ME, &now);
        assert!(answer.is_help && answer.text.contains(verdict), "{answer:?}");
    }
    check(&Situation { mode: Mode::Exercise, ..now }, &[("is a3 safe", "That is for you")]);
}

#[test]
fn she_knows_each_author_with_or_without_a_board() {
    for (line, fact) in [
        ("who is Charles Hayden", "Java version of Eliza"),
        ("who is andrew macdonald", "first Pounce"),
        ("who is Max Minkoff?", "first Pounce"),
        ("who was christopher guzik", "1991"),
        ("who is mark bondurant", "1972"),
        ("who is Joseph Weizenbaum", "1966"),
        ("who made pancet", "Mark Bondurant"),
    ] {
        assert!(reply(line, &pentet()).text.contains(fact), "{line}");
        assert!(Companion::new(0).reply(line, None).unwrap().unwrap().text.contains(fact));
    }
    check(&pentet(), &[("who made this game", "Christopher Guzik")]);
}

#[test]
fn she_says_what_with_help_means_and_whether_this_game_has_had_any() {
    for line in ["why does it say with help", "why is it unrated"] {
        for (helped, end) in [(true, "has had help."), (false, "has had none.")] {
            let answer = reply(line, &Situation { helped, ..pentet() }).text;
            assert!(answer.contains("Undo") && answer.ends_with(end), "{answer}");
        }
    }
}

#[test]
fn she_denies_no_clock_that_is_running() {
    for has_clock in [true, false] {
        let (mut eliza, now) = (Companion::new(0), Situation { has_clock, ..pentet() });
        let mut denies = |line| say(&mut eliza, line, &now).text.contains("no clock");
        assert_eq!(denies("is there a time limit"), !has_clock);
        assert_eq!(denies("whose turn is it"), !has_clock);
        assert!(!denies("what time is it"));
    }
}

/// Pounce at Level 2, with games at two numbered levels and a named one.
fn at_level_two() -> Situation {
    let (mut now, rungs) = (situation("pounce", ""), Game::Pounce.rungs());
    now.record.seats = against(rungs[1]);
    now.score = vec![
        LevelScore { level: rungs[0], alone: [2, 0, 0], helped: [1, 0, 0] },
        LevelScore { level: rungs[3], alone: [0, 1, 0], helped: [0, 1, 0] },
        LevelScore { level: Game::Pounce.strongest(), alone: [0, 9, 0], helped: [0; 3] },
    ];
    now
}

#[test]
fn at_a_numbered_level_the_score_runs_over_them_all_and_includes_games_with_help() {
    assert_eq!(
        reply("score", &at_level_two()).text,
        "In Pounce, over all the numbered levels, you have won 3 games and I have won 2. That includes 2 games with help."
    );
    check(&at_level_two(), &[("what level is this", "I'm playing Pounce at Level 2 of 10.")]);
}

#[test]
fn she_names_only_controls_that_the_page_has() {
    for now in [at_level_two(), pentet(), situation("pancet", "")] {
        for &(_, question) in crate::talk::questions::plainest() {
            let said = format!("{question} {}", reply(question, &now).text).to_lowercase();
            let gone = ["rung", "ladder", "analysis", "review game", "online play"];
            assert!(!gone.iter().any(|word| said.contains(word)), "{said}");
        }
    }
    for (line, control) in [
        ("how do I play a friend", "By link"),
        ("how big is the board", "More options"),
        ("what are tournament rules", "More options"),
        ("why did you resign", "More options"),
        ("what does train do", "Enlarge"),
        ("are there lessons", "Show me how"),
        ("what is adaptive", "Your score"),
    ] {
        assert!(reply(line, &pentet()).text.contains(control), "{line}");
    }
}
