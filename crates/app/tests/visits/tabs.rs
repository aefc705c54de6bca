//! Several tabs over one storage.

use std::collections::{BTreeMap, BTreeSet};

use parlour_app::{
    Effect, Event,
    settings::{Setting, Theme},
};
use parlour_engine::{
    game::{Game, Rng},
    pancet::Memory,
};
use parlour_records::Summary;

use super::page::{Browser, NEW_GAME, Page, RESIGN, show};

const TEN_MOVES: &str = "A1 C1 E1 G1 A3 C3 E3 G3 A5 C5";

fn two_people(browser: &Browser) -> Page {
    let mut page = browser.visit("game=pentet");
    page.choose("players", "2").send(NEW_GAME);
    page
}

#[test]
fn a_setting_holds_when_another_tab_changes_game() {
    let browser = Browser::default();
    let [mut left, mut right] = [(); 2].map(|()| browser.visit(""));
    left.send(Event::Set(Setting::Theme(Some(Theme::Dark))));
    right.send(show(Game::Pentet));
    let later = browser.visit("");
    assert_eq!(
        (later.profile().settings.settings().theme, later.game()),
        (Some(Theme::Dark), Game::Pentet)
    );
}

#[test]
fn a_link_in_a_second_tab_erases_no_move_of_the_first() {
    let browser = Browser::default();
    let mut own = two_people(&browser);
    own.play("A9");
    let mut linked = browser.visit("game=pentet&players=2&moves=L11,B2");
    let moves = own.play(TEN_MOVES).moves();
    assert_eq!(linked.play("P15").press("Back to my game").moves(), moves);
    assert_eq!(browser.visit("").moves(), moves);
}

#[test]
fn new_game_in_another_tab_does_not_take_this_tabs_game() {
    for opens_first in [false, true] {
        let browser = Browser::default();
        let mut own = two_people(&browser);
        let early = opens_first.then(|| browser.visit(""));
        let moves = own.play(TEN_MOVES).moves();
        early.unwrap_or_else(|| browser.visit("")).send(NEW_GAME);
        assert_eq!(own.send(Event::Stored).reload().moves(), moves);
    }
}

#[test]
fn two_tabs_that_go_different_ways_in_one_game_both_keep_their_moves() {
    let browser = Browser::default();
    let mut left = two_people(&browser);
    let mut right = (left.play("A9"), browser.visit("")).1;
    let moves = [left.play("A1 A2 A3").moves(), right.play("T1 T2").moves()];
    assert_eq!([left.reload().moves(), right.reload().moves()], moves);
}

#[test]
fn a_game_that_ends_in_two_tabs_is_counted_once() {
    let browser = Browser::default();
    let mut left = browser.visit("game=pancet&resign=off");
    let mut right = (left.play("C"), browser.visit("game=pancet&resign=off")).1;
    assert_eq!(left.round().id, right.round().id);
    left.play_carelessly();
    right.play_carelessly();
    let later = browser.visit("");
    assert_eq!(
        (later.profile().results.of("pancet").count(), later.memory().results().len()),
        (1, 1)
    );
}

/// All that the tabs have done, kept plainly.
#[derive(Default)]
struct Truth {
    /// Each game's id, and how it ended.
    finished: BTreeSet<(u64, Option<u64>)>,
    kept: BTreeMap<Game, bool>,
    memory: Memory,
}

/// Tabs whose views of storage lag by up to `LAG` milliseconds, and which close at any moment.
fn interleave(seed: u64) -> (Browser, Truth, usize) {
    const LAG: u64 = 200;
    let (mut rng, browser, mut truth) = (Rng::new(seed), Browser::default(), Truth::default());
    let open = |rng: &mut Rng| {
        let tab = browser.tab();
        tab.seen.set(browser.disk.borrow().writes);
        browser.load(tab, ["game=pounce&chat=off", "game=pancet&chat=off"][rng.below(2)], None)
    };
    let (mut tabs, mut lagged) = ([(); 4].map(|()| open(&mut rng)), 0);
    for step in 0..400 {
        let (written, at) = (browser.disk.borrow().writes, rng.below(4));
        if rng.below(50) == 0 {
            // Time passes, and with it every lag.
            browser.clock.set(browser.clock.get() + LAG + 15 * 60 * 1000);
            for page in &mut tabs {
                page.tab.seen.set(written);
                page.send(Event::Stored);
            }
        }
        let page = &mut tabs[at];
        let (seen, logged) = (page.tab.seen.get(), page.log.len());
        lagged += usize::from(seen < written);
        match rng.below(12) {
            0 => *page = open(&mut rng),
            1 => {
                page.tab.seen.set(seen + rng.below(written.saturating_sub(seen) + 1));
                page.send(Event::Stored);
            }
            2 => {
                let (game, is_on) = (*rng.pick(Game::ALL).unwrap(), step % 2 == 0);
                page.send(Event::Set(Setting::Numbers(game, is_on)));
                truth.kept.insert(game, is_on);
            }
            _ if page.wait().round().record.turn().is_none() => _ = page.send(NEW_GAME),
            3 => _ = page.send(RESIGN),
            _ => {
                _ = page.play(rng.pick(&page.round().record.tree.position().legal_moves()).unwrap())
            }
        }
        let ended = |effect: &Effect| matches!(effect, Effect::Ended { .. });
        if page.log.iter().skip(logged).any(ended) && page.round().record.turn().is_none() {
            truth.finished.insert((page.round().id, Summary::of(&page.round().record).ending()));
        }
        truth.memory.merge(page.memory());
    }
    (browser, truth, lagged)
}

#[test]
fn whatever_the_order_of_writes_each_game_counts_once_and_no_setting_or_lesson_is_lost() {
    let (mut games, mut lags) = (0, 0);
    for seed in 0..12 {
        let (browser, truth, lagged) = interleave(seed);
        let later = browser.visit("");
        let (results, preferences) =
            (&later.profile().results, later.profile().settings.settings());
        let counted = results.of("pounce").chain(results.of("pancet")).count();
        assert_eq!(counted, truth.finished.len(), "seed {seed}");
        for (game, is_on) in &truth.kept {
            assert_eq!(preferences.numbered.contains(game), *is_on, "seed {seed}");
        }
        assert_eq!(*later.memory(), truth.memory, "seed {seed}");
        (games, lags) = (games + counted, lags + lagged);
    }
    assert!(games > 300 && lags > 2000, "{games} {lags}");
}

#[test]
fn journals_are_removed_once_the_main_item_holds_them() {
    let browser = Browser::default();
    for _ in 0..20 {
        browser.clock.set(browser.clock.get() + 30 * 60 * 1000);
        browser.visit("game=pancet").send(NEW_GAME).play_carelessly();
    }
    let journals = browser.items().into_keys().filter(|key| key.contains('@')).count();
    assert!(journals <= 3, "{:?}", browser.items().keys());
    assert_eq!(browser.visit("").memory().results().len(), 20);
}
