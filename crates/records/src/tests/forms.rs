//! A file as people save or type it reads the same as a clean one.

use super::*;

#[test]
fn a_clean_record_gives_its_game() {
    let record = only(clean());
    assert_eq!(record.summary().moves, words(MOVES));
    assert_eq!(
        (record.summary().outcome, record.summary().taken()),
        (Some(Outcome::Win(Player::Second)), [0, 2])
    );
    assert_eq!((record.number, rules(&record).size, rules(&record).tournament()), (1, 19, true));
    assert_eq!(record.summary().title(), "José v O’Neil, 07/20/2006, 0-1, 12 moves");
    assert_eq!(only("L11").summary().title(), "unfinished, 1 move");
    assert_eq!(
        only("[White \"A\"] [Date \"??/??/????\"] K10 A1 1-0").summary().title(),
        "A v ?, 1-0, 2 moves"
    );
}

#[test]
fn line_ends_spaces_and_quotation_marks_do_not_matter() {
    for (from, to) in [
        ("\r\n", "\n"),
        ("\r\n", "\r"),
        ("\r\n", "\r\r\n"),
        ("\r\n", "\u{2028}"),
        ("\r\n", " \t\n\n  "),
        ("\r\n", "\n> "),
        ("\r\n", " "),
        ("\r\n\r\n", "\n"),
        (" \"", "\u{a0}“"),
        ("\"]", "\" ]"),
        ("\"]", "”]"),
        ("\"]", "\""),
        ("\"", "'"),
        ("0-1\r", "0–1\r"),
    ] {
        assert_eq!(only(clean().replace(from, to)), only(clean()), "{from:?} as {to:?}");
    }
    assert_eq!(only(clean().to_lowercase()).summary().name(Player::First), Some("josé"));
}

#[test]
fn moves_may_be_typed_in_many_ways() {
    let each = |form: &dyn Fn(usize, &str) -> String| -> String {
        MOVES.split(' ').enumerate().map(|(ply, name)| form(ply, name)).collect()
    };
    let mut forms = vec![
        MOVES.to_lowercase(),
        NUMBERED.replace(". ", "."),
        NUMBERED.replace(". ", ") "),
        NUMBERED.replace(". ", ": "),
        NUMBERED.replace(". ", "\t"),
        NUMBERED.replace(". ", ".\n"),
        NUMBERED.replace(". ", ".\n\n"),
        NUMBERED.replace(" K10 5", "\n\nK10 5"),
        NUMBERED.replace(
            "A1",
            "A1!? {a pass,\n\nreally: K11} $2 (2... K11 (or K9)) [odd] ; why not K12?\n",
        ),
        format!("{MOVES}."),
        format!("{MOVES} 0-1 Black wins"),
        format!("{MOVES}\nWhite resigns\n"),
        format!("[\"{}\"]", MOVES.replace(' ', "\",\"")),
        format!("[{}]", MOVES.replace(' ', ", ")),
        each(&|ply, name| format!("{}. {name} ", ply + 1)),
        each(&|ply, name| format!("{}{} {name}\n", ply / 2 + 1, [".", "..."][ply % 2])),
    ];
    for gap in [",", ", ", ";", "; ", "\t", "\n", "\n\n", "\u{a0}", " - ", " | ", "* "] {
        forms.push(MOVES.replace(' ', gap));
    }
    for form in forms {
        assert_eq!(outline(&form), [MOVES], "{form:?}");
    }
}

#[test]
fn moves_may_come_from_a_forum_by_mail_or_from_a_book() {
    for form in [
        "[board]g=Pente m=K10,L9,N10[/board]",
        "Is O9 or M8 best? [BOARD]m=k10, l9, n10 g=Speed%20Pente[/BOARD] Not L10 M10.\nThanks",
        "1 k10 2 l9 3 n10 4 Resign",
        "1 k10\n2 l9\n3 n10\n4 resigns\n",
        "1. 0 R1D1 2. R3",
        "1. 0\nd1r1\n2. r3 1-0",
        "0, R1D1, R3",
    ] {
        assert_eq!(outline(form), ["K10 L9 N10"], "{form}");
    }
    assert_eq!(outline("1 K10 L9 2 Resign"), ["K10 L9"]);
    assert_eq!(outline("[Size \"21\"] 1. 0 L10U10 2. D3\n\n1. 0 L1"), ["L11 A21 L8", "K10 J10"]);
    assert_eq!(outline("0 L1 R3U3 L9D9 R1 R2 U9 0"), ["K10 J10 N13 A1 L10 M10 K19 K10"]);
    assert_eq!(outline("[board]m=K10[/board] or [board]m=K10,A1[/board]"), ["K10", "K10 A1"]);
    for (bad, cause) in [
        ("1 k10 2 l9 9 Resign", "“9” is not a point"),
        ("1. 0 R10", "“R10” is no point on the board"),
        ("1. 0 K9", "steps from the centre"),
        ("[board]g=Connect6 m=K10[/board]", "a record of “Connect6”"),
    ] {
        assert!(outline(bad).concat().contains(cause), "{:?}", outline(bad));
    }
}

