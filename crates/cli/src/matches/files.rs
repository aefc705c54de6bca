//! Openings in, records out.

use std::path::Path;

use parlour_engine::{
    game::{Game, Notation, Setup},
    pentet::Point,
    record::Record,
    tree::GameTree,
};
use parlour_records::{Format, Summary, text};

use super::referee::{FinishedGame, Schedule};
use crate::{input, rules::play_all};

/// Reads a move list from each line.
pub fn read_openings(path: &Path, setup: Setup) -> Result<Vec<Vec<Notation>>, String> {
    let name = path.display();
    let bytes = input::read(path).map_err(|error| format!("{name}: {error}"))?;
    let text = text::decode(&bytes).map_err(|why| format!("{name}: {why}"))?;
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text::lines(&text)) {
        let list = parlour_records::move_list(line);
        if openings.is_empty() && parlour_records::is_title(&list) {
            continue;
        }
        let mut position = setup.start();
        let moves = play_all(position.as_mut(), list.iter().map(String::as_str))
            .map_err(|cause| format!("{name}, line {number}, {cause}"))?;
        if position.outcome().is_some() {
            return Err(format!("{name}, line {number}: the game is over, so it is no opening"));
        }
        if !moves.is_empty() {
            openings.push(moves);
        }
    }
    if openings.is_empty() { Err(format!("{name} has no openings")) } else { Ok(openings) }
}

/// The same, for Pente without Tournament Rules on a board of this size.
pub fn read_pente_openings(path: &Path, size: u8) -> Result<Vec<Vec<Point>>, String> {
    let options = Game::Pentet.default_options().with("size", &size.to_string());
    let setup = Setup::new(Game::Pentet, options.with("tournament", "off"));
    let points = |moves: Vec<Notation>| moves.iter().filter_map(|name| Point::read(name)).collect();
    Ok(read_openings(path, setup)?.into_iter().map(points).collect())
}

/// A game as it is saved.
pub fn record(schedule: &Schedule, played: &FinishedGame) -> String {
    match schedule.setup.game {
        Game::Pentet => as_pgn(schedule, played),
        Game::Pounce | Game::Pancet => as_move_list(schedule, played),
        #[cfg(feature = "test-game")]
        Game::Rows => as_move_list(schedule, played),
    }
}

fn as_move_list(schedule: &Schedule, played: &FinishedGame) -> String {
    let (moves, round) = (played.moves.join(" "), played.index + 1);
    format!("{moves} # game {round}: {}\n", schedule.headline(played))
}

fn as_pgn(schedule: &Schedule, played: &FinishedGame) -> String {
    let (round, headline) = ((played.index + 1).to_string(), schedule.headline(played));
    let mut record = Record::new(GameTree::replay(schedule.setup, &played.moves).0);
    let summary = Summary::of(&record);
    let [first, second] = summary.sides().map(|player| schedule.name(played, player));
    let headers = [
        ("Event", "parlour match"),
        ("Round", &round),
        ("Player 1 Name", first),
        ("Player 2 Name", second),
        ("Termination", &headline),
        ("Result", summary.write(played.outcome)),
    ];
    record.headers = headers.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Format::Pgn.write_without_seats(&record)
}
