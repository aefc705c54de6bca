//! The explorer, on games small enough to count by hand.

use super::*;

fn moves(catalog: &Catalog, text: &str) -> Vec<(String, usize, [usize; 2])> {
    let found = catalog.explore(&reaching(line(text))).moves.into_iter();
    found.map(|played| (played.notation, played.outcomes.games, played.outcomes.wins)).collect()
}

#[test]
fn mirrored_and_turned_games_are_one_opening() {
    let catalog = catalog_of(&records(
        "K10 L9 N10 1-0\nK10 J11 K13 0-1\nK10 J9 G10 1-0\nK10 K11 ?\nL11 M10 1-0",
    ));
    assert_eq!(moves(&catalog, "K10"), [("L9".into(), 3, [2, 1]), ("L10".into(), 1, [0, 0])]);
    // The move is shown as it would be played on the board in view.
    assert_eq!(moves(&catalog, "K10 L11"), [("N10".into(), 3, [2, 1])]);
    assert_eq!(catalog.explore(&reaching(line("K10 K9"))).outcomes.games, 1);
}

#[test]
fn another_order_of_moves_is_the_same_position_but_another_count_of_captures_is_not() {
    let catalog = catalog_of(&records(
        "K10 A1 N10 B5 O3 C9 1-0\nK10 B5 N10 A1 O3 C9 0-1\nK10 L10 T1 M10 N10 A1 ?",
    ));
    assert_eq!(moves(&catalog, "K10 A1 O3 B5 N10"), [("C9".into(), 2, [1, 1])]);
    assert_eq!(moves(&catalog, "K10 M10 T1 L10 N10"), [("A1".into(), 1, [0, 0])]);
    assert_eq!(catalog.explore(&reaching(line("K10 A1 T1 A2 N10"))).outcomes.games, 0);
}

#[test]
fn a_move_that_tournament_rules_bar_is_shown_and_cannot_be_played() {
    let catalog = catalog_of(&records("K10 L9 L10 ?\nK10 L9 N10 ?"));
    let found = catalog.explore(&reaching(line("[Rated \"Y\"] K10 L9"))).moves;
    let found: Vec<_> = found.iter().map(|played| (&*played.notation, played.is_legal)).collect();
    assert_eq!(found, [("N10", true), ("L10", false)]);
}

#[test]
fn the_best_rated_games_are_named_and_open_at_the_position() {
    let game = |rating| {
        format!("[Player 1 Name \"p{rating}\"][Player 1 Rating \"{rating}\"] K10 J9 G10 ?\n")
    };
    let catalog = catalog_of(&records(&[3, 9, 1, 7, 5, 8, 2].map(game).concat()));
    let examples = catalog.explore(&reaching(line("K10 L9"))).examples;
    assert_eq!(
        examples.iter().map(|game| &game.title[..2]).collect::<Vec<_>>(),
        ["p9", "p8", "p7", "p5", "p3"]
    );
    assert_eq!(catalog.ply_of(examples[0].key, &line("K10 L9")), Some(2));
}

#[test]
fn it_can_be_limited_to_a_player_a_side_or_a_rating_and_points_to_the_usual_rules() {
    let game = |names: [&str; 2], rating: u32, reply: &str| {
        format!(
            "[Player 1 Name \"{}\"]\n[Player 2 Name \"{}\"]\n[Player 1 Rating \"{rating}\"]\n[Player 2 Rating \"{rating}\"]\n\n1. K10 {reply} 1-0\n\n",
            names[0], names[1]
        )
    };
    let games = [
        game(["Ann", "Bob"], 1200, "L9"),
        game(["Bob", "Ann"], 1600, "L10"),
        game(["Cy", "Bob"], 2000, "M10"),
    ];
    let catalog = catalog_of(&records(&games.concat()));
    let count = |limits: GameFilter| {
        catalog.explore(&GameFilter { reached: Some(line("K10")), ..limits }).outcomes.games
    };
    let named =
        |name: &str, side| GameFilter { player: name.into(), side, ..GameFilter::default() };
    assert_eq!(
        [named("", None), named("ann", None), named("bob", Some(Player::First))].map(count),
        [3, 2, 1]
    );
    assert_eq!(count(GameFilter { rating: [Some(1500), None], ..GameFilter::default() }), 2);
    let (setup, games) = catalog.explore(&reaching(line("L11"))).elsewhere.unwrap();
    assert_eq!((setup.options.get("size"), games), (Some("19"), 3));
    assert_eq!(catalog.explore(&reaching(line("K10 A1"))).elsewhere, None);
    assert_eq!(
        catalog.losses(Game::Pentet, "bob").iter().map(|it| it.loser).collect::<Vec<_>>(),
        [Player::Second; 2]
    );
}

#[test]
fn a_set_up_position_is_the_position_that_a_game_reached_and_not_the_usual_start() {
    let set_up = "[StartPosition \"K10-J11\"] A1 0-1\n[StartPosition \"K10-A2\"] A1 0-1";
    let catalog = catalog_of(&records(&format!("K10 L9 N10 1-0\n{set_up}")));
    assert_eq!(catalog.explore(&reaching(line("K10 L9"))).outcomes.wins, [1, 1]);
    assert_eq!(catalog.explore(&reaching(line("[StartPosition \"K10-L11\"]"))).outcomes.games, 2);
    assert_eq!(catalog.explore(&reaching(line("K10"))).outcomes.games, 1);
}
