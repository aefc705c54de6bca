use parlour_app::{
    Control, Effect, Event,
    store::Tally,
    study::Event as Study,
    worker::{News, Request},
};
use parlour_engine::{
    game::{Game, Seat},
    pounce::levels,
    search,
};

use super::page::{NEW_GAME, Page, REMATCH, RESIGN, REVIEW, SEARCHER, open};

fn starter(page: &Page) -> Seat {
    page.round().record.setup().starter
}

#[test]
fn the_first_screen_is_a_game_of_pounce_waiting_for_you() {
    let page = open("");
    assert_eq!(
        (page.game(), page.status().as_str(), page.round().record.tree.ply()),
        (Game::Pounce, "Your turn", 0)
    );
    assert_eq!((&page.search, page.timers.len()), (&None, 0));
}

#[test]
fn an_illegal_move_costs_neither_the_turn_nor_the_game() {
    let mut page = open("moves=a1,b3");
    page.send(Event::Move("c2".into()));
    assert!(page.note().is_some_and(|note| note.contains("c2")), "{:?}", page.note());
    assert_eq!((page.moves().as_str(), page.status().as_str()), ("a1 b3", "Your turn"));
}

#[test]
fn you_cannot_move_for_the_computer() {
    let mut page = open("first=computer");
    page.send(Event::Move("c3".into()));
    assert_eq!(page.note().as_deref(), Some("Wait a moment: it is the computer's turn."));
    assert_eq!(page.moves(), "");
    assert_eq!((page.wait().status().as_str(), page.note()), ("Your turn", None));
}

#[test]
fn options_wait_for_new_game_and_the_automatic_game_ignores_them() {
    let mut page = open("moves=a1,a2");
    page.choose("level", "hard").choose("first", "computer").play("a2");
    assert_eq!((page.status().as_str(), page.countdown()), ("You win by a pounce", Some(6)));
    while page.countdown().is_some() {
        assert!(page.ring());
    }
    assert_eq!((page.moves().as_str(), starter(&page)), ("", Seat::Green));
    assert_eq!(
        (page.round().record.options().level(), page.round().pending.level()),
        (levels::EASY, levels::HARD)
    );
    page.send(NEW_GAME);
    assert_eq!((page.round().record.options().level(), starter(&page)), (levels::HARD, Seat::Red));
}

#[test]
fn the_countdown_can_be_stopped() {
    let mut page = open("moves=a1,a2");
    page.play("a2").control(Control::Stay).wait();
    assert_eq!((page.moves().as_str(), page.countdown()), ("a1 a2 a2", None));
}

#[test]
fn alternating_starts_with_the_computer() {
    let mut page = open("");
    page.choose("first", "alternate");
    let starters = [(); 4].map(|()| starter(page.send(NEW_GAME)));
    assert_eq!(starters, [Seat::Red, Seat::Green, Seat::Red, Seat::Green]);
}

#[test]
fn new_game_stops_the_search_and_its_late_reply_is_dropped() {
    let mut page = open("");
    page.send(Event::Move("c3".into()));
    let late = page.work().unwrap();
    page.send(NEW_GAME);
    assert!(page.log.contains(&Effect::Ask(SEARCHER, Request::Search(search::Request::Cancel))));
    page.send(Event::Move("a1".into())).ring();
    page.hear(late);
    assert_eq!(page.moves(), "a1");
    assert_eq!(page.wait().round().record.tree.ply(), 2);
}

#[test]
fn a_job_that_dies_with_its_worker_is_given_to_the_next() {
    let mut page = open("first=computer");
    page.search = None;
    page.send(Event::Worker(SEARCHER, News::Restarted)).wait();
    assert_eq!(page.round().record.tree.ply(), 1);
}

#[test]
fn the_centre_stone_is_placed_for_whoever_starts() {
    let mut page = open("game=pentet");
    assert_eq!(
        (page.moves().as_str(), page.node("turn").attribute("data-thinking").is_some()),
        ("L11", true)
    );
    page.choose("first", "computer").choose("size", "19").send(NEW_GAME);
    assert_eq!((page.moves().as_str(), page.status().as_str()), ("K10", "Your turn"));
}

#[test]
fn a_seed_gives_the_same_game_again() {
    let game = |seed| open(&format!("level=medium&seed={seed}")).play_carelessly().moves();
    assert_eq!(game(1), game(1));
    assert!((2..8).any(|seed| game(seed) != game(1)));
}

