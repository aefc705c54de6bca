//! Review: its verdict, its helpers, what it leaves behind, and trying a mistake again.

use parlour_engine::{
    event::{Effect, Event, Study},
    game::{Game, Goal, Line, Report, Rng, Setup, Task, Value},
    view::ReviewView,
    work::{Order, Reply, Search},
};

use super::page::{Page, open, record};

#[test]
fn a_review_of_pounce_names_exactly_the_moves_that_turn_a_win_into_a_loss() {
    let (mut rng, mut solver, mut named) = (Rng::new(8), parlour_players::thinker(Game::Pounce), 0);
    for _ in 0..12 {
        let (mut position, mut moves, mut winning) =
            (Setup::new(Game::Pounce, Game::Pounce.default_options()).start(), vec![], vec![]);
        while position.outcome().is_none() {
            let lines = solver.think(&*position, Task::new(Goal::Analyse(25), 0)).lines;
            winning.push(matches!(lines[0].value, Value::Win(_)));
            let lasting = lines.iter().filter(|line| line.value != Value::Loss(2)).count();
            moves.push(lines[rng.below(lasting)].moves[0].clone());
            position.play_written(moves.last().unwrap()).unwrap();
        }
        // A win was thrown away if the opponent, who moves next, is winning in turn.
        let thrown: Vec<_> =
            (0..moves.len() - 1).filter(|&at| winning[at] && winning[at + 1]).collect();
        let mut page = open(&format!("moves={}", moves.join(",")));
        assert_eq!(mistakes(&mut page), thrown, "{moves:?}");
        let review = review(&page);
        assert!(review.mistakes.iter().all(|mistake| mistake.text.ends_with("(proven).")));
        let losing = review.standings.iter().position(|standing| standing.losing);
        assert_eq!(losing.map(|place| place - 1), thrown.last().copied());
        named += thrown.len();
    }
    assert!(named > 12, "{named}");
}

#[test]
fn try_again_says_whether_the_new_move_holds_and_why_not() {
    let mut page = open("moves=a1,b3,b1,b1");
    assert_eq!(mistakes(&mut page), [0, 1, 2]);
    assert!(review(&page).verdict.starts_with("You lost it at move 3, b1: loses in 2. Better was"));
    let view = page.study(Study::TryAgain(2)).view();
    assert_eq!((view.tip.as_str(), view.scene.hint), ("b1 missed a forced win. Find it.", None));

    let view = page.play("a2").view();
    assert_eq!(view.tip, "a2 does not hold: loses in 2. The answer a2 pounces.");
    assert_eq!(view.scene.preview[0].place, "a2");
    assert!(page.offers(&Event::Study(Study::TryAgain(2))));

    let better = page.study(Study::TryAgain(2)).study(Study::Hint).view().scene.hint.unwrap();
    assert_eq!(page.play(&better).view().tip, format!("{better} holds: wins in 23."));
    assert_eq!(page.moves(), format!("a1 b3 {better}"), "the computer does not answer");
    assert_eq!(mistakes(&mut page), [0, 1, 2], "the game and its review are as they were");
}

#[test]
fn every_move_tried_again_holds_just_when_the_solver_says_that_it_wins() {
    let mut page = open("game=pounce&moves=a1,b3,b1,b1");
    mistakes(&mut page);
    let position = page.study(Study::TryAgain(2)).round().tree.position().boxed();
    let lines = parlour_players::thinker(Game::Pounce)
        .think(&*position, Task::new(Goal::Analyse(25), 0))
        .lines;
    for Line { moves, value } in &lines {
        let tip = page.study(Study::TryAgain(2)).play(&moves[0]).view().tip;
        assert_eq!(tip.contains(" holds: "), matches!(value, Value::Win(_)), "{tip}");
    }
    assert!(lines.len() > 5);
}

#[test]
fn the_computers_mistake_is_shown_with_the_better_move_marked() {
    let mut page = open("moves=a1,b3,b1,b1");
    mistakes(&mut page);
    assert!(page.study(Study::TryAgain(1)).wait().view().scene.hint.is_some());
    assert_eq!((page.moves().as_str(), page.round().tree.length()), ("a1", 4));
}

#[test]
fn each_better_move_becomes_a_variation_once_and_survives_a_reload() {
    let mut page = open("moves=a1,b3,b1,b1");
    let comments = |page: &mut Page| {
        let rows = page.study(Study::Show(true)).view().study.unwrap().rows;
        let opening = rows.into_iter().filter(|row| row.opens);
        opening.map(|row| row.moves[0].comment.clone()).collect::<Vec<_>>()
    };
    mistakes(&mut page);
    let first = comments(&mut page);
    assert_eq!((first.len(), first[2].as_str()), (3, "Better: wins in 23."));
    mistakes(page.reload());
    assert_eq!((comments(&mut page), page.moves().as_str()), (first, "a1 b3 b1 b1"));
}

#[test]
fn only_your_own_missed_wins_are_kept_as_puzzles() {
    let missed = |page: &Page| {
        let kept =
            page.situation().kept.into_iter().filter(|(name, _)| name.starts_with("missed."));
        let mut ends: Vec<_> =
            kept.map(|(_, value)| value.split_once("&moves=").unwrap().1.to_owned()).collect();
        ends.sort();
        ends
    };
    let mut page = open("moves=a1,b3,b1,b1");
    mistakes(&mut page);
    assert_eq!(missed(&page), [" 25", "a1,b3 23"]);
    mistakes(page.send(record("K10 A1 N10 A2 L10 A3 M10 A4 T19 A5", true, &[])));
    assert_eq!(missed(&page).len(), 2);
}

