//! Filters, pages and files.

use super::*;

fn game(names: [&str; 2], ratings: [u16; 2], moves: &str) -> String {
    let player = |n: usize| {
        format!("[Player {0} Name \"{1}\"][Player {0} Rating \"{2}\"]", n + 1, names[n], ratings[n])
    };
    format!("{}{}\n{moves}\n\n", player(0), player(1))
}

fn club() -> Vec<FileGame> {
    let games = [
        game(["Ann", "Bob"], [1900, 1500], "K10 L9 N10 1-0"),
        game(["Bob", "Anna"], [1550, 2000], "K10 J9 0-1"),
        game(["Cy", "ANN"], [1800, 1850], "K10 L10 A1 A2 1-0"),
        game(["Bob", "Cy"], [0, 1800], "K10 1/2-1/2"),
        "[Game \"Pounce\"] c3".into(),
    ];
    records(&games.concat())
}

fn numbers(catalog: &Catalog, filter: GameFilter) -> Vec<usize> {
    let listing = catalog.list(&GameFilter { scope: Scope::Opened, ..filter }, ListStart::Page(0));
    listing.rows.iter().map(|row| row.number).collect()
}

#[test]
fn filters_choose_by_player_result_length_rating_and_position() {
    let (catalog, any) = (catalog_of(&club()), GameFilter::default);
    let player = |name: &str| GameFilter { player: name.into(), ..any() };
    let result = |result| GameFilter { result: Some(ResultFilter::Is(result)), ..any() };
    for (filter, expected) in [
        (any(), &[1, 2, 3, 4, 5][..]),
        (player(" ann"), &[1, 3]),
        (player("an"), &[1, 2, 3]),
        (GameFilter { result: Some(ResultFilter::Won), ..player("ann") }, &[1]),
        (GameFilter { result: Some(ResultFilter::Lost), ..player("bob") }, &[1, 2]),
        (result(Some(Outcome::Win(Player::First))), &[1, 3]),
        (result(Some(Outcome::Draw)), &[4]),
        (result(None), &[5]),
        (GameFilter { length: [Some(2), Some(3)], ..any() }, &[1, 2]),
        (GameFilter { rating: [Some(1550), None], ..any() }, &[2, 3]),
        (GameFilter { rating: [None, Some(1500)], ..player("bob") }, &[1]),
        (GameFilter { game: Some(Game::Pounce), ..any() }, &[5]),
        (GameFilter { reached: Some(line("K10 L11")), ..any() }, &[1, 2]),
    ] {
        assert_eq!(numbers(&catalog, filter.clone()), expected, "{filter:?}");
    }
}

#[test]
fn a_file_opened_twice_is_kept_once_and_a_game_that_it_repeats_is_kept_twice() {
    let (mut catalog, twice) = (Catalog::default(), records("K10 A1 ?\nK10 A1 ?\nK10 B2 ?"));
    let ids = open(&mut catalog, "a", 1, &twice);
    assert_eq!((open(&mut catalog, "b", 2, &twice), catalog.count()), (ids.clone(), 3));
    open(&mut catalog, "c", 3, &club());
    catalog.insert(&StoredGame::new(ids[0])).unwrap();
    let listing = catalog.list(&GameFilter::default(), ListStart::Page(0));
    assert_eq!(listing.files, [("b".into(), 2), ("c".into(), 5)]);
    assert!(
        listing.rows[0].caption.summary.starts_with("Ann v Bob")
            && listing.rows[6].key.id == ids[2]
    );
    let of_b = Selection::Matching(Box::new(GameFilter {
        scope: Scope::File("b".into()),
        ..GameFilter::default()
    }));
    assert!(catalog.select(&of_b).iter().map(|key| &key.id).eq(&ids[1..]));
}

#[test]
fn a_game_is_found_by_its_number_in_the_file() {
    let (mut catalog, record) = (Catalog::default(), records("K10").remove(0));
    let mut import = Import::new(&mut catalog, 1);
    for number in 1..=250 {
        if number % 50 == 0 {
            import.skip();
        } else {
            let stored = import.add(&catalog, &record);
            catalog.insert(&stored).unwrap();
        }
    }
    let opened = GameFilter { scope: Scope::Opened, ..GameFilter::default() };
    for (wanted, page, found) in
        [(102, 0, 102), (103, 1, 103), (150, 1, 151), (999, 2, 249), (0, 0, 1)]
    {
        let listing = catalog.list(&opened, ListStart::Game(wanted));
        assert_eq!((listing.page, listing.found), (page, Some(found)));
        assert!(listing.rows.iter().any(|row| row.number == found));
    }
    assert_eq!(catalog.list(&opened, ListStart::Page(usize::MAX)).rows.len(), 45);
}
