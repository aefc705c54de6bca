//! The learner as an opponent, and what its panel says of the person's game.

use parlour_app::{Control, Dialog, analysis::Event as Edit};
use parlour_engine::{game::Seat, pancet::Memory};

use super::page::{Browser, NEW_GAME, Page, RESIGN, open};

/// The move list, which has the learner's reasons.
fn reasons(page: &mut Page) -> String {
    let list = page.edit(Edit::Open).text("moves");
    page.edit(Edit::BackToGame);
    list
}

fn games(page: &Page) -> usize {
    page.memory().results().len()
}

/// Beats the learner, starting each game, until it resigns one.
fn until_it_resigns(page: &mut Page) {
    while page.play_with_help().round().record.resigned().is_none() {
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
    assert!(reasons(page.play_with_help()).contains("(guess)"));
    assert_eq!(page.text("latest-lesson"), "Lesson learnt: a move pruned.");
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
    let record = &page.press("Play it out").play_with_help().round().record;
    assert!(record.resigned().is_none() && record.tree.ply() > length);
    assert_eq!(games(&page), counted);
}

#[test]
fn with_resigning_off_it_plays_lost_positions_on() {
    let browser = Browser::default();
    until_it_resigns(&mut browser.visit("game=pancet&first=you"));
    let mut page = browser.visit("game=pancet&first=you&resign=off");
    assert!(page.play_with_help().round().record.resigned().is_none());
    assert!(reasons(&mut page).contains("(hopeless)"));
}

#[test]
fn games_against_perfect_or_between_two_people_teach_it_nothing() {
    for query in ["game=pancet&level=perfect", "game=pancet&players=2"] {
        let mut page = open(query);
        assert_eq!(*page.play_with_help().memory(), Memory::default());
        assert_eq!(page.text("latest-lesson"), "The learner sits this game out.");
    }
}

#[test]
fn its_reasons_for_a_finished_game_survive_a_reload() {
    let mut page = open("game=pancet");
    let before = reasons(page.play_with_help());
    assert!(before.contains("(guess)"));
    assert_eq!(reasons(page.reload()), before);
}

#[test]
fn played_from_the_analysis_board_as_red_it_is_the_learner_that_plays_and_learns() {
    let mut page = open("game=pancet&first=you");
    page.press("#study-button").press("Play from here as Red");
    assert_eq!(page.round().learner_seat(), Some(Seat::Green));
    assert!(page.search.is_none() && page.ring(), "the learner moves with no search");
    assert_eq!(page.tip(), format!("Pancet’s {} was a guess.", page.moves()));
    assert_eq!(page.text("stored"), "1");

    // Whoever starts can always win, so Perfect would never lose this game.
    page.play_with_help();
    assert!(page.status().starts_with("You win"), "{}", page.status());
    assert_eq!(page.text("totals"), "It has won 0 and lost 1.");
    assert_eq!(page.text("latest-lesson"), "Lesson learnt: a move pruned.");
    assert_eq!((page.memory().pruned(), page.tally("learner", true).won), (1, 1));
}

#[test]
fn forgetting_after_a_game_leaves_no_tree_and_no_walk_back() {
    let mut page = open("game=pancet");
    page.play_with_help().large_tree().press("Forget").press("Keep them");
    assert_eq!((page.text("pruned"), page.view().dialog), ("1".into(), Some(Dialog::EnlargedTree)));
    page.large_tree().press("Forget").press("Forget everything");
    assert_eq!(page.note().unwrap(), "Pancet has forgotten everything.");
    assert_eq!(page.text("memory-note"), "Pancet has forgotten everything.");
    assert!(page.text("learner").contains("It knows nothing yet") && !page.offers("Walk back"));
}

#[test]
fn once_it_has_forgotten_it_no_longer_knows_that_it_is_lost() {
    let mut page = open("game=pancet&first=you");
    until_it_resigns(&mut page);
    until_it_resigns(page.send(NEW_GAME));
    assert_eq!(page.text("latest-lesson"), "It knows that it is lost here.");
    page.large_tree().press("Forget").press("Forget everything");
    assert_eq!(page.text("latest-lesson"), "Beat it, and it will learn.");
}

#[test]
fn its_panel_says_why_a_game_that_you_resign_is_not_in_its_totals() {
    let mut page = open("game=pancet");
    page.play("D").send(RESIGN);
    assert_eq!(page.text("latest-lesson"), "It does not count a game you resign.");
    assert_eq!(page.text("totals"), "");
}

#[test]
fn after_a_loss_its_panel_walks_back_and_keeps_its_last_word_through_the_next_game() {
    let mut page = open("game=pancet&first=you&resign=off");
    page.play_with_help();
    assert_eq!(
        page.text("tree-words"),
        "Pancet has no stones, and loses. Now it walks back along the game."
    );
    let last = page.control(Control::Stay).wait().text("tree-words");
    assert!(last.contains("It prunes"), "{last}");
    assert_eq!(page.send(NEW_GAME).text("tree-words"), format!("Last game: {last}"));
    page.press("Walk back").press("To the end");
    assert!(page.text("lesson").contains(&last));
    assert_eq!(page.press("Play Pancet").moves(), "");
}
