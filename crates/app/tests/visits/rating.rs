//! Adaptive and the rating, as a player meets them.

use parlour_engine::{
    bridge::Request,
    event::{Effect, Event, Play, Study},
    game::{Game, Seat},
    rated,
};

use super::page::{Browser, Page, open, params};

fn rung(page: &Page) -> Option<usize> {
    page.round().seats.level(Seat::Red)?.rung()
}

fn level(page: &Page) -> &'static str {
    page.round().pending.level().id
}

fn rated_games(page: &Page) -> usize {
    rated::games(page.profile().results(), page.round().setup()).len()
}

#[test]
fn a_newcomer_to_the_plain_address_meets_adaptive_low_on_each_ladder() {
    let browser = Browser::default();
    let mut page = browser.visit("");
    assert_eq!(level(page.welcome()), "adaptive");
    assert!(rung(&page).unwrap() <= 3 && page.view().score.starts_with("Adaptive picked Rung "));
    let mut later = browser.visit("");
    assert_eq!(level(later.welcome().send(Event::Show(Game::Pentet))), "adaptive");
    assert!(rung(&later).unwrap() <= 3);
    assert_eq!(level(later.send(Event::Show(Game::Pancet))), "learner");
}

#[test]
fn links_messages_and_earlier_visitors_keep_their_levels() {
    assert_eq!(level(&open("game=pentet")), "naive");
    assert_eq!(level(open("").send(Event::HostNew(params("game=pentet")))), "naive");
    let browser = Browser::default();
    browser.put("parlour.score", include_str!("../fixtures/score-v1.json"));
    assert_eq!(level(browser.visit("").welcome()), "easy");
    let newcomer = Browser::default();
    newcomer.visit("").welcome();
    assert_eq!(level(&newcomer.visit("moves=a1,b3")), "easy");
}

#[test]
fn the_list_has_adaptive_the_named_levels_and_only_the_rung_that_was_chosen() {
    let listed = |page: &Page| {
        let field = page.view().fields.into_iter().find(|field| field.id == "level").unwrap();
        field.choices.iter().map(|choice| choice.id).collect::<Vec<_>>().join(" ")
    };
    let mut page = open("");
    assert_eq!(listed(&page), "adaptive easy medium hard perfect");
    page.send(Event::Request(Request::PlayLevel("7".into())));
    assert_eq!(
        (listed(&page).as_str(), rung(&page)),
        ("adaptive easy medium hard perfect 7", Some(7))
    );
    assert_eq!(listed(&open("game=pancet")), "learner perfect");
}

#[test]
fn adaptive_steps_down_after_losses_up_after_wins_and_says_what_it_picked() {
    let browser = Browser::default();
    let wins =
        (0..6).map(|n| format!("\"{n} {} pounce {} WFA\"", 1000 + n, n + 2)).collect::<Vec<_>>();
    let score = format!(r#"{{"earlier":[],"games":[{}]}}"#, wins.join(","));
    browser.put(
        "parlour.score",
        &format!(r#"{{"format":"parlour-score","version":2,"data":{score}}}"#),
    );
    let mut page = browser.visit("level=adaptive");
    let high = rung(&page).unwrap();
    assert!(high > rung(&open("level=adaptive")).unwrap() + 2, "{high}");
    for _ in 0..4 {
        page.play("c3").press(Play::Resign).send(Event::Rematch);
    }
    let low = rung(&page).unwrap();
    assert!(
        low < high && page.log.contains(&Effect::Announce(format!("Adaptive picked Rung {low}.")))
    );
    assert_eq!(rung(page.reload()), Some(low));
}

#[test]
fn only_a_game_that_is_finished_without_help_is_rated() {
    let mut page = open("level=adaptive");
    assert_eq!(rated_games(page.play("c3").send(Event::NewGame)), 0);
    assert_eq!(rated_games(page.study(Study::Hint).play_carelessly().send(Event::NewGame)), 0);
    assert_eq!(rated_games(page.play("c3").press(Play::Resign)), 1);
    assert_eq!(page.profile().results().of("pounce").count(), 2);
}

#[test]
fn with_two_people_the_panel_names_colours_and_difficulty_is_idle() {
    let fields = open("players=2").view().fields;
    assert_eq!(
        fields[0].choices.iter().map(|choice| choice.label).collect::<Vec<_>>(),
        ["Green", "Red", "Alternate"]
    );
    assert_eq!(
        fields.iter().filter(|field| field.is_idle).map(|field| field.id).collect::<Vec<_>>(),
        ["level"]
    );
}
