//! Timed games, on a clock that the test moves.

use std::cell::Cell;

use parlour_app::{Control, Effect, Event};
use parlour_engine::{record::Termination, search};

use super::page::{Page, REVIEW, open};

impl Page {
    /// Lets time pass with no event at all, as in a hidden tab or a closed one.
    fn sleep(&mut self, seconds: u64) -> &mut Self {
        self.browser.clock.set(self.browser.clock.get() + seconds * 1000);
        self
    }

    /// Lets time pass with the page awake, so that the clocks tick.
    fn pass(&mut self, millis: u64) -> &mut Self {
        let end = self.browser.clock.get() + millis;
        while let Some((id, wait)) =
            self.tick.take_if(|(_, wait)| self.browser.clock.get() + u64::from(*wait) <= end)
        {
            self.browser.clock.set(self.browser.clock.get() + u64::from(wait));
            self.send(Event::Timer(id));
        }
        self.browser.clock.set(self.browser.clock.get().max(end));
        self
    }

    fn faces(&self) -> Vec<String> {
        self.items("clocks").into_iter().take(2).collect()
    }
}

#[test]
fn there_is_no_clock_unless_one_is_asked_for_and_a_bad_one_is_named() {
    assert_eq!(open("").faces(), [""; 0]);
    assert_eq!(open("clock=5 3").faces(), ["You5:00", "Computer5:00"]);
    let page = open("clock=soon");
    assert!(
        page.faces().is_empty() && page.notices()[0].contains("“soon” is not a value of clock")
    );
    let mut page = open("clock=0.5+1");
    assert!(page.view().link.contains("clock=0.5+1"));
    assert_eq!(page.choose("clock", "off").reload().press("#new-game").faces(), [""; 0]);
}

#[test]
fn time_counts_from_the_first_move_and_each_move_adds_its_increment() {
    let mut page = open("players=2&clock=1+5");
    assert_eq!(page.pass(500_000).play("a1").faces(), ["Green1:00", "Red1:00"]);
    assert_eq!(page.pass(20_000).faces(), ["Green1:00", "Red0:40"]);
    assert_eq!(page.play("b3").pass(3000).faces(), ["Green0:57", "Red0:45"]);
    assert_eq!(page.play("d1").faces(), ["Green1:02", "Red0:45"]);
    let moves = page.send(REVIEW).wait().text("times");
    assert!(moves.contains("tallest bar is 20 s"), "{moves}");
    assert!(page.press("#moves-tab").text("moves").contains(" 20 s"));
    let file = page.press("#games-button").download("Save");
    assert!(file.contains("[TimeControl \"60+5\"]") && file.contains("0:00:20"), "{file}");
}

#[test]
fn a_reload_a_hidden_tab_and_study_neither_gain_nor_lose_time() {
    let mut page = open("players=2&clock=1+0");
    assert_eq!(page.play("a1").pass(5000).sleep(10).reload().faces(), ["Green1:00", "Red0:45"]);
    assert_eq!(page.sleep(10).send(Event::Tick).faces(), ["Green1:00", "Red0:35"]);
    assert_eq!(page.press("#study-button").pass(5000).faces(), ["Green1:00", "Red0:30"]);
    assert_eq!(page.sleep(31).press("Back to the game").status(), "Green wins on time");
    assert_eq!(
        (page.reload().faces(), page.countdown()),
        (vec!["Green1:00".into(), "Red0:00".into()], None)
    );
}

#[test]
fn low_time_is_seen_and_heard_once_and_running_out_loses_a_rated_game() {
    let mut page = open("level=easy&seed=1&clock=1+0");
    let warnings = |page: &Page| page.log.iter().filter(|it| **it == Effect::LowTime).count();
    let is_low = |page: &Page| page.nodes().iter().any(|it| it.attribute("data-low").is_some());
    page.play("c3").pass(44_000);
    assert_eq!((warnings(&page), is_low(&page)), (0, false));
    page.pass(10_000);
    assert_eq!((warnings(&page), is_low(&page)), (1, true));
    assert_eq!(page.pass(7000).status(), "Computer wins on time");
    assert_eq!(page.tally("easy", false).lost, 1);
    assert!(page.press("#games-button").download("Save as SGF").contains("+T]"));
}

