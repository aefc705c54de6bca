//! Games played here, stored games and the backup file.

use parlour_engine::{
    format::Unreadable,
    game::{Controller, Seats},
};
use parlour_records::Format;

use super::*;

const BACKUP: &str = include_str!("../fixtures/backup-v1.json");

/// The computer has begun, and the person has replied.
fn played() -> Record {
    let MoveSequence { setup, moves } = line("K10 L9 N10");
    let (mut tree, _) = GameTree::replay(Setup { starter: Seat::Red, ..setup }, &moves);
    tree.seek(2);
    let smart = Controller::Computer(Game::Pentet.level("smart").unwrap());
    Record { seats: Seats([Controller::Person, smart]), ..Record::new(tree) }
}

fn saved(record: &Record, is_altered: bool) -> FileGame {
    let today = jiff::civil::date(2026, 1, 2);
    records(&Format::Pgn.write(&attributed(record, is_altered, today))).remove(0)
}

#[test]
fn a_saved_game_keeps_its_seats_its_ply_and_a_resignation() {
    let two_people = Record::new(played().tree);
    let resigned = Record { resigned: Some(Seat::Green), ..played() };
    for (game, title) in [
        (two_people, "Red v Green, 01/02/2026, unfinished, 3 moves"),
        (resigned, "Parlour Smart v You, 01/02/2026, 1-0, 3 moves"),
    ] {
        let record = saved(&game, false);
        assert_eq!((record.summary().title(), record.record.tree.ply()), (title.into(), 2));
        assert_eq!((record.has_seats, record.record.setup().starter), (true, Seat::Red));
    }
}

#[test]
fn moves_played_on_from_a_record_are_not_credited_to_its_players() {
    let source = "[White \"Ann\"][Black \"Bob\"][WhiteRating \"1900\"][Event \"Final\"][Date \"07/20/2006\"] K10 0-1";
    let opened = Record { headers: records(source).remove(0).record.headers, ..played() };
    assert_eq!(saved(&opened, false).summary().title(), "Ann v Bob, 07/20/2006, 0-1, 3 moves");
    let record = saved(&opened, true);
    assert_eq!(record.summary().title(), "Parlour Smart v You, 01/02/2026, unfinished, 3 moves");
    assert_eq!(
        (record.summary().rating(Player::First), record.summary().header("Event")),
        (None, None)
    );
    assert_eq!(record.summary().header("BasedOn"), Some("Ann v Bob, 07/20/2006"));
}

#[test]
fn a_game_played_here_is_not_added_again_by_its_own_file() {
    let (mut catalog, record) = (Catalog::default(), saved(&played(), false));
    catalog.insert(
        Entry::read(StoredGame::finished(0x1f, &main_line_only(record.record.clone()), 1)).unwrap(),
    );
    assert_eq!((open(&mut catalog, "pentet.pgn", 2, &[record]).len(), catalog.count()), (0, 1));
}

#[test]
fn a_stored_game_of_version_1_opens() {
    let text = include_str!("../fixtures/library-game-v1.json").trim_end();
    let stored = StoredGame::read(text).unwrap();
    assert_eq!(stored.open().unwrap().summary().title(), "Ann v ?, 1-0, 3 moves");
    assert_eq!(stored.to_text(), text);
    // Its id is the one that the same game gets today, or opening its file would add it again.
    assert_eq!(open(&mut Catalog::default(), "a", 1, &records(&stored.record)), [stored.id]);
}

fn restore(catalog: &mut Catalog, text: &str) -> usize {
    let games = backup::read(text.into()).unwrap().games.into_iter();
    games.filter_map(|game| backup::merge(catalog, Entry::read(game).unwrap())).count()
}

#[test]
fn a_backup_of_version_1_merges_and_loses_nothing() {
    let mut catalog = Catalog::default();
    // The same game as the backup's first, which ended otherwise here.
    let id = backup::read(BACKUP.into()).unwrap().games.remove(0).id;
    let here = StoredGame {
        id: id.clone(),
        ..StoredGame::finished(0, &saved(&played(), false).record, 5)
    };
    catalog.insert(Entry::read(here.clone()).unwrap());
    assert_eq!([restore(&mut catalog, BACKUP), restore(&mut catalog, BACKUP)], [2, 0]);
    assert_eq!((catalog.count(), &catalog.get(&id).unwrap().stored), (3, &here));

    let page = backup::read(BACKUP.into()).unwrap().page;
    let again = backup::write(page.clone(), &catalog);
    assert_eq!(restore(&mut Catalog::default(), &again), 3);
    let wide = format!("\u{feff}{again}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    assert!(backup::is_backup(&wide));
    assert_eq!(backup::read(wide).unwrap().page, page);
}

#[test]
fn a_bad_backup_gets_its_cause() {
    let cause = |text: &str| backup::read(text.into()).err().unwrap();
    for foreign in ["", "1. K10 L9", "{\"a\": 1}"] {
        assert_eq!(cause(foreign), Unreadable::Foreign("a Parlour backup"));
    }
    assert_eq!(cause(&BACKUP.replacen("\"version\":1", "\"version\":9", 1)), Unreadable::Newer(9));
    for damaged in [&BACKUP[..200], &BACKUP.replace("\"added\"", "\"x\"")] {
        assert!(matches!(cause(damaged), Unreadable::Damaged(_)), "{damaged}");
    }
}
