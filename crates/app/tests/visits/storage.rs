use parlour_app::{
    Control, Event,
    settings::{Settings, Theme, Voice},
    store::{Fault, Tally},
};
use parlour_engine::game::{Game, Seat};
use serde_json::Value;

use super::page::{Browser, NEW_GAME, Page, show};

/// All that a player has but their games in progress.
fn belongings(page: &Page) -> Value {
    let mut items = page.profile().backup()["data"].take();
    items.as_object_mut().unwrap().retain(|key, _| !key.starts_with("parlour.board."));
    items
}

#[test]
fn options_score_and_every_game_survive_a_closed_app() {
    let browser = Browser::default();
    let mut page = browser.visit("");
    page.play_carelessly().send(NEW_GAME).play("c3").choose("side", "o");
    let pounce = page.moves();
    page.send(show(Game::Pentet)).wait().play("A1").control(Control::Undo);
    let mut later = browser.visit("");
    assert_eq!((later.told.clone(), belongings(&later)), (page.told.clone(), belongings(&page)));
    assert_eq!(later.control(Control::Redo).round().record.tree.ply(), 4);
    let round = later.send(show(Game::Pounce)).round();
    assert_eq!(
        (round.pending.get("side"), round.record.options().get("side")),
        (Some("o"), Some("x"))
    );
    assert_eq!(later.moves(), pounce);
}

fn first_release() -> Browser {
    let browser = Browser::default();
    browser.put("parlour.settings", include_str!("../fixtures/settings-v1.json"));
    browser.put("parlour.score", include_str!("../fixtures/score-v1.json"));
    browser.put("parlour.pentet", include_str!("../fixtures/sitting-v1.json"));
    browser
}

fn assert_is_the_first_releases(page: &mut Page) {
    let settings = Settings {
        is_monochrome: false,
        name: String::new(),
        sound: false,
        remarks: false,
        theme: Some(Theme::Dark),
        seconds: 3,
        voice: Voice::Parlour,
        numbered: [].into(),
    };
    assert_eq!(page.profile().settings.settings(), settings);
    assert_eq!(page.tally("smart", true), Tally { won: 3, lost: 2, drawn: 1 });
    assert_eq!(
        page.view().link,
        "game=pentet&first=you&side=o&level=smart&size=19&tournament=off&moves=K10,K9"
    );
    let round = page.round();
    assert_eq!(
        (round.pending.level().id, round.record.tree.length(), round.seed),
        ("master", 4, u64::MAX)
    );
    assert_eq!(round.record.headers, [("Player 1 Name".into(), "Zoë".into())]);
    assert_eq!(page.open_game(1).moves(), "L11 M12 O11");
}

#[test]
fn what_version_1_stored_opens_whole_and_again_once_it_is_migrated() {
    let browser = first_release();
    assert_eq!(browser.visit("").notices(), [""; 0]);
    assert_eq!(browser.item("parlour.pentet"), None);
    assert_is_the_first_releases(&mut browser.visit(""));
}

#[test]
fn a_migration_that_finds_no_room_loses_nothing() {
    let browser = first_release();
    browser.fail(Some(Fault::Full));
    assert_is_the_first_releases(&mut browser.visit(""));
    browser.fail(None);
    assert_is_the_first_releases(&mut browser.visit(""));
}

#[test]
fn what_the_second_release_stored_opens_whole() {
    let browser = Browser::default();
    browser.put("parlour.settings", include_str!("../fixtures/settings-v2.json"));
    browser.put("parlour.score", include_str!("../fixtures/score-v2.json"));
    browser.put("parlour.game.pancet.1f", include_str!("../fixtures/game-v1.json"));
    let mut page = browser.visit("");
    assert_eq!(
        (page.notices().len(), page.game(), page.profile().settings.settings().seconds),
        (0, Game::Pancet, 10)
    );
    assert_eq!(page.tally("learner", false), Tally { won: 3, lost: 1, drawn: 0 });
    assert_eq!(
        (
            page.moves().as_str(),
            page.round().record.termination_here().and(page.round().record.resigned())
        ),
        ("D B C", Some(Seat::Red))
    );
    let tree = &page.round().record.tree;
    assert_eq!(tree.node(tree.find(&["C".into()]).unwrap()).comment, "Loses, <b>slowly</b>");
    assert!(page.press("#study-button").text("moves").contains("B (guess)"));
}

