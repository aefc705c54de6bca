//! The stores that version 2 of the settings was split into, and the backup that holds them.

use parlour_app::{
    settings::{Settings, Theme, Voice},
    store::Tally,
};
use parlour_engine::game::Game;
use serde_json::Value;

use super::page::{Browser, Page, open, show};

const RELEASE: &str = include_str!("../../../../tests/fixtures/stored-d388aee.json");

/// What the fixtures have in common with the release's sample.
fn assert_has_the_fixtures_data(page: &Page) {
    let profile = page.profile();
    let settings = Settings {
        sound: false,
        remarks: false,
        theme: Some(Theme::Dark),
        seconds: 10,
        voice: Voice::Classic,
        numbered: [Game::Pentet].into(),
        is_monochrome: false,
        name: String::new(),
    };
    assert_eq!(profile.settings.settings(), settings);
    let visits = &profile.visits;
    assert_eq!(visits.tab(), Some(Game::Pentet));
    assert!(visits.has_tried(Game::Pentet) && visits.starts_adaptive());
    let done = ["five-in-line", "pounce", "open-four"].map(|id| profile.lessons.has(id));
    assert_eq!(done, [true, true, false]);
}

#[test]
fn the_fixtures_of_settings_visits_and_lessons_open_whole() {
    let browser = Browser::default();
    browser.put("parlour.settings", include_str!("../fixtures/settings-v3.json"));
    browser.put("parlour.visits", include_str!("../fixtures/visits-v1.json"));
    browser.put("parlour.lessons", include_str!("../fixtures/lessons-v1.json"));
    let mut page = browser.visit_plainly();
    assert_has_the_fixtures_data(&page);
    assert_eq!((page.game(), page.notices().len()), (Game::Pentet, 0));
    assert_eq!(page.send(show(Game::Pounce)).round().pending.level().id, "adaptive");
    assert!(!page.profile().visits.has_tried(Game::Pounce));
}

#[test]
fn a_backup_with_version_2_of_the_items_opens_whole() {
    let items = include_str!("../fixtures/items-v2.json");
    let data = format!(r#"{{"page":{items},"games":[]}}"#);
    let mut page = open("");
    page.import_backup(&format!(r#"{{"format":"parlour-backup","version":1,"data":{data}}}"#));
    assert_has_the_fixtures_data(&page);
    let (given, kept) = (serde_json::from_str::<Value>(items).unwrap(), page.profile().backup());
    for key in ["parlour.puzzles", "parlour.missed-wins"] {
        assert_eq!(kept["data"][key], given["data"][key], "{key}");
    }
    assert_eq!(page.send(show(Game::Pancet)).moves(), "D B C");
    assert_eq!(page.tally("learner", false), Tally { won: 3, lost: 1, drawn: 0 });
}

/// A browser with the settings that the release stored, and nothing else.
fn with_the_releases_settings() -> Browser {
    let (browser, release): (_, Value) =
        (Browser::default(), serde_json::from_str(RELEASE).unwrap());
    for (key, text) in release["localStorage"].as_object().unwrap() {
        if key.starts_with("parlour.settings") {
            browser.put(key, text.as_str().unwrap());
        }
    }
    browser
}

fn migrated(page: &Page) -> [Value; 5] {
    assert_has_the_fixtures_data(page);
    let backup = page.profile().backup();
    ["settings", "visits", "lessons", "puzzles", "missed-wins"]
        .map(|name| backup["data"][format!("parlour.{name}")].clone())
}

/// Full storage still takes a text that is shorter than the one it replaces, as version 3 is.
#[test]
fn the_migration_of_the_settings_loses_nothing_however_little_room_there_is() {
    let whole = migrated(&with_the_releases_settings().visit(""));
    // The sample's third missed win is at the empty board, which is no puzzle.
    assert_eq!(whole[4]["data"]["wins"].as_object().unwrap().len(), 2);
    for room in (0..6000).step_by(150) {
        let browser = with_the_releases_settings();
        browser.leave_room(Some(room));
        assert_eq!(
            migrated(browser.visit("").press("#sound-button").press("#sound-button"))[1..],
            whole[1..],
            "{room}"
        );
        assert_eq!(migrated(&browser.visit(""))[1..], whole[1..], "{room}");
        browser.leave_room(None);
        assert_eq!(migrated(&browser.visit(""))[1..], whole[1..], "{room}");
        assert!(browser.item("parlour.settings").unwrap().contains(r#""version":3"#));
        assert_eq!(migrated(&browser.visit(""))[1..], whole[1..], "{room}");
    }
}
