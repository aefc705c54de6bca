//! Reading and writing records, and what their tests share.

mod archives;
mod encodings;
mod faults;
mod forms;
mod fuzz;
mod gomoku;
mod links;
mod marks;
mod other_programs;
mod saving;
mod set_up;
mod sgf;
mod trees;
mod variants;
mod variations;

use parlour_engine::{
    game::{Game, Outcome, Player, Rng, Seat, Setup},
    pentet::{Point, Rules},
    record::Record,
    tree::{FlatTree, GameTree},
};

use super::*;

/// A game with a capture on the centre, which is then played again, and a win for the second player.
const MOVES: &str = "K10 J10 N13 A1 L10 M10 T19 K10 T17 L10 T15 N10";
const NUMBERED: &str = "1. K10 J10 2. N13 A1 3. L10 M10 4. T19 K10 5. T17 L10 6. T15 N10";

fn clean() -> String {
    format!(
        "[Game \"Pente\"]\r\n[Date \"07/20/2006\"]\r\n[Rated \"Y\"]\r\n\
         [Player 1 Name \"José\"]\r\n\
         [Player 2 Name \"O’Neil\"]\r\n[Result \"0-1\"]\r\n\r\n{NUMBERED} 0-1\r\n\r\n"
    )
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<FileGame, BadGame>> {
    Reader::new(bytes.as_ref().to_vec()).expect("a file").collect()
}

fn only(bytes: impl AsRef<[u8]>) -> FileGame {
    let [game] = read(bytes).try_into().expect("one game");
    game.unwrap_or_else(|bad| panic!("{bad}"))
}

/// Each game's moves, or its error.
fn outline(text: &str) -> Vec<String> {
    outline_of(read(text))
}

fn outline_of(games: impl IntoIterator<Item = Result<FileGame, BadGame>>) -> Vec<String> {
    let line = |game: Result<FileGame, BadGame>| match game {
        Ok(record) => record.summary().moves.join(" "),
        Err(bad) => bad.to_string(),
    };
    games.into_iter().map(line).collect()
}

fn flat(game: &FileGame) -> FlatTree {
    FlatTree::of(&game.record.tree)
}

fn words(moves: &str) -> Vec<String> {
    moves.split_whitespace().map(String::from).collect()
}

fn rules(record: &FileGame) -> Rules {
    Rules::of(record.record.options())
}

/// A game of Pente whose seats are not known.
fn made(headers: &[(&str, &str)], rules: Rules, moves: &[String]) -> FileGame {
    let setup = Setup::new(Game::Pentet, rules.chosen_in(Game::Pentet.default_options()));
    let headers = headers.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let mut tree = GameTree::empty(setup);
    let end = tree.add_line(GameTree::ROOT, moves).pop().unwrap_or(GameTree::ROOT);
    tree.follow(end, usize::MAX);
    assert_eq!(tree.moves(), moves);
    FileGame { number: 1, record: Record { headers, ..Record::new(tree) }, has_seats: false }
}

/// A record as SGF, on one line.
fn as_sgf(text: &str) -> String {
    Format::Sgf.rewrite(&only(text)).replace('\n', "")
}

/// The one error of a file, whether the file or its game is refused.
fn error(bytes: impl AsRef<[u8]>) -> String {
    match Reader::new(bytes.as_ref().to_vec()).map(Vec::from_iter).as_deref() {
        Ok([Err(bad)]) => bad.to_string(),
        Err(bad) => bad.to_string(),
        Ok(games) => panic!("{games:?}"),
    }
}

/// The moves and comments of a record as they are saved, on one line.
fn movetext(record: &FileGame) -> String {
    let text = Format::Pgn.rewrite(record);
    text.split_once("\r\n\r\n").unwrap().1.trim().replace("\r\n", " ")
}