#[test]
fn storage_that_is_denied_or_full_gets_one_note_and_play_goes_on() {
    for (fault, cause) in [(Fault::Denied, "denied"), (Fault::Full, "full")] {
        let browser = Browser::default();
        browser.fail(Some(fault));
        let mut page = browser.visit("game=pancet");
        let moves = page.play_with_help().moves();
        assert!(
            matches!(&page.notices()[..], [note] if note.contains(cause)),
            "{:?}",
            page.notices()
        );
        assert!(!page.view().is_stored && page.memory().pruned() > 0);
        assert_eq!(page.send(show(Game::Pounce)).send(show(Game::Pancet)).moves(), moves);
        assert_eq!(page.send(Event::Dismiss).send(NEW_GAME).notices(), [""; 0]);
    }
}

#[test]
fn all_that_was_missed_is_stored_once_there_is_room_again() {
    let browser = Browser::default();
    browser.fail(Some(Fault::Full));
    let mut page = browser.visit("game=pancet");
    let moves = page.play_with_help().moves();
    page.send(show(Game::Pounce));
    browser.fail(None);
    assert!(page.play("c3").view().is_stored);
    let mut later = browser.visit("");
    assert_eq!(belongings(&later), belongings(&page));
    assert_eq!(later.send(show(Game::Pancet)).moves(), moves);
}

fn play_two_games(page: &mut Page) -> &mut Page {
    page.play_with_help().send(show(Game::Pounce)).play("c3")
}

#[test]
fn damaged_or_newer_data_is_never_overwritten_and_the_player_is_told_once() {
    let good = Browser::default();
    let game = play_two_games(&mut good.visit("game=pancet")).board_key().unwrap();
    good.put("parlour.pentet", include_str!("../fixtures/sitting-v1.json"));
    for key in ["parlour.visits", "parlour.score", "parlour.pancet-memory", "parlour.pentet", &game]
    {
        let text = good.item(key).unwrap();
        let newer = text.replace("\"version\":", "\"version\":9").replace("9 1", "9");
        for (bad, cause) in
            [(&text[..text.len() / 2], "damaged"), ("", "damaged"), (&newer, "newer")]
        {
            let browser = Browser::with_entropy(50);
            browser.put(key, bad);
            let mut page = browser.visit("game=pancet");
            let notices = play_two_games(&mut page).notices();
            assert!(matches!(&notices[..], [note] if note.contains(cause)), "{key}: {notices:?}");
            assert_eq!(browser.item(key).as_deref(), Some(bad));
            let later = browser.visit("");
            assert_eq!((later.moves(), belongings(&later)), (page.moves(), belongings(&page)));
            assert_eq!(later.notices(), [""; 0]);
        }
    }
}

#[test]
fn a_saved_game_with_an_impossible_move_option_or_branch_counts_as_damaged() {
    let good = Browser::default();
    let key = good.visit("").play("c3").board_key().unwrap();
    let text = good.item(&key).unwrap();
    for (sound, broken) in [
        ("\"c3 ", "\"z9 "),
        ("\"easy\"", "\"master\""),
        ("\"side\":\"x\"", "\"side\":\"y\""),
        ("\"branches\":[]", "\"branches\":[[2,7]]"),
        ("\"end\":2", "\"end\":3"),
    ] {
        let browser = Browser::default();
        browser.put(&key, &text.replace(sound, broken));
        let page = browser.visit("");
        assert_eq!((page.notices().len(), page.moves().as_str()), (1, ""), "{broken}");
    }
}
