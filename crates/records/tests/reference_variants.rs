//! Games of every variant, as pente.org's referee ruled them.

use std::{env, fs, path::Path};

use parlour_engine::{game::Outcome, pentet::Pick};
use parlour_records::{FileGame, Format, Reader};

fn read(text: String) -> FileGame {
    Reader::new(text.into_bytes()).unwrap().next().unwrap().unwrap()
}

/// A game that ended sooner would be refused for the move after its end.
#[test]
#[ignore = "needs the reference data"]
fn every_variant_game_ends_on_its_last_stone_with_the_same_winner_and_captures() {
    let folder = env::var_os("PARLOUR_DATA").expect("PARLOUR_DATA names the reference data");
    let text = fs::read_to_string(Path::new(&folder).join("variant-games.txt")).unwrap();
    let games: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).collect();
    for (index, line) in games.iter().enumerate() {
        let [variant, winner, first, second, stones] = line.splitn(5, ' ').collect::<Vec<_>>()[..]
        else {
            panic!("{line}");
        };
        let swapped = if index % 2 == 0 { "Yes" } else { "No" };
        let record =
            read(format!("[Game \"{variant}\"]\n[Player's Swapped? \"{swapped}\"]\n{stones}"));
        let Some(Outcome::Win(player)) = record.summary().outcome else { panic!("{line}") };
        assert_eq!(format!("p{}win", record.summary().side(player).index() + 1), winner, "{line}");
        assert_eq!(
            record.summary().taken().map(|count| count.to_string()),
            [first, second],
            "{line}"
        );
        let laid = record.summary().moves.into_iter().filter(|word| Pick::read(word).is_none());
        assert!(laid.eq(stones.split(' ')), "{line}");
        for format in [Format::Pgn, Format::Sgf] {
            let again = read(format.rewrite(&record));
            assert_eq!(
                (again.record.setup(), &again.record.tree),
                (record.record.setup(), &record.record.tree),
                "{line}"
            );
        }
    }
    assert_eq!(games.len(), 1794);
}
