//! Adaptive and the rating, as a player meets them.

use parlour_app::{Control, Effect, Event, Visit};
use parlour_engine::game::{Game, Seat};

use super::{
    page::{Browser, NEW_GAME, Page, REMATCH, RESIGN, host_new, open, show},
    screen::{children, has_class, text},
};

impl Page {
    /// The figure in Your score, which must be open.
    pub fn rating(&self) -> Option<u32> {
        let figure = self.nodes().into_iter().find(|node| has_class(node, "figure"))?;
        text(&figure).trim_start_matches("About ").parse().ok()
    }
}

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
    assert!(rung(&page).unwrap() <= 3 && page.text("tally").ends_with(" of 10: 0 won, 0 lost"));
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
    browser.visit("").choose("level", "medium").send(NEW_GAME);
    assert_eq!(level(&browser.visit_plainly()), "medium");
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
    let ladder = page.press("#score-button").node("ladder");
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
    assert!(low < high && page.log.contains(&Effect::Announce(format!("Level {low} of 10"))));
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
fn your_score_has_a_rating_as_soon_as_there_is_one_and_the_card_once_it_has_settled() {
    let mut page = open("level=adaptive");
    assert!(page.press("#score-button").text("ladder").contains("Finish a game without help"));
    page.press("Play Adaptive").play("c3").send(RESIGN);
    let dialog = page.press("#score-button").text("ladder");
    let rating = page.rating().unwrap();
    assert!((100..525).contains(&rating), "a loss lowers a newcomer's guess: {dialog}");
    assert!(dialog.contains("after 1 game") && dialog.contains("0–1"), "{dialog}");
    assert_eq!(page.text("rating"), "");

    let browser = Browser::default();
    let game =
        |n: u64| format!("\"{n} {} pounce 4 {}FA\"", browser.now(), ["W", "L"][n as usize % 2]);
    let games = (0..40).map(game).collect::<Vec<_>>().join(",");
    let data = format!(r#"{{"earlier":[],"games":[{games}]}}"#);
    browser.put(
        "parlour.score",
        &format!(r#"{{"format":"parlour-score","version":2,"data":{data}}}"#),
    );
    assert!(browser.visit("").text("rating").starts_with("Your rating: "));
}

#[test]
fn a_first_win_stays_in_sight_when_adaptive_moves_on() {
    let mut page = open("level=adaptive&moves=a1,a2");
    let first = rung(page.play("a2")).unwrap();
    let browser = page.browser.clone();
    assert_eq!(page.text("tally"), format!("Level {first} of 10: 1 won (1 with help), 0 lost"));
    assert_eq!(
        browser.visit("level=9").text("tally"),
        "Level 9 of 10: 1 won (1 with help), 0 lost"
    );
}

#[test]
fn a_newcomer_who_first_came_by_a_link_still_meets_adaptive_at_the_plain_address() {
    for query in
        ["game=pentet", "game=pounce&mode=puzzle", "game=pentet&mode=lesson", "moves=a1,b3"]
    {
        let browser = Browser::default();
        let mut first = browser.arrive(browser.tab(), query, Visit::default());
        let notation = first.wait().first_legal_move();
        first.send(Event::Move(notation)).wait();
        let mut later = browser.visit_plainly();
        let other = if query.contains("pentet") { Game::Pounce } else { Game::Pentet };
        assert_eq!(level(later.send(show(other))), "adaptive", "{query}");
    }
    let browser = Browser::default();
    browser.arrive(browser.tab(), "game=pentet", Visit::default());
    assert_eq!(level(browser.visit_plainly().send(show(Game::Pentet))), "adaptive");
}

#[test]
fn rare_options_fold_away_unless_they_are_in_use() {
    let shown =
        |page: &Page| ["level", "variant", "size", "players"].map(|id| page.find(id).is_some());
    let mut page = open("game=pentet");
    assert_eq!(shown(&page), [true, true, false, false]);
    assert_eq!(shown(page.press("#more-options")), [true; 4]);
    assert_eq!(shown(&open("game=pentet&size=19")), [true, true, true, false]);
}
