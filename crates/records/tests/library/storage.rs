//! Games played here, stored games and the backup file.

use parlour_engine::{
    format::Unreadable,
    game::{Controller, Seats},
};
use parlour_records::{
    Format, Summary,
    round::{Origin, Round, SavedRound, attributed, read_stored, title},
};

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
    let mut round = Round::of_file(1, record.clone());
    round.origin = if record.headers.is_empty() { Origin::Own } else { Origin::File };
    round.usage = parlour_records::round::Use::Play;
    (round.progress.altered, round.date) = (is_altered, "01/02/2026".into());
    records(&Format::Pgn.write(&attributed(&round))).remove(0)
}

#[test]
fn a_saved_game_keeps_its_seats_its_ply_and_a_resignation() {
    let two_people = Record::new(played().tree);
    let resigned = Record {
        termination: Some(parlour_engine::record::Termination::Resignation(Seat::Green)),
        ..played()
    };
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

fn restore(text: &str) -> Vec<StoredGame> {
    backup::read(text.into()).unwrap().games.into_iter().map(|game| game.check().unwrap()).collect()
}

#[test]
fn a_stored_game_of_version_1_opens_with_the_id_that_its_file_gives_today() {
    let item: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/library-game-v1.json")).unwrap();
    let data = serde_json::json!({"page": null, "games": [item["data"]]});
    let file = serde_json::json!({"format": "parlour-backup", "version": 1, "data": data});
    let stored = restore(&file.to_string()).remove(0);
    assert_eq!(title(&stored.games().unwrap()[0].round), "Ann v ?, 1-0, 3 moves");
    let game = records(item["data"]["record"].as_str().unwrap()).remove(0);
    let again = Import::new(&mut Catalog::default(), 1).add(&Catalog::default(), &game);
    assert_eq!(again.copies[0].round.stamp, stored.copies[0].round.stamp);
}

#[test]
fn the_formats_of_version_2_open_and_are_written_as_they_were() {
    let text = include_str!("../fixtures/game-v2.json").trim_end();
    let round = read_stored(Game::Pounce, "", text).unwrap().restore().unwrap();
    assert_eq!(
        (title(&round), Summary::of(&round.record).is_annotated),
        ("Zoë’s <best>".into(), true)
    );
    assert_eq!(SavedRound::of(&round).to_text(), text);

    let text = include_str!("../fixtures/library-game-v2.json").trim_end();
    let stored = StoredGame::read(text).unwrap();
    assert_eq!((stored.games().unwrap().len(), stored.to_text().as_str()), (1, text));
    assert_eq!(restore(include_str!("../fixtures/backup-v2.json")), [stored]);
}

#[test]
fn a_stored_game_keeps_its_set_up_position_marks_glyphs_and_times() {
    let text = include_str!("../fixtures/game-v2-set-up.json").trim_end();
    let restore = |text: &str| read_stored(Game::Pounce, "", text).unwrap().restore();
    let round = restore(text).unwrap();
    assert_eq!(SavedRound::of(&round).to_text(), text);
    let saved = Format::Pgn.write(&round.record).replace("\r\n", " ");
    assert!(saved.contains("[%label a1:A]} 1. c4!? {[%emt 0:00:03.2]}"), "{saved}");
    for (from, to) in [("c3-a2-b2b3", "c3"), ("\"ring\":\"a2\"", "\"ring\":\"a6\"")] {
        assert!(matches!(restore(&text.replace(from, to)), Err(Unreadable::Damaged(_))), "{to}");
    }
}

#[test]
fn a_backup_of_version_1_is_whole_in_version_2() {
    let (page, games) = (backup::read(BACKUP.into()).unwrap().page, restore(BACKUP));
    let again = backup::write(page.clone(), games.clone());
    assert_eq!((games.len(), restore(&again)), (2, games));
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
