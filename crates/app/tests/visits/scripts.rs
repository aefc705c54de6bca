//! The person's scripts for Eliza are kept.

use parlour_app::{
    Effect, Event,
    library::{self, TextFor},
    store::Fault,
};

use super::{
    chat::PIRATE,
    page::{Browser, Page, open},
};

const FIXTURE: &str = include_str!("../fixtures/scripts-v1.json");

fn scripts(page: &Page) -> Vec<String> {
    let mut all: Vec<String> = page.profile().scripts.list().iter().map(|it| it.1.into()).collect();
    all.sort();
    all
}

#[test]
fn a_script_outlasts_the_classic_one_and_a_reload() {
    let mut page = open("");
    assert_eq!(scripts(page.open_editor()), [""; 0]);
    page.fill("script-text", "(MI").fill("script-text", "(MINE)").press("Classic script").listen();
    assert!(!page.view().has_unsaved_work && page.value("script-text") != "(MINE)");
    assert_eq!(page.reload().open_editor().value("script-text"), "(MINE)");
    page.press("Classic script").listen().press("Put my text back");
    assert_eq!((page.value("script-text"), scripts(&page).len()), ("(MINE)".into(), 1));
    assert_eq!(scripts(page.fill("script-text", "(MINE TOO)").reload()), ["(MINE TOO)"]);
}

#[test]
fn every_script_that_was_replaced_can_be_put_back_and_saved() {
    let mut page = open("");
    page.open_editor().fill("script-text", "(ONE)").press("Classic script").listen();
    let file = library::Event::TextRead(TextFor::Script, "a.txt".into(), Ok("(THREE)".into()));
    page.fill("script-text", "(TWO)").send(Event::Library(file)).reload().open_editor();
    for text in ["(TWO)", "(ONE)", "(THREE)"] {
        assert_eq!(page.press("Put my text back").value("script-text"), text);
        page.press("Save script");
        assert_eq!(page.log.last(), Some(&Effect::Save("eliza-script.txt".into(), text.into())));
    }
}

#[test]
fn a_script_that_was_in_use_is_in_use_after_a_reload_and_the_chat_is_not_stored() {
    let mut page = open("");
    page.open_editor().fill("script-text", PIRATE).fill("voice", "custom").close_editor();
    assert_eq!(page.reload().say("a secret"), ">> ARR");
    page.open_editor().fill("script-text", "(");
    assert_eq!(page.reload().say("a secret"), ">> ARR");
    assert_eq!(page.open_editor().value("script-text"), "(");
    page.fill("script-text", "(HI) (NONE ((0) (AYE)))");
    assert_eq!(page.reload().say("a secret"), ">> AYE");
    page.open_editor().fill("voice", "parlour");
    assert_eq!(page.reload().open_editor().value("voice"), "parlour");
    assert!(page.browser.items().values().all(|text| !text.to_lowercase().contains("secret")));
}

#[test]
fn tabs_that_edit_in_turn_share_a_script_and_tabs_that_edit_at_once_keep_both() {
    let browser = Browser::default();
    let [mut left, mut right] = [(); 2].map(|()| browser.visit(""));
    left.open_editor().fill("script-text", "(A)");
    assert_eq!(right.send(Event::Stored).open_editor().value("script-text"), "(A)");
    right.fill("script-text", "(A B)");
    assert_eq!(left.send(Event::Stored).value("script-text"), "(A B)");
    assert_eq!(scripts(&left), ["(A B)"]);
    left.fill("script-text", "(LEFT)");
    right.fill("script-text", "(RIGHT)");
    assert_eq!(left.send(Event::Stored).value("script-text"), "(LEFT)");
    assert_eq!(scripts(&browser.visit("")), ["(LEFT)", "(RIGHT)"]);
}

#[test]
fn a_backup_adds_its_script_once_and_replaces_none() {
    let mut page = open("");
    let old = page.open_editor().fill("script-text", "(OLD)").close_editor().export_everything();
    let new = page.open_editor().fill("script-text", "(NEW)").close_editor().export_everything();
    assert_eq!(scripts(page.import_backup(&old).import_backup(&old)), ["(NEW)", "(OLD)"]);
    assert_eq!(scripts(open("").import_backup(&old).import_backup(&new)), ["(NEW)", "(OLD)"]);
}

#[test]
fn a_script_is_unsaved_work_only_while_storage_fails() {
    let mut page = open("");
    page.browser.fail(Some(Fault::Full));
    assert!(page.open_editor().fill("script-text", "(ONE)").view().has_unsaved_work);
    assert!(!page.press("Save script").view().has_unsaved_work);
    assert!(page.fill("script-text", "(TWO)").view().has_unsaved_work);
    page.browser.fail(None);
    assert!(!page.fill("script-text", "(THREE)").view().has_unsaved_work);
}

#[test]
fn scripts_of_version_1_open_and_a_faulty_one_is_not_spoken_from() {
    let browser = Browser::default();
    browser.put("parlour.scripts", FIXTURE);
    let mut page = browser.visit("");
    assert_eq!(
        (page.say("hi"), scripts(&page)),
        (">> ARR".into(), vec![PIRATE.into(), "(FIRST)".into()])
    );
    browser.put("parlour.scripts", &FIXTURE.replace(PIRATE, "("));
    assert_eq!(page.reload().listen().say("whose turn is it"), ">> It's your turn.");
}
