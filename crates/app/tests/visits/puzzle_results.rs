//! The puzzle rating, the choice of the next puzzle, the streak, and how all of that is stored.

use jiff::civil::date;
use parlour_app::{
    Destination, Event,
    puzzles::{Choice, Puzzle, Theme},
    store::Grade,
};
use parlour_engine::game::Game;
use serde_json::{Value, json};

use super::{
    page::{Browser, Page},
    puzzle_sets::set,
    puzzles::{id, solve},
};

const DAY: u64 = 24 * 60 * 60 * 1000;
const DAILY: &str = "mode=puzzle&puzzle=daily";

fn visit(browser: &Browser, query: &str) -> Page {
    let mut page = browser.visit(query);
    page.wait();
    page
}

fn present<'a>(page: &Page, set: &'a [Puzzle]) -> &'a Puzzle {
    let id = id(page);
    set.iter().find(|puzzle| puzzle.id == id).unwrap()
}

/// Solves the puzzle on the board or gives it up, and goes on to the next.
fn finish(page: &mut Page, set: &[Puzzle], solves: bool) {
    if solves {
        solve(page, &present(page, set).solution.main_line());
    } else {
        page.press("Show solution");
    }
    page.press("Next puzzle");
}

fn points(page: &Page) -> i32 {
    page.profile().puzzles.points(page.game())
}

fn shared(page: &mut Page) -> String {
    page.press("Share your result").node("shared-text").value.unwrap()
}

fn put_settings(browser: &Browser, data: Value) {
    let settings = json!({ "format": "parlour-settings", "version": 2, "data": data });
    browser.put("parlour.settings", &settings.to_string());
}

#[test]
fn the_rating_finds_a_players_level_and_the_puzzles_follow_it() {
    let set = set("pentet");
    let mut ratings: Vec<_> = set.iter().map(|puzzle| puzzle.rating).collect();
    ratings.sort_unstable();
    for level in [ratings[set.len() / 4], ratings[3 * set.len() / 4]] {
        let mut page = visit(&Browser::default(), "game=pentet&mode=puzzle");
        for _ in 0..40 {
            let solves = present(&page, &set).rating <= level;
            finish(&mut page, &set, solves);
        }
        assert!(points(&page).abs_diff(level) < 150, "{} for {level}", points(&page));
    }
}

#[test]
fn only_a_first_try_without_hints_is_rated() {
    let (set, mut page) = (set("pentet"), visit(&Browser::default(), "game=pentet&mode=puzzle"));
    assert!(page.press("#hint").reload().wait().text("lesson").contains("Back for another try"));
    finish(&mut page, &set, true);
    assert_eq!(points(&page), 800);
    finish(&mut page, &set, true);
    assert!(points(&page) > 800);
}

#[test]
fn a_failed_puzzle_comes_back_after_eight_others_or_the_next_day() {
    let (set, mut page) = (set("pentet"), visit(&Browser::default(), "game=pentet&mode=puzzle"));
    let failed = id(&page);
    finish(&mut page, &set, false);
    let tomorrow = Browser::default();
    tomorrow.clock.set(tomorrow.now() + DAY);
    tomorrow.put("parlour.puzzles", &page.browser.item("parlour.puzzles").unwrap());
    assert_eq!(id(&visit(&tomorrow, "game=pentet&mode=puzzle")), failed);
    let mut comes = Vec::new();
    for turn in 0..25 {
        comes.extend((id(&page) == failed).then_some(turn));
        finish(&mut page, &set, true);
    }
    assert_eq!(comes, [8]);
}

#[test]
fn a_theme_is_chosen_by_its_id_and_kept_to_even_when_all_of_it_is_solved() {
    let (set, mut page) = (set("pancet"), visit(&Browser::default(), "game=pancet&mode=puzzle"));
    assert_eq!(page.items("puzzle-theme"), ["Any", "Lose a stone", "Starve"]);
    assert_eq!(page.fill("puzzle-theme", "discard").node("puzzle-theme").value.unwrap(), "discard");
    for _ in 0..15 {
        assert!(present(&page, &set).themes.contains(&Theme::Discard));
        finish(&mut page, &set, true);
    }
}

