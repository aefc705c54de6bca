use std::collections::{BTreeMap, HashSet};

use parlour_engine::game::Game;
use parlour_puzzles::{DailyResult, Day, End, Tally, daily, streak};

use crate::set;

#[test]
fn days_are_written_as_dates() {
    let dates = [0, 11_016, 20_812, 47_541].map(|day| Day(day).to_string());
    assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"]);
}

#[test]
fn a_year_of_pentet_has_no_puzzle_twice_whatever_the_order_of_the_set() {
    let mut set = set("pentet");
    let year: HashSet<_> = (0..365).map(|n| &daily(&set, Day(20_812 + n)).unwrap().id).collect();
    assert_eq!(year.len(), 365);
    let today = daily(&set, Day(20_812)).cloned();
    set.reverse();
    assert_eq!(daily(&set, Day(20_812)).cloned(), today);
    assert_eq!(daily(&[], Day(20_812)), None);
}

#[test]
fn a_streak_counts_days_in_any_game_and_waits_for_today() {
    let ended = |end| DailyResult::default().and(Tally::default(), Some(end)).write();
    let kept = BTreeMap::from([
        (DailyResult::name(Game::Pentet, Day(7)), ended(End::Solved)),
        (DailyResult::name(Game::Pentet, Day(8)), ended(End::Shown)),
        (DailyResult::name(Game::Pentet, Day(9)), ended(End::Solved)),
        (DailyResult::name(Game::Pentet, Day(10)), ended(End::Shown)),
        (DailyResult::name(Game::Pounce, Day(10)), ended(End::Solved)),
        (DailyResult::name(Game::Pounce, Day(11)), "solved badly".into()),
    ]);
    assert_eq!([1, 7, 8, 9, 10, 11, 12].map(|day| streak(&kept, Day(day))), [0, 1, 1, 1, 2, 2, 0]);
}

#[test]
fn slips_add_up_over_goes_and_the_first_end_stands() {
    let kept = BTreeMap::from([("daily.20812.pentet".into(), "open 1 0".into())]);
    let result = DailyResult::kept(&kept, Game::Pentet, Day(20_812))
        .and(Tally { slips: 1, hints: 1 }, Some(End::Solved))
        .and(Tally { slips: 5, hints: 0 }, Some(End::Shown));
    assert_eq!(result.write(), "solved 2 1");
    assert_eq!(
        result.share(Game::Pentet, Day(20_812), 4, 3, "LINK"),
        "Parlour daily Pentet, 2026-12-25: win in 4\n\
         🟥🟥🟨🟩 Solved after 2 wrong moves and 1 hint, 3 days in a row\nLINK"
    );
}
