//! Adaptive and the rating, as a player meets them.

use parlour_app::{Control, Effect};
use parlour_engine::game::{Game, Seat};

use super::{
    page::{Browser, NEW_GAME, Page, REMATCH, RESIGN, host_new, open, show},
    screen::children,
};

fn rung(page: &Page) -> Option<usize> {
    page.round().record.seats.level(Seat::Red)?.rung()
}

fn level(page: &Page) -> &'static str {
    page.round().pending.level().id
}

fn rated_games(page: &Page) -> usize {
    page.profile().results.rated_games(page.round().record.setup()).len()
}

#[test]
fn a_newcomer_to_the_plain_address_meets_adaptive_low_on_each_ladder() {
    let browser = Browser::default();
    let page = browser.visit_plainly();
    assert_eq!(level(&page), "adaptive");
    assert!(rung(&page).unwrap() <= 3 && page.text("tally").starts_with("Adaptive picked Rung "));
    let mut later = browser.visit_plainly();
    assert_eq!(level(later.send(show(Game::Pentet))), "adaptive");
    assert!(rung(&later).unwrap() <= 3);
    assert_eq!(level(later.send(show(Game::Pancet))), "learner");
}

#[test]
fn links_messages_and_earlier_visitors_keep_their_levels() {
    assert_eq!(level(&open("game=pentet")), "naive");
    assert_eq!(level(open("").send(host_new("game=pentet"))), "naive");
    let browser = Browser::default();
    browser.put("parlour.score", include_str!("../fixtures/score-v1.json"));
    assert_eq!(level(&browser.visit_plainly()), "easy");
    let newcomer = Browser::default();
    newcomer.visit_plainly();
    assert_eq!(level(&newcomer.visit("moves=a1,b3")), "easy");
}

#[test]
fn the_list_has_adaptive_the_named_levels_and_only_the_rung_that_was_chosen() {
    let listed = |page: &Page| {
        let list = page.node("level");
        children(&list)
            .iter()
            .map(|it| it.attribute("value").unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut page = open("");
    assert_eq!(listed(&page), "adaptive easy medium hard perfect");
    let ladder = page.press("Ladder").node("ladder");
    let seventh = children(children(children(&ladder)[3])[6])[0];
    assert_eq!(page.press_node(seventh).view().dialog, None);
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
        page.play("c3").send(RESIGN).send(REMATCH);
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
    assert_eq!(rated_games(page.play("c3").send(NEW_GAME)), 0);
    assert_eq!(rated_games(page.control(Control::Hint).play_carelessly().send(NEW_GAME)), 0);
    assert_eq!(rated_games(page.play("c3").send(RESIGN)), 1);
    assert_eq!(page.profile().results.of("pounce").count(), 2);
}

#[test]
fn with_two_people_the_panel_names_colours_and_difficulty_is_idle() {
    let page = open("players=2");
    assert_eq!(page.items("first"), ["Green", "Red", "Alternate"]);
    let is_idle = |id: &&str| page.node(id).attribute("disabled").is_some();
    assert_eq!(
        Vec::from_iter(["first", "side", "level", "players"].into_iter().filter(is_idle)),
        ["level"]
    );
}

#[test]
fn the_card_and_the_ladder_show_a_rating_as_soon_as_there_is_one() {
    let mut page = open("level=adaptive");
    assert!(page.press("Ladder").text("ladder").contains("Finish a game without help"));
    page.press("Play Adaptive").play("c3").send(RESIGN);
    let button = page.text("rating");
    let rating: u32 =
        button.strip_prefix("Rating ").unwrap().trim_end_matches('?').parse().unwrap();
    assert!((100..525).contains(&rating), "a loss lowers a newcomer's guess: {button}");
    let ladder = page.press(&button).text("ladder");
    assert!(
        ladder.contains(&format!("{rating}?")) && ladder.contains("from 1 rated game"),
        "{ladder}"
    );
    assert!(ladder.contains("0–1"), "{ladder}");
    assert_eq!(page.reload().text("rating"), button);
}
