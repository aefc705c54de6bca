//! Pancet's panel: its training, its demonstrations, and its memory as a file.

use parlour_app::{
    Control, Destination, Effect, Event, Mode,
    library::{self, TextFor},
    training::{self, Programme},
    worker::File,
};
use parlour_engine::pancet::Memory;

use super::page::{NEW_GAME, Page, RESIGN, open};

impl Page {
    /// Opens the tree at full size, as How machines play does.
    pub fn large_tree(&mut self) -> &mut Self {
        self.press("#learn-button").press("Learning from losses")
    }
}

fn games(page: &Page) -> usize {
    page.memory().results().len()
}

/// What the library says once it has read a picked file.
fn read(text: &str) -> Event {
    Event::Library(library::Event::TextRead(TextFor::Memory, "memory.json".into(), Ok(text.into())))
}

/// The file of a memory that has trained for ten games.
fn exported() -> String {
    match open("game=pancet").large_tree().press("Train").wait().press("Export").log.pop() {
        Some(Effect::Save(name, text)) if name == "pancet-memory.json" => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_panel_and_its_tree_show_only_in_a_whole_page_of_pancet() {
    for (query, is_shown) in
        [("game=pancet", true), ("game=pounce", false), ("game=pancet&frame=board", false)]
    {
        let mut page = open(query);
        page.play_with_help();
        assert_eq!(page.find("learner").is_some(), is_shown, "{query}");
        assert_eq!(page.view().trees.len(), usize::from(is_shown), "{query}");
    }
}

#[test]
fn the_tree_is_laid_out_again_only_when_the_memory_or_the_game_changes() {
    let mut page = open("game=pancet");
    let first = page.play_with_help().send(NEW_GAME).wait().view().trees;
    assert!(page.send(Event::Dismiss).fill("training-games", "50").view().trees == first);
    assert!(page.play(&page.first_legal_move()).view().trees != first);
    let panes: Vec<_> = page.press("Enlarge").view().trees.iter().map(|tree| tree.pane).collect();
    assert_eq!(panes, ["tree", "large-tree"]);
}

#[test]
fn training_plays_the_games_asked_for_and_leaves_the_board_alone() {
    let mut page = open("game=pancet");
    let moves = page.play("D").moves();
    page.large_tree().fill("training-games", "50").press("Train");
    assert_eq!([page.status(), page.tip()], ["Pancet is training…", "Training games left: 49"]);
    assert_eq!((page.view().mode, page.moves()), (Mode::Play, moves.clone()));
    page.send(Event::Move(page.first_legal_move()));
    assert_eq!(page.note().unwrap(), "Pancet is training. Stop it to play.");
    assert_eq!((games(page.wait()), page.moves(), page.text("train")), (50, moves, "Train".into()));
}

#[test]
fn training_ends_on_stop_and_on_a_request_about_the_game_which_is_then_carried_out() {
    let training = || {
        let mut page = open("game=pancet");
        page.play("D").large_tree().press("Train").ring();
        page
    };
    assert_eq!(games(training().press("Stop").wait()), 2);
    let mut undone = training();
    assert_eq!((games(undone.control(Control::Undo).wait()), undone.moves()), (2, String::new()));
    let mut resigned = training();
    assert_eq!(games(resigned.send(RESIGN).wait()), 2);
    assert!(resigned.round().record.resigned().is_some());
    let mut studied = training();
    assert_eq!(games(studied.press("#study-button").wait()), 2);
    assert!(studied.find("study").is_some());
}

#[test]
fn only_a_training_game_that_is_watched_to_its_end_counts_and_only_once() {
    let mut page = open("game=pancet");
    let own = page.play("D").moves();
    assert!(
        page.large_tree()
            .press("Step by step")
            .press("Next")
            .text("lesson")
            .contains("The trainer sows")
    );
    assert_eq!((page.moves().len(), games(&page)), (1, 0));
    for name in ["To the end", "Back", "To the end", "Next game", "Next", "Back to my game"] {
        page.press(name);
    }
    let trained = page.memory().totals().trained;
    assert_eq!((games(&page), trained.won + trained.lost, page.moves()), (1, 1, own));
}

#[test]
fn the_four_games_play_by_themselves_tick_their_lesson_and_leave_your_pancet_alone() {
    let mut page = open("game=pounce");
    page.send(Event::Open(Destination::Training(Programme::FourGames)));
    assert_eq!(page.view().link, "game=pancet&mode=lesson&lesson=four-games");
    for game in 1..=3 {
        assert_eq!(page.status(), format!("Game {game} of 4"));
        assert!(page.press("Play").wait().text("lesson").contains("It prunes A, and will play B"));
        page.press("Next game");
    }
    assert!(!page.profile().lessons.has("four-games"));
    assert!(page.press("To the end").text("lesson").contains("Pancet wins"));
    assert!(page.profile().lessons.has("four-games"));
    assert_eq!(*page.press("Play Pancet").memory(), Memory::default());
}

#[test]
fn an_import_asks_first_and_ends_any_training() {
    let (file, mut page) = (exported(), open("game=pancet"));
    assert_eq!(games(page.send(read(&file)).press("Keep this one")), 0);
    page.press("Train").send(read(&file)).press("Replace it");
    assert_eq!(page.note().unwrap(), "Pancet's memory was replaced with the file's.");
    assert_eq!(page.wait().memory().results(), Memory::read(&file).unwrap().results());
    assert_eq!(games(&page), 10);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let (file, mut page) = (exported(), open("game=pancet"));
    let before = page.play_with_help().memory().clone();
    let large = File { name: "large".into(), size: 300_000, handle: 0 };
    for (bad, cause) in [
        (read(""), "it is not a memory"),
        (read("\u{89}PNG\r\n"), "it is not a memory"),
        (read(&file[..100]), "it is damaged"),
        (read("{}"), "it is not a Pancet memory"),
        (read("[1, 2]"), "it is not a memory"),
        (read(r#"{"format": 3, "name": "x"}"#), "it is not a Pancet memory"),
        (read(&file.replace("\"version\":2", "\"version\":9")), "it comes from a newer Parlour"),
        (Event::Training(training::Event::Picked(vec![large])), "it is too large"),
    ] {
        let note = page.send(bad).note().unwrap();
        assert!(note.starts_with(&format!("That file was not imported: {cause}")), "{note}");
        assert_eq!(*page.send(Event::Training(training::Event::Confirm)).memory(), before);
    }
}

#[test]
fn the_tools_appear_once_there_is_something_to_show() {
    let mut page = open("game=pancet");
    let offered = |page: &Page| ["Enlarge", "Train", "Forget"].map(|name| page.offers(name));
    assert_eq!((offered(&page), page.view().trees.len()), ([false; 3], 0));
    assert_eq!(offered(page.play("D")), [true, false, false]);
    assert_eq!(offered(page.play_with_help()), [true, true, false]);
    assert_eq!(offered(page.press("Enlarge")), [true; 3]);
}