#[test]
fn help_with_the_daily_puzzle_adds_up_over_tries_and_its_first_end_stands() {
    let (browser, set) = (Browser::default(), set("pancet"));
    let mut page = visit(&browser, &format!("game=pancet&{DAILY}"));
    let line = present(&page, &set).solution.main_line();
    let wrong = if line[0] == "C" { "D" } else { "C" };
    page.play(wrong).reload().wait().play(wrong).press("#hint");
    solve(&mut page, &line);
    page.press("Daily puzzle").press("#hint").press("Show solution");
    let (moves, link) = (line.len().div_ceil(2), page.view().link);
    let expected = format!(
        "Parlour daily Pancet, 2027-01-15: win in {moves}\n\
         🟥🟥🟨🟩 Solved after 2 wrong moves and 1 hint\nhttps://example.com/parlour/?{link}"
    );
    assert_eq!(shared(&mut page), expected);
    browser.clock.set(browser.now() + DAY);
    page.press("Daily puzzle");
    let line = present(&page, &set).solution.main_line();
    solve(&mut page, &line);
    assert!(shared(&mut page).contains("🟩 Solved at the first try, 2 days in a row"));
}

#[test]
fn a_streak_counts_days_in_any_game_and_waits_for_today() {
    let browser = Browser::default();
    let data = json!({
        "daily.7.pentet": [1, "solved 0 0"], "daily.8.pentet": [2, "shown 0 0"],
        "daily.9.pentet": [3, "solved 0 0"], "daily.10.pentet": [4, "shown 0 0"],
        "daily.10.pounce": [5, "solved 0 0"], "daily.11.pounce": [6, "solved badly"],
    });
    put_settings(&browser, data);
    let page = browser.visit("");
    let streak = |days: i8| page.profile().puzzles.streak(date(1970, 1, 1 + days));
    assert_eq!([1, 7, 8, 9, 10, 11, 12].map(streak), [0, 1, 1, 1, 2, 2, 0]);
}

#[test]
fn two_tabs_that_cannot_see_each_other_agree_on_the_first_try_and_the_first_end() {
    let (browser, set, query) = (Browser::default(), set("pancet"), format!("game=pancet&{DAILY}"));
    let [mut one, mut other] = [(); 2].map(|()| visit(&browser, &query));
    for page in [&one, &other] {
        page.tab.seen.set(browser.disk.borrow().writes);
    }
    let puzzle = present(&one, &set);
    one.press("Show solution");
    browser.clock.set(browser.now() + 5000);
    solve(&mut other, &puzzle.solution.main_line());
    let failed = points(&one);
    assert!(failed < 800 && points(&other) > 800);
    for page in [&mut one, &mut other, &mut visit(&browser, &query)] {
        page.tab.seen.set(usize::MAX);
        let results = &page.send(Event::Stored).profile().puzzles;
        assert_eq!(results.latest(Game::Pancet, &puzzle.id).unwrap().grade, Grade::Solved);
        assert!(page.text("lesson").contains(&format!("Your rating {failed}")));
        assert!(page.text("lesson").contains("Another tomorrow"));
    }
}

/// The figures are those that the release shows for this storage, on that day.
#[test]
fn what_release_d388aee_stored_shows_as_it_did_there() {
    let stored = include_str!("../../../../tests/fixtures/stored-d388aee.json");
    let (stored, browser) = (serde_json::from_str::<Value>(stored).unwrap(), Browser::default());
    for (key, text) in stored["localStorage"].as_object().unwrap() {
        browser.put(key, text.as_str().unwrap());
    }
    let time: jiff::Timestamp = stored["time"].as_str().unwrap().parse().unwrap();
    browser.clock.set(time.as_millisecond() as u64);
    // Pentet's daily puzzles have come in another order since.
    let panel = |game, id_then| {
        let puzzle = if game == "pentet" { id_then } else { "daily" };
        let page = visit(&browser, &format!("game={game}&mode=puzzle&puzzle={puzzle}"));
        assert!(page.notices().is_empty());
        (id(&page), page.text("lesson"))
    };
    for (game, daily, parts) in [
        (
            "pounce",
            "pounce-ccedbceadeebcedaaebabddcad",
            [
                "Your rating 11702026-12-03 · This puzzle is rated 1240",
                "puzzleStreak: 3 daysYour missed wins (1 to solve)Win in",
            ],
        ),
        (
            "pentet",
            "pentet-kjminkkknmnlmllkjklimklklmokmnklmmonjmnokmlmmjmnophlhm",
            [
                "Your rating 1342This puzzle is rated 1020 · Back for another try",
                "puzzleStreak: 3 daysYour missed wins (0 to solve)",
            ],
        ),
        (
            "pancet",
            "pancet-a0d0b0c0a0d0a0c0b0",
            [
                "Your rating 8982026-12-03 · This puzzle is rated 600 · You have solved it before",
                "Solved. Streak: 3 daysYour missed wins (0 to solve)",
            ],
        ),
    ] {
        let (id, text) = panel(game, daily);
        assert_eq!(id, daily);
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    }
    let text = shared(&mut visit(&browser, &format!("game=pentet&{DAILY}")));
    assert!(text.contains("\n🟨🟨🟨⬛ Not solved, 3 days in a row\n"), "{text}");
}