#[test]
fn moves_with_no_headers_may_be_those_of_the_game_in_hand() {
    let read = |id, text: &str| {
        outline_of(Reader::for_game(text.into(), Game::find(id).unwrap()).unwrap())
    };
    assert_eq!(read("pounce", "a1 e5 e5 # game 1\n\nB1, b2\n"), ["a1 e5 e5", "b1 b2"]);
    for one in ["1. c3 a2 (1... b1)\n2. c4 a3", "c3\na2\nc4\na3"] {
        assert_eq!(read("pounce", one), ["c3 a2 c4 a3"]);
    }
    assert_eq!(read("pancet", "a c\nD B"), ["A C", "D B"]);
    assert_eq!(read("pounce", NUMBERED), [MOVES]);
    assert!(read("pounce", "c3 c3")[0].starts_with("Game 1, line 1, move 1 “c3”: Your opponent"));
}

#[test]
fn a_title_is_not_a_game() {
    for title in [
        "My games",
        "Game 1",
        "1. Ann v Bob",
        "3rd round, 12/30/2008 21:02",
        "The K10 opening (part 2",
        "P1 vs P2",
        "Ann 1-0 Bob",
        "2019",
        "==========",
        "[Ann's games]",
        "# K10 L9",
        "Партия",
    ] {
        for game in [&clean(), NUMBERED, MOVES] {
            assert_eq!(outline(&format!("{title}\n{game}")), [MOVES], "{title}");
        }
    }
    assert_eq!(outline(&format!("Game 3: {MOVES}\nMoves: {NUMBERED}")), [MOVES; 2]);
}

#[test]
fn games_without_headers_are_told_apart() {
    // In the second, the centre is empty, so K10 would be legal as its next move.
    let games = ["K10 L9 N10", "K10 J10 N13 A1 L10 M10", MOVES, "K10 A1 A2"];
    for between in ["\n\n", "\n", " ?\n", " 1-0 ", "\nNext game\n", "\n---\n", " Resign\n"] {
        assert_eq!(outline(&games.join(between)), games, "{between:?}");
    }
    let wrapped = format!("K10 L9\nN10\n\n{}", MOVES.replace(" K10", "\nK10"));
    assert_eq!(outline(&wrapped), ["K10 L9 N10", MOVES]);
    assert_eq!(outline("1. K10 L9 1. L11 A1\n1. K10"), ["K10 L9", "L11 A1", "K10"]);
    assert_eq!(outline("K10 L9\n[Site \"x\"]\nK10 L8"), ["K10 L9", "K10 L8"]);
}

#[test]
fn the_first_stone_tells_the_size() {
    assert_eq!(rules(&only("K10 L11")).size, 19);
    assert_eq!(rules(&only("L11 K10 V21")).size, 21);
    assert_eq!(rules(&only("[BoardSize \"21x21\"] L11")).size, 21);
}

#[test]
fn tournament_rules_follow_the_headers_or_else_the_moves() {
    for (text, tournament) in [
        ("K10 A1 N10", true),
        ("K10 A1 M10", false),
        ("K10", true),
        ("[Rated \"Y\"] K10 A1 N10", true),
        ("[Rated \"N\"] K10 A1 N10", false),
        ("[rated n] K10", false),
        ("[Game \"Pro-Pente\"] [Rated \"N\"] K10", true),
        ("K10 A1 N10 (M10)", false),
        ("[Rated \"N\"] [TournamentRules \"On\"] K10 A1 N10", true),
        ("[TournamentRules \"Off\"] [Rated \"Y\"] K10 A1 M10", false),
    ] {
        assert_eq!(rules(&only(text)).tournament(), tournament, "{text}");
    }
}

#[test]
fn slices_give_the_same_games_even_from_one_endless_line() {
    let text = clean().repeat(1500);
    let whole = read(&text);
    assert_eq!(
        (whole.len(), &whole[1499]),
        (1500, &Ok(FileGame { number: 1500, ..only(clean()) }))
    );
    for (text, budget) in [(text.replace("\r\n", " "), 1000), (text, 0)] {
        let mut reader = Reader::new(text.into_bytes()).unwrap();
        let mut games = Vec::new();
        while !reader.is_done() {
            games.extend(reader.read_some(budget));
        }
        assert!(games == whole);
    }
}

#[test]
fn a_slice_of_junk_is_as_short_as_any_other() {
    for junk in ["x", "é", " ", "\n", "{", "(", "[", "[a \"", "; ", "K10 ", "1", "\0"] {
        let mut reader = Reader::new(junk.repeat(200_000).into_bytes()).unwrap();
        assert_eq!(reader.progress().0, 0);
        let mut games = Vec::new();
        while !reader.is_done() {
            let before = reader.progress().0;
            games.extend(reader.read_some(1000));
            assert!(reader.progress().0 - before <= 67_000, "{junk:?}");
        }
        assert!(matches!(games[..], [Err(_)]), "{junk:?}: {games:?}");
    }
}