#[test]
fn a_game_is_counted_once_however_often_it_is_undone() {
    let mut page = open("level=perfect");
    page.play_carelessly()
        .control(Control::Undo)
        .control(Control::Redo)
        .control(Control::Undo)
        .play_carelessly();
    assert_eq!(page.tally("perfect", false), Tally { lost: 1, ..Tally::default() });
    assert_eq!(page.tally("perfect", true), Tally::default());
}

#[test]
fn a_game_with_any_help_is_counted_apart() {
    for help in [
        Event::Control(Control::Hint),
        Event::Study(Study::Analyse(true)),
        REVIEW,
        Event::Control(Control::Undo),
    ] {
        let mut page = open("level=perfect&moves=");
        page.play("a1")
            .send(help.clone())
            .edit(parlour_app::analysis::Event::BackToGame)
            .play_carelessly();
        assert_eq!(page.tally("perfect", true).lost, 1, "{help:?}");
        assert_eq!(page.tally("perfect", false).lost, 0, "{help:?}");
    }
}

#[test]
fn two_players_make_every_move_and_are_not_scored() {
    let mut page = open("players=2");
    assert_eq!(page.play("a1").status(), "Red’s turn");
    assert_eq!(page.play("b3 b1 b1").status(), "Red wins by a pounce");
    assert_eq!(page.profile().results.of("pounce").count(), 0);
}

#[test]
fn the_computer_can_be_asked_to_move_for_either_side() {
    let mut page = open("players=2&level=perfect");
    assert_eq!(page.control(Control::AskComputer).wait().status(), "Red’s turn");
    assert_eq!(page.control(Control::AskComputer).wait().status(), "Green’s turn");
    assert!(page.play_with_help().status().starts_with("Green wins"));
}

#[test]
fn resigning_is_a_loss_and_needs_a_game_to_give_up() {
    let mut page = open("");
    assert!(!page.offers("#give-up"));
    assert_eq!(page.send(RESIGN).status(), "Your turn");
    page.send(Event::Move("c3".into())).send(RESIGN).wait();
    assert_eq!(
        (page.status().as_str(), page.moves().as_str()),
        ("Computer wins by resignation", "c3")
    );
    assert_eq!((page.tally("easy", false).lost, page.countdown()), (1, Some(6)));
    assert_eq!(open("players=2").play("c3").send(RESIGN).status(), "Green wins by resignation");
}

#[test]
fn the_countdown_goes_on_after_a_reload_unless_it_was_stopped() {
    let mut page = open("moves=a1,a2");
    assert_eq!(page.play("a2").reload().countdown(), Some(6));
    assert_eq!(page.control(Control::Stay).reload().countdown(), None);
}

#[test]
fn the_last_game_is_one_press_away_and_costs_no_move_of_the_next() {
    let mut page = open("moves=a1,a2");
    assert!(!page.offers("Last game"));
    let next = page.play("a2").send(REMATCH).play("c3").moves();
    assert!(page.offers("Last game"));
    assert_eq!((page.press("Last game").moves().as_str(), page.countdown()), ("a1 a2 a2", None));
    assert_eq!(page.open_game(0).moves(), next);
}

#[test]
fn a_hint_that_no_worker_can_give_ends_in_a_notice_which_goes_once_one_works() {
    let mut page = open("");
    page.control(Control::Hint).send(Event::Worker(SEARCHER, News::Failed));
    assert!(page.offers("#retry"));
    assert_eq!(page.tip(), "Place your piece on any free square.");
    page.log.clear();
    assert!(page.control(Control::Hint).log.contains(&Effect::Start(SEARCHER)));
    page.send(Event::Worker(SEARCHER, News::Ready)).wait();
    assert!(page.notices().is_empty() && page.tip().starts_with("Hint: "));
}

#[test]
fn a_computer_that_cannot_move_can_be_tried_again_even_after_its_notice_is_dismissed() {
    let mut page = open("first=computer");
    page.send(Event::Worker(SEARCHER, News::Failed)).send(Event::Dismiss).search = None;
    assert_eq!(
        (page.status().as_str(), page.offers("Try again")),
        ("The computer cannot move", true)
    );
    assert_eq!(page.send(Event::Retry).wait().status(), "Your turn");
}

#[test]
fn the_browser_is_asked_to_keep_storage_once_a_game_has_ended() {
    let asked = |page: &Page| page.log.iter().filter(|effect| **effect == Effect::Persist).count();
    let mut page = open("");
    assert_eq!(asked(page.play("c3")), 0);
    assert_eq!(asked(page.play_carelessly().send(NEW_GAME).play_carelessly()), 1);
}
