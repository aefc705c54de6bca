//! The work of an event does not grow with the number of results or missed wins.

use parlour_app::Event;
use serde_json::json;

use super::{
    page::{Browser, NEW_GAME, Page, RESIGN, open},
    screen::descendants,
};

const RESULTS: usize = 5000;

fn score(ids: impl Iterator<Item = usize>) -> String {
    let games: Vec<_> = ids.map(|id| format!("{id:x} {id} pounce easy WFA")).collect();
    json!({"format": "parlour-score", "version": 2, "data": {"earlier": [], "games": games}})
        .to_string()
}

fn veteran() -> Browser {
    let browser = Browser::default();
    browser.put("parlour.score", &score(0..RESULTS));
    browser
}

fn lose(page: &mut Page) -> &mut Page {
    let first = page.send(NEW_GAME).wait().first_legal_move();
    page.play(&first).send(RESIGN)
}

fn counted(page: &Page) -> usize {
    page.profile().results.of("pounce").count()
}

#[test]
fn a_move_and_news_from_another_tab_read_and_write_no_more_for_a_long_score() {
    let [few, many] = [Browser::default(), veteran()].map(|browser| {
        let mut page = browser.visit("level=easy");
        lose(&mut page).send(Event::Stored);
        browser.disk.borrow().traffic.set(0);
        lose(&mut page).send(Event::Stored);
        browser.disk.borrow().traffic.get()
    });
    assert!(many <= few + few / 10, "{many} bytes against {few}");
}

#[test]
fn journals_are_folded_into_a_long_score_now_and_then_and_no_result_is_missed() {
    let browser = veteran();
    let (mut idle, mut rewrites) = (browser.visit(""), 0);
    for _ in 0..45 {
        browser.clock.set(browser.clock.get() + 30 * 60 * 1000);
        let before = browser.item("parlour.score");
        lose(&mut browser.visit("level=easy"));
        rewrites += usize::from(browser.item("parlour.score") != before);
    }
    let keys = browser.items().into_keys().filter(|key| key.starts_with("parlour.score")).count();
    assert_eq!((rewrites, keys), (2, 6));
    assert_eq!([counted(idle.send(Event::Stored)), counted(&browser.visit(""))], [RESULTS + 45; 2]);
}

#[test]
fn a_tab_of_the_second_release_that_overwrites_the_score_loses_no_result_of_either() {
    let browser = veteran();
    let mut page = browser.visit("level=easy");
    lose(&mut page);
    let journal = format!("parlour.score@{}-abc", browser.now() / 600_000);
    for last in [RESULTS, RESULTS + 1] {
        browser.put(&journal, &score(RESULTS..=last));
        browser.put("parlour.score", &score(0..=last));
        assert_eq!(counted(page.send(Event::Stored)), last + 2);
    }
    assert_eq!(counted(&browser.visit("")), RESULTS + 3);
}

#[test]
fn a_long_score_from_a_backup_is_stored_once_and_again_if_another_tab_overwrites_it() {
    let (backup, mut page) = (veteran().visit("").export_everything(), open(""));
    let browser = page.import_backup(&backup).browser.clone();
    assert_eq!(browser.items().values().filter(|text| text.len() > 50_000).count(), 1);
    browser.put("parlour.score", &score(RESULTS..=RESULTS));
    page.send(Event::Stored);
    assert_eq!(counted(&browser.visit("")), RESULTS + 1);
}

#[test]
fn the_rating_that_is_shown_follows_each_result() {
    let mut page = open("level=easy");
    let shown = [(); 2].map(|()| lose(&mut page).press("#score-button").rating());
    assert_ne!(shown[0], shown[1]);
    assert_eq!(page.reload().press("#score-button").rating(), shown[1]);
}

#[test]
fn of_3000_missed_wins_a_few_are_listed_and_the_rest_on_request() {
    let letter = |number: u32| char::from_u32(97 + number % 19).unwrap();
    let win = |n: u32| {
        let id = format!("pentet-kj{}{}{}a", letter(n), letter(n / 19), letter(n / 361));
        (id, json!({"time": n, "plies": 3}))
    };
    let wins: serde_json::Map<_, _> = (0..3000).map(win).collect();
    let item = json!({"format": "parlour-missed-wins", "version": 1, "data": {"wins": wins}});
    let browser = Browser::default();
    browser.put("parlour.missed-wins", &item.to_string());
    let mut page = browser.visit("game=pentet&mode=puzzle");
    let listed = |page: &Page| {
        let details = page.nodes().into_iter().rfind(|node| node.tag == "details").unwrap();
        descendants(&details).iter().filter(|node| node.tag == "li").count()
    };
    assert_eq!(listed(page.wait().press("Skip")), 13);
    for _ in 0..4 {
        page.press("Show more");
    }
    assert_eq!(listed(&page), 3000);
}