#[test]
fn version_2_of_the_settings_becomes_version_1_of_each_store() {
    let (old, new) = (Browser::default(), Browser::default());
    let win = "game=pentet&first=computer&level=smart&size=19&moves=K10,L9,N10";
    let data = json!({
        "puzzle.pentet.460322ef03a40f90": [1, "failed 1798182000 900"],
        "puzzle-again.pentet.460322ef03a40f90": [2, "solved 1798268400"],
        "puzzle.pentet.zz": [3, "solved"],
        "daily.20811.pounce": [1_798_100_000_000_u64, "solved 0 2"],
        "daily.20812.pentet": [4, "open 1 0"],
        // Two builds have hashed one position differently.
        "missed.pentet.1f": [1_798_182_000_000_u64, format!("{win} 5")],
        "missed.pentet.2f": [5, format!("{win} 7")],
        "missed.pentet.3f": [6, "game=pentet&moves=K10,K10 5"],
        "missed.pounce.4f": [1_798_182_000_001_u64, "game=pounce&first=you&moves=a1,e5 1"],
    });
    put_settings(&old, data);
    old.visit("");
    for (key, fixture) in [
        ("parlour.puzzles", include_str!("../fixtures/puzzles-v1.json")),
        ("parlour.missed-wins", include_str!("../fixtures/missed-wins-v1.json")),
    ] {
        assert_eq!(old.item(key).unwrap(), fixture.trim_end());
        new.put(key, fixture);
    }
    let page = new.visit("game=pentet");
    let profile = page.profile();
    assert_eq!(profile.puzzles.latest(Game::Pentet, "pentet-kjlinj").unwrap().grade, Grade::Solved);
    assert!(points(&page) < 800);
    assert_eq!(profile.missed_wins.ids(Game::Pentet), ["pentet-kjlinj"]);
}

#[test]
fn missed_wins_are_listed_and_lead_on_to_one_another() {
    let browser = Browser::default();
    let data = json!({
           "missed.pounce.1": [1, "game=pounce&moves=a1,b3,b1,b2 1"],
           "missed.pounce.3": [3, "game=pounce&moves=c3,b1 17"],
    "missed.pounce.2": [2, "game=pounce&moves=a1,e5 1"],
       });
    put_settings(&browser, data);
    let mut page = visit(&browser, "game=pounce");
    page.send(Event::Open(Destination::Puzzle(Choice::Next)))
        .wait()
        .press("Win in 1, 1 Jan 1970")
        .wait();
    assert!(page.text("lesson").starts_with("A win you missedYour rating 800Not rated"));
    assert_eq!(id(&page), "pounce-aaee");
    // A slip does not keep it on the list.
    assert!(
        page.play("a5")
            .play("e5")
            .text("lesson")
            .contains("(2 to solve)Win in 1, 1 Jan 1970 (solved)")
    );
    let skipped = [id(page.press("Next puzzle")), id(page.press("Skip")), id(page.press("Skip"))];
    assert_eq!(
        skipped,
        ["pounce-aabcbabb", "pounce-ccba", "pounce-aabcbabb"],
        "the short ones first"
    );
    page.press("Remove: Win in 9, 1 Jan 1970");
    assert_eq!(
        page.reload().profile().missed_wins.ids(Game::Pounce),
        ["pounce-aaee", "pounce-aabcbabb"]
    );
}

#[test]
fn a_daily_puzzle_that_was_shown_is_solved_nowhere_and_the_next_day_is_a_new_one() {
    let (browser, set) = (Browser::default(), set("pancet"));
    let mut page = visit(&browser, &format!("game=pancet&{DAILY}"));
    let line = present(&page, &set).solution.main_line();
    solve(page.press("Show solution").press("Daily puzzle"), &line);
    assert!(page.tip().ends_with("does not count as solved."), "{}", page.tip());
    assert!(
        page.text("lesson").contains("Another tomorrow")
            && shared(&mut page).contains("Not solved")
    );
    browser.clock.set(browser.now() + DAY);
    assert!(page.send(Event::Tick).text("lesson").contains("Start a streak"));
}

#[test]
fn puzzles_that_a_wasted_move_loses_are_preferred() {
    let (set, mut page) = (set("pentet"), visit(&Browser::default(), "game=pentet&mode=puzzle"));
    assert!(set.iter().filter(|puzzle| puzzle.can_wait).count() > 100);
    for _ in 0..20 {
        assert!(!present(&page, &set).can_wait);
        page.press("Skip");
    }
}