#[test]
fn a_move_that_comes_after_the_time_is_refused_though_no_timer_has_rung() {
    let mut page = open("players=2&clock=1+0");
    page.play("a1").sleep(61).send(Event::Move("b3".into()));
    assert_eq!((page.moves(), page.status()), ("a1".into(), "Green wins on time".into()));
}

#[test]
fn a_pause_stops_the_clock_across_a_reload_and_says_first_that_it_unrates_a_game() {
    let mut page = open("players=2&clock=1+0");
    page.play("a1").pass(10_000).press("Pause").sleep(1000).reload();
    assert_eq!(page.press("Resume").pass(5000).faces(), ["Green1:00", "Red0:45"]);
    let mut page = open("level=easy&seed=1&clock=1+0");
    assert!(page.play("c3").press("Pause (unrated)").round().progress.helped);
}

#[test]
fn the_computer_pays_for_its_thinking_but_nobody_wins_by_leaving() {
    let mut page = open("level=easy&seed=1&clock=1+0");
    page.send(Event::Move("c3".into()));
    assert_eq!(page.pass(4000).faces(), ["You1:00", "Computer0:56"]);
    assert_eq!(page.sleep(600).wait().status(), "Your turn");
    assert_eq!(page.faces(), ["You1:00", "Computer0:56"]);
    let mut page = open("level=easy&seed=1&clock=1+0");
    assert_eq!(page.send(Event::Move("c3".into())).pass(61_000).status(), "You win on time");
}

/// Master plays both sides on a slow device: each step of its search takes 20 ms, and each message
/// to or from its worker takes 15. Gives the least time that a side ended with, and the moves made.
fn timed_game(page: &mut Page) -> (u32, usize) {
    while page.round().record.turn().is_some() {
        page.control(Control::AskComputer);
        let (clock, runner) = (Cell::new(0.0), page.browser.runner.clone());
        let (id, search) = page.search.take().unwrap();
        runner.borrow_mut().take(search::Request::Start(id, search), 0.0);
        let mut reply = None;
        while runner.borrow().is_busy() {
            reply = runner.borrow_mut().slice(&|| clock.replace(clock.get() + 20.0));
        }
        page.pass(clock.get() as u64 + 30).hear(reply.unwrap());
        let ply = page.round().record.tree.ply();
        page.timers.remove(&0).map(|id| page.send(Event::Timer(id)));
        assert!(page.round().record.tree.ply() > ply || page.round().record.turn().is_none());
    }
    let round = page.round();
    assert!(!matches!(round.record.termination, Some(Termination::Time(_))), "{}", page.moves());
    let left =
        parlour_engine::game::Seat::BOTH.map(|seat| round.time_left(seat, round.record.tree.ply()));
    (left.into_iter().flatten().min().unwrap(), round.record.tree.ply())
}

/// `PARLOUR_TIMED_GAMES=200` gives the figure in the developers' guide.
#[test]
fn master_never_loses_on_time_at_ten_seconds_each() {
    let count = std::env::var("PARLOUR_TIMED_GAMES").map_or(6, |text| text.parse().unwrap());
    let browser = super::page::Browser::default();
    let games =
        (0..count).map(|seed: u32| {
            browser.erase();
            timed_game(&mut browser.visit(&format!(
                "game=pentet&size=19&level=master&chat=off&clock=0.167+0&seed={seed}"
            )))
        });
    let (left, lengths): (Vec<_>, Vec<_>) = games.unzip();
    println!(
        "least time left: {:?} ms; longest game: {:?} plies",
        left.iter().min(),
        lengths.iter().max()
    );
    assert!(left.iter().all(|&millis| millis < 10_000), "it should use its time: {left:?}");
}
