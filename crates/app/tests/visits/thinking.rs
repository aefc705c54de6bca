//! How it thinks.

use parlour_app::{Event, Mode, view::Handler};
use parlour_engine::game::Game;

use super::page::{NEW_GAME, Page, open, show};

const GAME: &str = "game=pounce&first=you&level=medium&seed=1";

/// What a finger's tap on the branch at `index` sends.
fn tap(page: &Page, index: usize) -> Event {
    let touch = |handler| if let Handler::Touch(event) = handler { Some(event) } else { None };
    page.node(&format!("branch-{index}")).handlers.into_iter().find_map(touch).unwrap()
}

#[test]
fn it_is_offered_only_once_the_computer_has_moved_in_this_game() {
    let mut page = open(GAME);
    assert!(!page.press("#study-button").offers("How it thinks"));
    page.press("Back to the game").play("a1").send(show(Game::Pentet));
    assert!(!page.press("#study-button").offers("How it thinks"));
}

#[test]
fn it_shows_the_move_played_and_its_replies_and_marks_the_game_as_helped() {
    let mut page = open(GAME);
    let own = page.play("a1").moves();
    let chosen = own.split_once(' ').unwrap().1;
    let panel = page.press("#study-button").press("How it thinks").text("lesson");
    assert!(
        panel.contains("It looked 3 moves ahead") && panel.contains(&format!("chose {chosen}"))
    );
    assert_eq!((page.moves(), &*page.view().scene.overlay.line[0]), ("a1".into(), chosen));
    assert_eq!(page.press("#branch-0").text("branches-title"), format!("Your replies to {chosen}"));
    assert_eq!(page.press("Start").text("branches-title"), "Its moves");
    assert_eq!(page.press("Back to my game").moves(), own);
    assert!(page.round().progress.helped);
}

#[test]
fn a_fingers_first_tap_points_at_a_move_and_its_second_opens_the_replies() {
    let mut page = open(GAME);
    page.play("a1").press("#study-button").press("How it thinks");
    let pointed = page.send(tap(&page, 1)).view().scene.overlay.line.swap_remove(0);
    assert!(page.text("branch-1").starts_with(&pointed));
    assert_eq!(page.text("branches-title"), "Its moves");
    page.send(tap(&page, 1));
    assert_eq!(page.text("branches-title"), format!("Your replies to {pointed}"));
}

#[test]
fn to_look_at_the_last_games_search_is_no_help_in_a_new_one() {
    let mut page = open(GAME);
    page.play("a1").send(NEW_GAME).press("#study-button").press("How it thinks");
    assert_eq!(page.view().mode, Mode::Exercise);
    assert!(!page.press("Back to my game").round().progress.helped);
}
