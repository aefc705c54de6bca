use parlour_app::{Control, Event, study::Event as Study};
use parlour_engine::{game::Seat, pancet::Memory};

use super::page::{Browser, NEW_GAME, Page, open};

/// The move list, with the learner's reasons.
fn reasons(page: &mut Page) -> String {
    let rows = page.study(Study::Show(true)).view().study.unwrap().rows;
    let moves: Vec<_> = rows.into_iter().flat_map(|row| row.moves).collect();
    format!("{moves:?}")
}

fn games(page: &Page) -> usize {
    page.memory().results().len()
}

/// Beats the learner, starting each game, until it resigns one.
fn until_it_resigns(page: &mut Page) {
    while page.play_with_help().round().record.resigned_here().is_none() {
        assert!(games(page) < 50);
        page.send(NEW_GAME);
    }
}

#[test]
fn you_start_the_very_first_game_and_the_loser_starts_the_next() {
    let mut page = open("game=pancet");
    assert_eq!(page.round().record.turn(), Some(Seat::Green));
    assert!(page.play_with_help().status().starts_with("You win"));
    assert_eq!(page.send(NEW_GAME).round().record.turn(), Some(Seat::Red));
    assert_eq!(page.send(NEW_GAME).round().record.turn(), Some(Seat::Red));
}

#[test]
fn a_finished_game_still_shows_its_guesses_and_what_it_taught() {
    let mut page = open("game=pancet");
    page.play_with_help();
    assert!(reasons(&mut page).contains("(guess)"));
    assert_eq!(page.view().learner.unwrap().lesson, "Lesson learnt: a move pruned.");
}

#[test]
fn abandoned_and_undone_games_teach_nothing() {
    let mut page = open("game=pancet");
    page.play("D").control(Control::Undo).play("C").send(NEW_GAME);
    assert_eq!(*page.memory(), Memory::default());
}

#[test]
fn a_game_that_ends_again_after_an_undo_is_one_result() {
    let mut page = open("game=pancet");
    page.play_with_help().seek(0).play_carelessly();
    assert_eq!(games(&page), 1);
}

#[test]
fn it_resigns_and_can_be_asked_to_play_the_game_out() {
    let mut page = open("game=pancet&first=you");
    until_it_resigns(&mut page);
    let (counted, length) = (games(&page), page.round().record.tree.ply());
    assert_eq!(page.status(), "You win by resignation");
    page.press("Play it out").play_with_help();
    assert!(page.round().record.resigned_here().is_none() && page.round().record.tree.ply() > length);
    assert_eq!(games(&page), counted);
}

#[test]
fn with_resigning_off_it_plays_lost_positions_on() {
    let browser = Browser::default();
    until_it_resigns(&mut browser.visit("game=pancet&first=you"));
    let mut page = browser.visit("game=pancet&first=you&resign=off");
    page.play_with_help();
    assert!(page.round().record.resigned_here().is_none());
    assert!(reasons(&mut page).contains("(hopeless)"));
}

#[test]
fn games_against_perfect_or_between_two_people_teach_it_nothing() {
    for query in ["game=pancet&level=perfect", "game=pancet&players=2"] {
        assert_eq!(*open(query).play_with_help().memory(), Memory::default());
    }
}

#[test]
fn training_plays_the_games_asked_for_and_leaves_the_board_alone() {
    let mut page = open("game=pancet");
    let moves = page.play("D").moves();
    page.send(Event::Teach(Teach::Train(Sparring::Random, 10))).wait();
    assert_eq!(
        (games(&page), page.moves(), page.view().learner.unwrap().is_training),
        (10, moves, false)
    );
}

#[test]
fn its_reasons_for_a_finished_game_survive_a_reload() {
    let mut page = open("game=pancet");
    let before = reasons(page.play_with_help());
    assert_eq!(reasons(page.reload()), before);
}

#[test]
fn forgetting_after_a_game_leaves_a_counter_of_nought_and_no_tree() {
    let mut page = open("game=pancet");
    let view = page.play_with_help().send(Event::Teach(Teach::Forget)).view().learner.unwrap();
    assert_eq!((view.learning, view.traced.1.len()), (Learning::default(), 0));
}

fn trained() -> Memory {
    open("game=pancet")
        .send(Event::Teach(Teach::Train(Sparring::Random, 20)))
        .wait()
        .memory()
        .clone()
}

#[test]
fn an_import_asks_first_and_training_goes_on() {
    let (trained, mut page) = (trained(), open("game=pancet"));
    let import = Event::Teach(Teach::Import(trained.write()));
    assert!(page.send(import.clone()).view().learner.unwrap().asks_to_import);
    assert_eq!(games(page.send(Event::Teach(Teach::ConfirmImport(false)))), 0);
    page.send(import.clone()).send(Event::Teach(Teach::ConfirmImport(true)));
    assert_eq!((page.memory().pruned(), games(&page)), (trained.pruned(), 20));
    page.send(Event::Teach(Teach::Train(Sparring::Random, 5)));
    assert_eq!(games(page.send(import).send(Event::Teach(Teach::ConfirmImport(true))).wait()), 24);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (file, mut page) = (trained().write(), open("game=pancet"));
    let before = page.play_with_help().memory().clone();
    for (bad, cause) in [
        ("", "it is damaged"),
        (&file[..100], "it is damaged"),
        ("{}", "it is not a Pancet memory"),
        ("[1, 2]", "it is not a Pancet memory"),
        (r#"{"format": 3, "name": "x"}"#, "it is not a Pancet memory"),
        (&file.replace("\"version\":1", "\"version\":9"), "it comes from a newer Parlour"),
    ] {
        let note = page.send(Event::Teach(Teach::Import(bad.into()))).note().unwrap();
        assert!(note.starts_with(&format!("That file was not imported: {cause}")), "{note}");
        assert_eq!(*page.send(Event::Teach(Teach::ConfirmImport(true))).memory(), before);
    }
}
