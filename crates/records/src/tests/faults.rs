//! A bad game is named, the others are read, and nothing is misread in silence.

use super::*;

#[test]
fn a_bad_game_is_named_with_its_line_move_and_cause_and_the_others_are_read() {
    for (bad, error) in [
        ("1. K10 L9\n2. L9 A1", "line 12, move 2 “L9”: L9 is taken."),
        ("1. K10 U9", "line 11, move 1 “U9”: U9 is off the 19×19 board."),
        ("1. J9 K10", "line 11, move 1 “J9”: The first stone goes on the centre, K10."),
        ("1. K10 I9", "line 11, move 1 “I9”: “I9” is not a point"),
        ("1. K10 L9 2.\nnothing 1-0", "line 12, move 2 “nothing”: “nothing” is not a point"),
        (&format!("{NUMBERED} 7. B2"), "line 11, move 7 “B2”: The game is over."),
        ("1. K10 L9 ? N10", "line 11, move 2 “N10”: It comes after the game's result."),
        ("1. K10 L9 2. N10 3. A1", "line 11, move 2 “A1”: It is numbered 3, so a move before"),
        ("1. K10 L9 2. N10 A1 A2 3. A3", "line 11, move 3 “A3”: It is numbered 3"),
        ("1. K10 2. N10 A1", "line 11, move 3 “A1”: Each stone before it has a number"),
        ("K10 L9\nPage two\nN10", "line 12, move 2 “Page”: “Page” is not a point"),
        ("K10 J10 N13 A1 L10 M10\nK10 A3", "line 12, move 4 “K10”: This could go on with"),
        ("K10 L9\n\nL11 A1", "line 13, move 2 “L11”: This could go on with"),
        ("[Rated \"Y\"]\n1. K10 L9 2. M10", "line 12, move 2 “M10”: M10 is too close to the"),
        ("[Size \"21\"]\nK10", "line 12, move 1 “K10”: The first stone goes on the centre, L11."),
        ("[Size \"13\"]\nG7", "line 11: The board is “13×13”. Parlour plays on 19×19 and"),
        ("[TournamentRules \"x\"]\nK10", "line 11: TournamentRules is On or Off, not “x”."),
        ("[Site \"here\nK10", "line 11: The header “[Site \"here” is not closed"),
        ("[Game \"Pente\"]\n[Site \"here\"]", "line 11: It has headers but no moves."),
        ("K10 L9\nN10 {oops A1\nA2", "line 12: A note opens with { and is never closed."),
        (&format!("[Site \"{}\"]\nK10", "x".repeat(5000)), "line 11: A game may have 100 headers"),
        (&format!("[Site \"\"]{}K10", "[A \"b\"]".repeat(100)), "line 11: A game may have 100"),
    ] {
        for line_end in ["\r\n", "\n", "\r"] {
            let text = format!("{}\n{bad}\n\n{}", clean(), clean()).replace("\r\n", "\n");
            let games = outline(&text.replace('\n', line_end));
            assert_eq!(games.len(), 3, "{games:?}");
            assert_eq!([&games[0], &games[2]], [MOVES; 2], "{bad}");
            assert!(games[1].starts_with(&format!("Game 2, {error}")), "{}", games[1]);
        }
    }
}

#[test]
fn a_slip_in_any_move_is_an_error_and_never_a_title() {
    // Without its first move, this would be a good 21×21 game.
    let game = ["K10", "L11", "N10", "A1", "B5"];
    for slip in ["K1O", "KIO", "I5", "K100", "KK10", "10K", "K10L9", "Z9", "К10", "A0", "Q", "10"]
    {
        for at in usize::from(["Q", "10"].contains(&slip))..game.len() {
            for gap in [" ", "\n", ", ", "; "] {
                let mut words = game;
                words[at] = slip;
                let text = words.join(gap);
                let [Err(bad)] = &read(&text)[..] else { panic!("{text:?}: {:?}", outline(&text)) };
                assert_eq!(bad.line, if gap == "\n" { at + 1 } else { 1 }, "{text:?}: {bad}");
            }
        }
    }
}

#[test]
fn another_game_is_refused_by_name() {
    for name in ["Renju", "Connect6"] {
        for top in ["[Game \"_\"]", "[gametype \"_\"]", "[Game _]", "Our _ match", "{_}", "Game: _"]
        {
            let games = outline(&format!("{}\n{NUMBERED}\n\n{}", top.replace('_', name), clean()));
            assert!(games[0].starts_with(&format!("Game 1, line 1: This is a record of “{name}”")));
            assert_eq!(games[1], MOVES);
        }
    }
    let games = outline(&format!("Renju\n{NUMBERED}\nGame 2\n{NUMBERED}\nPente\n{NUMBERED}"));
    assert!(games[1].starts_with("Game 2, line 1: This is a record of “Renju”"));
    assert_eq!(games[2], MOVES);
    assert_eq!(outline(&format!("Better than Gomoku\n{}", clean())), [MOVES]);
    assert_eq!(outline(&clean().replace("Pente", "Speed Pente")), [MOVES]);
}

#[test]
fn a_file_that_is_empty_too_large_or_without_a_game_says_so() {
    assert_eq!(Reader::new(Vec::new()).err(), Some(BadFile::Empty));
    assert_eq!(Reader::new(vec![0; MAX_BYTES + 1]).err(), Some(BadFile::TooLarge));
    assert_eq!(check_size(MAX_BYTES as u64), Ok(()));
    for text in ["\n\n", "\u{feff}", "Dear Ann,\nno games today.", "{K10}", "1-0"] {
        assert!(outline(text).concat().starts_with("There is no game in this file."), "{text:?}");
    }
}
