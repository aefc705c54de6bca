//! What is saved opens again as it was.

use super::*;
use parlour_engine::pentet::Board;

/// A game that fills the board with no five: rows of three stones of each colour in turn.
pub(super) fn drawn_game(size: u8) -> Vec<String> {
    let mut board = Board::new(Rules::pente(size, true));
    let column = |point: Point| point.column() + u8::from(size == 21);
    let colour = |point: Point| usize::from(column(point) / 3 + point.row()) % 2;
    let mut moves = Vec::new();
    while board.result().is_none() {
        // The pairs on the diagonals are safe if the stones beyond them, the middles, come first.
        let mover = (board.turn().index() + colour(board.centre())) % 2;
        let order = |&point: &Point| (colour(point) != mover, column(point) % 3 != 1);
        let point = board.moves().min_by_key(order).expect("a move");
        board.try_play(point).expect("a legal move");
        moves.push(point.to_string());
    }
    moves
}

fn write(headers: &[(&str, &str)], rules: Rules, moves: &[String]) -> String {
    Format::Pgn.rewrite(&made(headers, rules, moves))
}

#[test]
fn a_clean_record_is_saved_byte_for_byte() {
    assert_eq!(Format::Pgn.rewrite(&only(clean())), clean());
}

#[test]
fn records_saved_by_the_first_release_open_as_they_did() {
    let games = read(include_str!("../../tests/fixtures/saved-v1.pgn"));
    let found = games.iter().flatten().map(|game| {
        (game.summary().title(), rules(game), game.has_seats.then_some(game.record.setup().starter))
    });
    let expected = [
        ("unfinished, 2 moves", Rules::pente(21, false), None),
        (
            "Parlour Naive v You, 12/25/2026, unfinished, 3 moves",
            Rules::pente(21, true),
            Some(Seat::Red),
        ),
        (
            "Green v Red, 12/25/2026, unfinished, 3 moves",
            Rules::pente(19, false),
            Some(Seat::Green),
        ),
    ];
    assert_eq!(
        found.collect::<Vec<_>>(),
        expected.map(|(title, rules, seat)| (title.into(), rules, seat))
    );
}

#[test]
fn pente_org_is_told_the_rules_and_the_player_is_told_what_it_cannot_read() {
    let text = "[Game \"Pente\"]\r\n[Rated \"N\"]\r\n[Size \"21\"]\r\n\
                [TournamentRules \"Off\"]\r\n[Result \"?\"]\r\n\r\n1. L11 V21 ?\r\n\r\n";
    assert_eq!(write(&[], Rules::pente(21, false), &words("L11 V21")), text);
    for (from, to) in [("Speed Pente", "Speed Pente"), ("Pro-Pente", "Pente"), ("Pentet", "Pente")]
    {
        let saved = Format::Pgn.rewrite(&only(format!("[Game \"{from}\"] K10")));
        assert!(saved.starts_with(&format!("[Game \"{to}\"]\r\n[Rated \"Y\"]\r\n")), "{saved}");
    }
    for (text, caveat) in [
        ("K10 L9", None),
        ("L11 {x}", Some(pente::Caveat::Size)),
        ("K10 L9 (L8)", Some(pente::Caveat::Annotated)),
        ("[Game \"Pounce\"] c3 {x}", None),
    ] {
        assert_eq!(pente::Caveat::of(&only(text).summary()), caveat, "{text}");
    }
}

#[test]
fn size_and_rules_survive_at_any_length_whatever_the_old_headers_say() {
    for (size, tournament) in [(19, true), (19, false), (21, true), (21, false)] {
        let (rules, game) = (Rules::pente(size, tournament), drawn_game(size));
        for old in
            [("Rated", "Y"), ("rated", "N"), ("Size", "9"), ("TournamentRules", "On"), ("A", "")]
        {
            for length in [0, 1, 2, 3, game.len()] {
                let text = write(&[old], rules, &game[..length]);
                let record = only(&text);
                assert_eq!(
                    (super::rules(&record), &record.summary().moves[..]),
                    (rules, &game[..length]),
                    "{text}"
                );
                assert_eq!(record.summary().header("Result"), (length > 3).then_some("1/2-1/2"));
                assert!(text.split("\r\n").all(|line| line.len() <= 80 && !line.contains('\n')));
            }
        }
    }
}

#[test]
fn a_claimed_result_stands_unless_the_board_has_decided() {
    for text in ["[Result \"0-1\"] K10 L9 N10", "K10 L9 N10 0-1"] {
        for format in [Format::Pgn, Format::Sgf] {
            assert_eq!(
                only(format.rewrite(&only(text))).summary().result(),
                Some(Outcome::Win(Player::Second))
            );
        }
    }
    let rules = super::rules(&only(MOVES));
    assert!(write(&[("Result", "1-0")], rules, &words(MOVES)).ends_with("N10 0-1\r\n\r\n"));
}

#[test]
fn header_text_stays_text() {
    let rules = rules(&only(MOVES));
    for text in [
        "Bob \"the rock\" O'Neil",
        "\"]\r\n[Game \"Gomoku\"]\n1. K10 A1",
        "C:\\new\\u{41}\\",
        "<b>{x}</b> ; # (",
        "“名前”] 🎲\u{202e}\u{2028}\u{85}\t",
        " K10 ",
        &"\u{1f}".repeat(3900),
    ] {
        let headers = [("Player 1 Name", text), ("Result", text), (text, "value")];
        for format in [Format::Pgn, Format::Sgf] {
            let record = only(format.rewrite(&made(&headers, rules, &words("K10 L9"))));
            assert_eq!(
                (record.summary().name(Player::First), record.summary().header("Result")),
                (Some(text), Some(text))
            );
            assert_eq!(record.summary().moves, words("K10 L9"));
            // The game, `Rated` and the three above; and in SGF, the size.
            assert_eq!(record.record.headers.len(), 5 + usize::from(format == Format::Sgf));
            let title = record.summary().title();
            assert!(
                title.chars().count() < 90 && !title.contains(header::is_invisible),
                "{title:?}"
            );
        }
    }
    let unescaped = only("[White \"a \"b\" c:\\new\\\"]\nK10");
    assert_eq!(unescaped.summary().name(Player::First), Some("a \"b\" c:\\new\\"));
}

#[test]
fn headers_beyond_the_limits_are_cut_so_that_the_game_still_opens() {
    let long = "é".repeat(5000);
    let text = write(&[("Site", long.as_str()); 200], rules(&only(MOVES)), &words(MOVES));
    assert_eq!(outline(&text), [MOVES]);
}
