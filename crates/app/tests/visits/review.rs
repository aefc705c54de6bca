//! Review: its verdict, its helpers, what it leaves behind, and trying a mistake again.

use parlour_app::{
    Control, Effect, Event, Visit,
    analysis::Event as Edit,
    review::Event as Review,
    worker::{News, Request, Worker},
};
use parlour_engine::{
    game::{Game, Goal, Line, Report, Rng, Setup, Task, Value},
    search::{self, Reply, Search},
};

use super::{
    page::{Browser, Page, RESIGN, REVIEW, open, record},
    screen::{children, descendants, has_class, pressing, text},
};

const fn try_again(ply: usize) -> Event {
    Event::Review(Review::TryAgain(ply))
}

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
        assert!(!review.reason.contains("games in 100"), "{review:?}");
        let losing = review.losing;
        assert_eq!(losing.map(|ply| ply - 1), thrown.last().copied());
        named += thrown.len();
    }
    assert!(named > 12, "{named}");
}

#[test]
fn try_again_says_whether_the_new_move_holds_and_why_not() {
    let mut page = open("moves=a1,b3,b1,b1");
    assert_eq!(mistakes(&mut page), [0, 1, 2]);
    assert_eq!(
        (review(&page).verdict, page.moves()),
        ("You lost the game at 2. b1.".into(), "a1 b3 b1".into())
    );
    let (reason, overlay) = (page.text("reason"), page.view().scene.overlay);
    assert!(reason.contains("b3") && reason.contains(&overlay.hint.unwrap()), "{reason}");
    assert_eq!((page.say("why?").contains(&reason), overlay.line), (true, vec!["b1".into()]));
    let hint = page.press("Try again").view().scene.overlay.hint;
    assert_eq!((page.tip().as_str(), hint), ("b1 missed a win. Find it.", None));

    let tip = page.play("a2").tip();
    assert!(tip.starts_with("Not that. ") && tip.contains("b3") && tip.contains("pounce"), "{tip}");
    assert_eq!(page.view().scene.preview[0].place, "a2");
    assert_eq!(pressing(children(&page.node("offers"))[0]), Some(try_again(2)));

    let better = page.send(try_again(2)).control(Control::Hint).view().scene.overlay.hint.unwrap();
    assert!(page.play(&better).tip().starts_with(&format!("Right! {better} ")));
    assert_eq!(page.moves(), format!("a1 b3 {better}"), "the computer does not answer");
    assert_eq!(mistakes(&mut page), [0, 1, 2], "the game and its review are as they were");
}

#[test]
fn every_move_tried_again_holds_just_when_the_solver_says_that_it_wins() {
    let mut page = open("game=pounce&moves=a1,b3,b1,b1");
    mistakes(&mut page);
    let position = page.send(try_again(2)).round().record.tree.position().boxed();
    let lines = parlour_players::thinker(Game::Pounce)
        .think(&*position, Task::new(Goal::Analyse(25), 0))
        .lines;
    for Line { moves, value } in &lines {
        let tip = page.send(try_again(2)).play(&moves[0]).tip();
        assert_eq!(tip.starts_with("Right!"), matches!(value, Value::Win(_)), "{tip}");
    }
    assert!(lines.len() > 5);
}

#[test]
fn the_computers_mistake_is_shown_with_the_better_move_marked() {
    let mut page = open("moves=a1,b3,b1,b1");
    mistakes(&mut page);
    let row = children(children(&page.node("mistakes"))[1])[0].clone();
    assert!(page.press_node(&row).view().scene.overlay.hint.is_some() && !page.offers("Try again"));
    assert_eq!((page.moves().as_str(), page.round().record.tree.length()), ("a1 b3", 4));
}

#[test]
fn each_better_move_becomes_a_variation_once_and_survives_a_reload() {
    let mut page = open("moves=a1,b3,b1,b1");
    let comments = |page: &mut Page| {
        let list = page.press("#moves-tab").node("moves");
        let opening = children(&list).into_iter().filter(|item| has_class(item, "opens"));
        opening.map(|item| text(children(item)[2])).collect::<Vec<_>>()
    };
    mistakes(&mut page);
    let first = comments(&mut page);
    assert_eq!((first.len(), first[2].as_str()), (3, "Better: wins in 12 moves."));
    mistakes(page.reload());
    assert_eq!((comments(&mut page), page.moves().as_str()), (first, "a1 b3 b1"));
}

