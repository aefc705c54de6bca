//! Pentet's rules and records against real games, as an independent referee judged them.

use std::{env, fs, path::Path};

use parlour_engine::game::{Outcome, Player};
use parlour_records::{FileGame, Format, Reader};

fn data(name: &str) -> String {
    let folder = env::var_os("PARLOUR_DATA").expect("PARLOUR_DATA names the reference data");
    fs::read_to_string(Path::new(&folder).join(name)).unwrap()
}

fn games(text: &str) -> Vec<FileGame> {
    let reader = Reader::new(text.into()).unwrap();
    reader.map(|game| game.unwrap_or_else(|bad| panic!("{bad}"))).collect()
}

fn assert_as_expected(text: &str) {
    let expected = data("pente-games-expected.txt");
    let expected: Vec<_> = expected.lines().filter(|line| !line.starts_with('#')).collect();
    let games = games(text);
    for (game, expected) in games.iter().zip(&expected) {
        let result = match game.summary().outcome {
            Some(Outcome::Win(Player::First)) => "p1win",
            Some(Outcome::Win(Player::Second)) => "p2win",
            Some(Outcome::Draw) => "draw",
            None => "none",
        };
        let found = format!(
            "{} {result} {} {}",
            game.summary().moves.len(),
            game.summary().taken()[0] / 2,
            game.summary().taken()[1] / 2
        );
        assert_eq!(&found, expected, "game {}", game.number);
    }
    assert_eq!((games.len(), expected.len()), (7237, 7237));
}

#[test]
#[ignore = "needs the reference data"]
fn every_real_game_ends_as_the_referee_says() {
    assert_as_expected(&data("pente-games.pgn"));
}

#[test]
#[ignore = "needs the reference data"]
fn the_real_games_read_the_same_without_headers_numbers_or_results() {
    let text = data("pente-games.pgn");
    // Headers, numbers and results each go or stay, and lines break where they did.
    for dropped in 1..8 {
        let mut bare = String::new();
        for line in text.lines().filter(|line| dropped & 1 == 0 || !line.starts_with('[')) {
            let is_dropped = |word: &str| {
                (dropped & 2 != 0 && word.ends_with('.'))
                    || (dropped & 4 != 0 && ["1-0", "0-1"].contains(&word))
            };
            let words: Vec<_> = line.split(' ').filter(|word| !is_dropped(word)).collect();
            if !words.is_empty() {
                bare += &(words.join(" ").to_lowercase() + "\n");
            }
        }
        assert_as_expected(&bare);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_real_game_is_saved_as_pente_org_saved_it() {
    let text = data("pente-games.pgn");
    let mut rest = text.as_str();
    for game in games(&text) {
        let saved = Format::Pgn.rewrite(&game);
        let after = rest.trim_start().strip_prefix(saved.trim_end());
        rest = after.unwrap_or_else(|| panic!("game {} is saved as\n{saved}", game.number));
    }
    assert_eq!(rest.trim(), "");
}

#[test]
#[ignore = "needs the reference data"]
fn unrated_games_open_without_tournament_rules_and_a_move_after_the_win_is_named() {
    let games: Vec<_> = Reader::new(data("pente-games-irregular.pgn").into()).unwrap().collect();
    let [unrated @ .., Err(late)] = &games[..] else { panic!("{games:?}") };
    let found = unrated
        .iter()
        .flatten()
        .map(|game| (game.summary().moves.len(), game.record.setup().options.is_on("tournament")));
    assert_eq!(found.collect::<Vec<_>>(), [16, 41, 29, 36, 25].map(|length| (length, false)));
    assert_eq!(late.to_string(), "Game 6, line 122, move 20 “M13”: The game is over.");
}

#[test]
#[ignore = "needs the reference data"]
fn every_real_game_comes_back_from_sgf() {
    let games = games(&data("pente-games.pgn"));
    assert_as_expected(&games.iter().map(|game| Format::Sgf.rewrite(game)).collect::<String>());
}
