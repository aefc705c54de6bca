//! Storage that is erased while the page is open.

use parlour_app::{
    Event,
    settings::{Setting, Theme},
    store::Fault,
};
use serde_json::Value;

use super::page::{Browser, Page};

const ERASED: &str =
    "This browser erased Parlour’s storage. What this page still had is stored again.";

fn stores(page: &Page) -> Value {
    let mut items = page.profile().backup()["data"].take();
    items.as_object_mut().unwrap().retain(|key, _| !key.starts_with("parlour.game."));
    items
}

fn with_every_kind_of_data() -> Page {
    let browser = Browser::default();
    browser.put("parlour.settings", include_str!("../fixtures/settings-v2.json"));
    browser.put("parlour.puzzles", include_str!("../fixtures/puzzles-v1.json"));
    browser.put("parlour.missed-wins", include_str!("../fixtures/missed-wins-v1.json"));
    browser.put("parlour.scripts", include_str!("../fixtures/scripts-v1.json"));
    let mut page = browser.visit("game=pancet");
    assert_eq!(page.play_with_help().notices(), [""; 0]);
    page
}

#[test]
fn every_kind_of_data_is_stored_again_and_the_player_is_told() {
    for event in [Event::Stored, Event::Set(Setting::Theme(Some(Theme::Light)))] {
        let mut page = with_every_kind_of_data();
        page.browser.erase();
        assert_eq!(page.send(event).notices(), [ERASED]);
        let later = page.browser.visit("");
        assert_eq!(stores(&later), stores(&page));
        assert_eq!((later.profile().results.of("pancet").count(), later.notices().len()), (1, 0));
    }
}

#[test]
fn storage_that_is_denied_for_a_while_is_not_called_erased() {
    let mut page = with_every_kind_of_data();
    page.browser.fail(Some(Fault::Denied));
    page.send(Event::Stored).browser.fail(None);
    assert!(!page.send(Event::Stored).notices().contains(&ERASED.into()));
}
