//! The library, filled as the page fills it.

mod copies;
mod explorer;
mod lists;
mod storage;
mod twin;

use parlour_engine::{
    game::{Game, Outcome, Player, Rng, Seat, Setup},
    record::Record,
    tree::GameTree,
};
use parlour_records::{FileGame, Reader, library::*};

fn records(text: &str) -> Vec<FileGame> {
    Reader::new(text.into())
        .unwrap()
        .map(|game| game.unwrap_or_else(|bad| panic!("{bad}")))
        .collect()
}

/// Opens a file of games that the catalog lacks, and gives their ids.
fn open(catalog: &mut Catalog, name: &str, now: u64, records: &[FileGame]) -> Vec<u64> {
    let mut import = Import::new(catalog, now);
    import.begin_file(catalog, name);
    let add = |record| {
        let stored = import.add(catalog, record);
        catalog.insert(&stored).unwrap();
        stored.id
    };
    records.iter().map(add).collect()
}

fn catalog_of(records: &[FileGame]) -> Catalog {
    let mut catalog = Catalog::default();
    open(&mut catalog, "games.pgn", 1, records);
    catalog
}

fn line(text: &str) -> MoveSequence {
    let record = records(text).remove(0);
    MoveSequence { setup: *record.record.setup(), moves: record.summary().moves }
}

fn reaching(position: MoveSequence) -> GameFilter {
    GameFilter { reached: Some(position), ..GameFilter::default() }
}