/// Answers a review's search as if its best move were worth `value`.
fn answer(search: &Search, value: Value) -> Report {
    let best = search.setup.after(&search.moves).unwrap().legal_moves().pop().unwrap();
    Report { lines: vec![Line { moves: vec![best], value }], ..Report::default() }
}

/// The review of a game of Pentet, given the worth of the best move after 1, 2, 3… moves.
fn reviewed_as(moves: &str, values: &[Value]) -> ReviewView {
    let mut page = open(&format!("game=pentet&players=2&chat=off&moves={moves}"));
    page.study(Study::Review);
    while let Some(Order::Start(id, search)) = page.order.take() {
        page.send(Event::Reply(Reply::Done(id, answer(&search, values[search.moves.len() - 1]))));
    }
    review(&page)
}

#[test]
fn a_game_that_slid_away_by_small_steps_has_a_turning_point() {
    let values = [-100, 250, -300, 650, -700, 900, -950].map(Value::Estimate);
    let review = reviewed_as("K10,A1,N10,A3,L11,A5,M12", &values);
    assert!(review.verdict.starts_with("Red went wrong at move 4, A3: about 15%."), "{review:?}");
    assert_eq!(review.mistakes.len(), 1);
}

#[test]
fn a_proof_is_never_called_an_estimate_nor_an_estimate_a_proof() {
    let review =
        reviewed_as("K10,A1,N10", &[Value::Win(31), Value::Estimate(0), Value::Estimate(0)]);
    assert_eq!(
        review.mistakes[0].text,
        "A1: about 50% (estimate). Better was T19: wins in 31 (proven)."
    );
    // One move is proved to lose, which says nothing of the others.
    let review =
        reviewed_as("K10,A1,N10", &[Value::Estimate(0), Value::Win(9), Value::Estimate(0)]);
    assert_eq!(
        review.standings.iter().map(|it| it.proven).collect::<Vec<_>>(),
        [false, true, false]
    );
}

/// Takes the orders that have gone to helpers.
fn helpers_orders(page: &mut Page) -> Vec<(usize, Order)> {
    let orders = std::mem::take(&mut page.log).into_iter().filter_map(|effect| match effect {
        Effect::Helper(index, order) => Some((index, order)),
        _ => None,
    });
    orders.collect()
}

#[test]
fn helpers_share_a_review_in_any_order_and_are_then_ended() {
    let moves = "K10,A1,N10,A3,L11,A5,M12";
    let values = [-100, 250, -300, 650, -700, 900, -950].map(Value::Estimate);
    for seed in 0..8 {
        let mut page = open(&format!("game=pentet&players=2&chat=off&moves={moves}"));
        page.send(Event::Helpers(2)).study(Study::Review);
        let (mut rng, mut held, mut started) = (Rng::new(seed), [None, None, None], [0, 0]);
        loop {
            for (index, order) in helpers_orders(&mut page) {
                started[index] += usize::from(order != Order::Cancel);
                held[index] = Some(order);
            }
            held[2] = page.order.clone();
            if review(&page).progress.is_none() {
                break;
            }
            // In half of the runs the first helper never answers.
            let index = rng.below(3).max(seed as usize % 2);
            if let Some(Order::Start(id, search)) = &held[index] {
                let reply = Reply::Done(*id, answer(search, values[search.moves.len() - 1]));
                page.send(if index == 2 {
                    Event::Reply(reply)
                } else {
                    Event::HelperReply(index, reply)
                });
            }
        }
        assert_eq!(review(&page), reviewed_as(moves, &values));
        assert_eq!(held[..2], [Some(Order::Cancel), Some(Order::Cancel)]);
        assert!(started.iter().all(|&count| count > 0));
    }
}

#[test]
fn a_review_can_be_stopped_and_taken_up_again() {
    let mut page = open("moves=a1,b3,b1,b1");
    let first = page.study(Study::Review).work().unwrap();
    page.send(Event::Reply(first)).study(Study::StopReview).wait();
    let ReviewView { progress, verdict, .. } = review(&page);
    assert_eq!((progress.map(|(done, all, _)| (done, all)), verdict.as_str()), (Some((2, 5)), ""));
    assert_eq!(mistakes(&mut page), [0, 1, 2]);
}

#[test]
fn a_review_of_an_opened_record_finds_the_win_that_was_missed() {
    let mut page = open("");
    page.send(record("K10 A1 N10 A2 L10 A3 M10 A4 T19 A5", true, &[]));
    assert_eq!(mistakes(&mut page).last(), Some(&8));
    let verdict = review(&page).verdict;
    assert!(
        verdict.contains("T19: loses in 2.") && verdict.ends_with("wins in 1 (proven)."),
        "{verdict}"
    );
    assert_eq!(page.profile().results().of("pentet").count(), 0);
}

fn review(page: &Page) -> ReviewView {
    page.view().study.unwrap().review.unwrap()
}

/// The places of the mistakes that a finished review lists.
fn mistakes(page: &mut Page) -> Vec<usize> {
    let review = review(page.study(Study::Review).wait());
    assert_eq!(review.progress, None);
    let places = review.mistakes.iter().map(|mistake| match mistake.button.event {
        Event::Study(Study::TryAgain(place)) => place,
        _ => panic!("{mistake:?}"),
    });
    places.collect()
}
