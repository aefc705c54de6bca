//! The library, filled as the page fills it.

mod explorer;
mod lists;
mod storage;
mod twin;

use parlour_catalog::*;
use parlour_engine::{
    game::{Game, Outcome, Player, Rng, Seat, Setup},
    play::FlatTree,
};
use parlour_records::{Reader, Record};

fn records(text: &str) -> Vec<Record> {
    Reader::new(text.into())
        .unwrap()
        .map(|game| game.unwrap_or_else(|bad| panic!("{bad}")))
        .collect()
}

/// Opens a file, and gives the ids of the games to be stored.
fn open(catalog: &mut Catalog, name: &str, now: u64, records: &[Record]) -> Vec<String> {
    let mut import = Import::new(catalog, now);
    import.begin_file(name);
    records.iter().filter_map(|record| import.add(catalog, record)).collect()
}

fn catalog_of(records: &[Record]) -> Catalog {
    let mut catalog = Catalog::default();
    open(&mut catalog, "games.pgn", 1, records);
    catalog
}

fn line(text: &str) -> Line {
    let record = records(text).remove(0);
    Line { setup: record.setup, moves: record.main_line().into() }
}