#[test]
fn only_your_own_missed_wins_are_kept_as_puzzles() {
    let missed = |page: &Page| page.profile().backup()["data"]["parlour.missed-wins"].to_string();
    let mut page = open("moves=a1,b3,b1,b1");
    mistakes(&mut page);
    let kept = missed(&page);
    assert!(kept.contains("\"pounce-aabc\"") && kept.matches("pounce-").count() == 1, "{kept}");
    mistakes(page.send(record("K10 A1 N10 A2 L10 A3 M10 A4 T19 A5", true, &[])));
    assert_eq!(missed(&page), kept);
}

/// Answers a review's search as if its best move were worth `value`.
fn answer(search: &Search, value: Value) -> Report {
    let best = search.setup.after(&search.moves).unwrap().legal_moves().pop().unwrap();
    Report { lines: vec![Line { moves: vec![best], value }], ..Report::default() }
}

/// The review of a game of Pentet, given the worth of the best move after 1, 2, 3… moves.
fn reviewed_as(moves: &str, values: &[Value]) -> Shown {
    let mut page = open(&format!("game=pentet&players=2&chat=off&moves={moves}"));
    page.send(REVIEW);
    while let Some((id, search)) = page.search.take() {
        page.hear(Reply::Done(id, answer(&search, values[search.moves.len() - 1]), None));
    }
    review(&page)
}

#[test]
fn a_game_that_slid_away_by_small_steps_has_a_turning_point() {
    let values = [-100, 250, -300, 650, -700, 900, -950].map(Value::Estimate);
    let review = reviewed_as("K10,A1,N10,A3,L11,A5,M12", &values);
    assert_eq!(review.verdict, "Red went wrong at 2… A3.");
    assert!(
        review.reason.starts_with("A3 would win about 15 games in 100. T19 would win about"),
        "{review:?}"
    );
    assert_eq!(review.mistakes.len(), 1);
}

#[test]
fn a_proof_is_never_called_an_estimate_nor_an_estimate_a_proof() {
    let review =
        reviewed_as("K10,A1,N10", &[Value::Win(29), Value::Estimate(0), Value::Estimate(0)]);
    assert_eq!(review.mistakes[0], "1… A1 Red had a better move");
    // One move is proved to lose, which says nothing of the others.
    let review =
        reviewed_as("K10,A1,N10", &[Value::Estimate(0), Value::Win(9), Value::Estimate(0)]);
    assert_eq!(review.proven, [false, true, false]);
}

#[test]
fn spare_workers_share_a_review_in_any_order_and_are_then_ended() {
    let moves = "K10,A1,N10,A3,L11,A5,M12";
    let values = [-100, 250, -300, 650, -700, 900, -950].map(Value::Estimate);
    for seed in 0..8 {
        let (browser, query) =
            (Browser::default(), format!("game=pentet&players=2&chat=off&moves={moves}"));
        let mut page =
            browser.arrive(browser.tab(), &query, Visit { spare_workers: 2, ..Visit::default() });
        page.send(REVIEW);
        let (mut rng, mut held, mut started) = (Rng::new(seed), [None, None, None], [0; 3]);
        loop {
            for effect in std::mem::take(&mut page.log) {
                match effect {
                    Effect::Ask(
                        Worker::Search(number),
                        Request::Search(search::Request::Start(id, search)),
                    ) => {
                        started[number] += 1;
                        held[number] = Some((id, search));
                    }
                    Effect::End(Worker::Search(number)) => held[number] = None,
                    _ => {}
                }
            }
            if review(&page).progress.is_none() {
                break;
            }
            // In half of the runs the last worker never answers.
            let number = rng.below(3 - seed as usize % 2);
            if let Some((id, search)) = &held[number] {
                let reply = Reply::Done(*id, answer(search, values[search.moves.len() - 1]), None);
                page.send(Event::Worker(Worker::Search(number), News::Search(reply)));
            }
        }
        assert_eq!(review(&page), reviewed_as(moves, &values));
        assert_eq!(held[1..], [None, None]);
        assert!(started.iter().all(|&count| count > 0));
    }
}

