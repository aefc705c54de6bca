//! `parlour replay`: replays a record file, and prints a JSON line for each game.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use parlour_engine::{
    game::{Game, Layout, Notation, Outcome, Player, Setup},
    pentet::{Pick, Rules},
};
use parlour_records::FileGame;

use crate::{exit::Exit, games};

#[derive(clap::Args)]
pub struct Args {
    /// Games in pente.org's format, SGF, .psq, or a zip of them; - reads standard input
    file: PathBuf,
}

/// One line of output. `docs/manual/records.md` says what each field means.
#[derive(serde::Serialize)]
struct ReplayedGame<'a> {
    game: usize,
    moves: Vec<&'a Notation>,
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<bool>,
    variant: &'static str,
    taken: [usize; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Layout>,
}

pub fn run(Args { file }: Args) -> Exit {
    games::print_each(&file, |out, game| print(out, &game))
}

fn print(out: &mut dyn Write, read: &FileGame) -> io::Result<()> {
    let played = read.summary();
    let result = match played.outcome.map(|outcome| outcome.map(|winner| played.side(winner))) {
        Some(Outcome::Win(Player::First)) => "p1win",
        Some(Outcome::Win(Player::Second)) => "p2win",
        Some(Outcome::Draw) => "draw",
        None => "none",
    };
    let (Setup { game, options, layout, .. }, taken) = (*read.record.setup(), played.taken());
    let rules = match game {
        Game::Pentet => Some(Rules::of(&options)),
        Game::Pounce | Game::Pancet => None,
        #[cfg(feature = "test-game")]
        Game::Rows => None,
    };
    let summary = ReplayedGame {
        game: read.number,
        moves: played.moves.iter().filter(|word| Pick::read(word).is_none()).collect(),
        result,
        pairs: rules.filter(|rules| rules.play.counts_pairs()).map(|_| taken.map(|n| n / 2)),
        size: rules.map(|rules| rules.size),
        tournament: rules.map(|rules| rules.tournament()),
        variant: rules.map_or(game.id, |rules| rules.variant().id),
        taken,
        position: layout,
    };
    serde_json::to_writer(&mut *out, &summary)?;
    writeln!(out)
}