#[test]
fn a_review_can_be_stopped_and_taken_up_again() {
    let mut page = open("moves=a1,b3,b1,b1");
    let first = page.send(REVIEW).work().unwrap();
    page.hear(first).press("Stop").wait();
    let Shown { progress, verdict, .. } = review(&page);
    assert_eq!((progress, verdict.as_str()), (Some((2, 5)), ""));
    assert_eq!(mistakes(&mut page), [0, 1, 2]);
}

#[test]
fn a_review_of_an_opened_record_finds_the_win_that_was_missed() {
    let mut page = open("");
    page.send(record("K10 A1 N10 A2 L10 A3 M10 A4 T19 A5", true, &[]));
    assert_eq!(mistakes(&mut page).last(), Some(&8));
    let verdict = review(&page).verdict;
    assert_eq!(verdict, "Green lost the game at 5. T19.");
    assert_eq!(page.profile().results.of("pentet").count(), 0);
}

#[test]
fn whoever_resigns_a_won_position_is_told_so() {
    let mut page = open("level=perfect");
    let verdict = review(page.play("c3").send(RESIGN).press("Review").wait()).verdict;
    assert!(verdict.starts_with("You resigned a won position"), "{verdict}");
}

#[test]
fn the_coach_counts_the_kinds_of_mistake_in_the_library_and_offers_puzzles_on_the_commonest() {
    let mut page = open("level=perfect");
    // Twice the cat steps into the other's line, and the third game is won.
    for moves in ["c3,b1,b2", "c3,d1,d2"] {
        page.send(super::page::host_new(&format!("moves={}", &moves[..5]))).play(&moves[6..]);
        assert_eq!(page.status(), "Computer wins by a pounce");
    }
    page.send(super::page::host_new("moves=a1,a2")).play("a2");
    page.press("#score-button").press("My usual mistakes").wait();
    assert_eq!(
        page.text("habit"),
        "Most often you stepped into the other cat’s line. That lost 2 of these 2 games."
    );
    assert_eq!((page.items("lost-games").len(), page.moves().as_str()), (2, "c3 d1 d2"));
    assert!(
        page.fill("habits-player", "Ann").wait().text("habit").starts_with("There is no lost game")
    );
    page.fill("habits-player", "you").wait().press("Puzzles on this").wait();
    assert_eq!(page.node("puzzle-theme").value.unwrap(), "ambush");
}

/// What the page shows of a review.
#[derive(Debug, PartialEq)]
struct Shown {
    /// Until it is finished: positions searched, and positions in all.
    progress: Option<(usize, usize)>,
    verdict: String,
    reason: String,
    mistakes: Vec<String>,
    /// For each bar of the chart, whether it is solid.
    proven: Vec<bool>,
    /// The column of the chart that follows the losing move.
    losing: Option<usize>,
}

fn review(page: &Page) -> Shown {
    let (chart, list) = (page.node("chart"), page.node("mistakes"));
    let (columns, bars): (Vec<_>, Vec<_>) =
        children(&chart).into_iter().partition(|it| has_class(it, "step"));
    Shown {
        progress: page.find("review-bar").map(|bar| {
            ["value", "max"].map(|name| bar.attribute(name).unwrap().parse().unwrap()).into()
        }),
        verdict: page.text("verdict"),
        reason: page.text("reason"),
        mistakes: children(&list)
            .iter()
            .map(|item| text(children(item)[0]).trim().into())
            .collect(),
        proven: bars.iter().map(|bar| has_class(bar, "proven")).collect(),
        losing: columns.iter().position(|column| has_class(column, "losing")),
    }
}

/// The plies of the mistakes that a finished review lists.
fn mistakes(page: &mut Page) -> Vec<usize> {
    assert_eq!(review(page.send(REVIEW).wait()).progress, None);
    descendants(&page.node("mistakes"))
        .into_iter()
        .filter_map(pressing)
        .map(|event| match event {
            Event::Analysis(Edit::GoTo(id)) => page.round().record.tree.node(id).depth - 1,
            _ => panic!("{event:?}"),
        })
        .collect()
}
