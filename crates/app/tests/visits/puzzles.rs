//! Solving a puzzle.

use parlour_app::{
    Destination, Effect, Event, Mode,
    host::{Message, Request, Standing},
    puzzles::{Choice, Diagram, Puzzle, Solution, Theme, write_set},
    store::Grade,
    worker::News,
};
use parlour_engine::game::Game;

use super::{
    page::{Browser, NEW_GAME, Page, SEARCHER, open},
    puzzle_sets::{GAMES, set},
};

/// K10 A1 N10 A3 L10 A5, which is in no set. M10 makes an open four.
const OPEN_THREE: &str = "pentet-kjaanjacljae";

fn linked(id: &str) -> Page {
    open(&format!("mode=puzzle&puzzle={id}"))
}

/// A link to `puzzle`, on a site whose set has that alone.
fn posed(puzzle: &Puzzle) -> Page {
    let (mut page, text) = (linked(&puzzle.id), write_set(std::slice::from_ref(puzzle)));
    page.send(Event::Fetched(format!("sets/{}.txt", page.game().id), Some(text)));
    page
}

fn open_three() -> Puzzle {
    let solution = Solution::new(&[["M10", "J10", "O10"].map(String::from).to_vec()]);
    Puzzle {
        id: OPEN_THREE.into(),
        rating: 800,
        can_wait: false,
        themes: vec![Theme::OpenFour],
        solution,
    }
}

/// The id of the puzzle on the board.
pub fn id(page: &Page) -> String {
    page.view().link.rsplit_once("puzzle=").unwrap().1.into()
}

/// The moves on the board, from the diagram.
fn played(page: &Page) -> Vec<String> {
    page.view().scene.moves.split_off(Diagram::read(&id(page)).unwrap().moves().len())
}

fn grade(page: &Page) -> Option<Grade> {
    page.profile().puzzles.latest(page.game(), &id(page)).map(|latest| latest.grade)
}

/// Whether each solution that the host was told of was clean.
fn solutions(page: &Page) -> Vec<bool> {
    let clean = |effect: &Effect| match effect {
        Effect::Tell(Message::Solved { puzzle, clean }) if *puzzle == id(page) => Some(*clean),
        _ => None,
    };
    page.log.iter().filter_map(clean).collect()
}

fn states(page: &Page) -> Vec<&Standing> {
    let states = page.log.iter().filter_map(|effect| match effect {
        Effect::Tell(Message::State(standing)) => Some(standing),
        _ => None,
    });
    states.collect()
}

pub fn solve(page: &mut Page, line: &[String]) {
    for notation in line.iter().step_by(2) {
        page.send(Event::Move(notation.clone()));
        assert_eq!(page.search, None, "no search is needed");
        page.ring();
    }
}

#[test]
fn every_line_of_every_puzzle_is_accepted_without_the_worker() {
    for puzzle in GAMES.into_iter().flat_map(set) {
        for line in puzzle.solution.lines() {
            let mut page = posed(&puzzle);
            assert_eq!(page.status(), format!("Move and win in {}", line.len().div_ceil(2)));
            solve(&mut page, &line);
            assert_eq!((played(&page), solutions(&page)), (line, vec![true]), "{}", puzzle.id);
        }
    }
}

#[test]
fn a_pounce_puzzle_is_judged_alike_with_its_set_and_without() {
    // One runner for all, because the solver's table is slow to fill.
    let runner = Browser::default().runner;
    for puzzle in set("pounce").iter().filter(|puzzle| puzzle.solution.length() < 5).step_by(25) {
        for notation in puzzle.diagram().unwrap().position().legal_moves() {
            let mut without = linked(&puzzle.id);
            without.send(Event::Fetched("sets/pounce.txt".into(), None));
            let [with, without] = [posed(puzzle), without].map(|mut page| {
                page.browser.runner = runner.clone();
                page.wait().play(&notation);
                (played(&page).len(), grade(&page), page.status())
            });
            assert_eq!(with, without);
            assert_eq!(with.0 == 2, notation == puzzle.solution.main_line()[0]);
        }
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_taken_back() {
    let mut page = posed(&open_three());
    assert_eq!(page.play("O10").tip(), "O10 does not win in 2: Red answers M10. Try again.");
    assert!(states(&page).iter().any(|state| state.moves[6..] == ["O10", "M10"]));
    assert_eq!((played(&page).len(), grade(&page)), (0, Some(Grade::Failed)));
    assert_eq!(page.play("M10 O10").tip(), "You win with five in line, after 1 wrong move.");
    assert_eq!((solutions(&page), grade(&page)), (vec![false], Some(Grade::Failed)));
}

#[test]
fn a_slower_win_fails() {
    // The same open three, and F13 F14 F15, which can make a four first.
    let mut page = posed(&Puzzle { id: "pentet-kjaanjasljtafmtsfnflfoka".into(), ..open_three() });
    assert_eq!(page.play("F16").tip(), "F16 is too slow: it does not win in 2. Try again.");
    assert_eq!((played(&page).len(), grade(&page)), (0, Some(Grade::Failed)));
}

#[test]
fn without_a_worker_only_what_was_proved_is_said() {
    let try_alone = |page: &mut Page| {
        page.wait().send(Event::Move("O10".into())).send(Event::Worker(SEARCHER, News::Failed));
        (page.wait().tip(), grade(page))
    };
    let late = "O10 does not win in 2. Try again.";
    assert_eq!(try_alone(&mut posed(&open_three())), (late.into(), Some(Grade::Failed)));
    let unjudged = "The computer could not judge O10. Try again.";
    assert_eq!(try_alone(&mut linked(OPEN_THREE)), (unjudged.into(), None));
}

#[test]
fn outside_the_set_pentet_states_no_length_and_calls_no_unproved_move_wrong() {
    let mut page = linked(OPEN_THREE);
    assert_eq!(page.wait().status(), "Move and win");
    assert!(page.play("O10").tip().starts_with("The computer can prove no win after O10"));
    let free_end = if played(page.play("M10"))[1] == "O10" { "J10" } else { "O10" };
    assert_eq!(page.play(free_end).status(), "Solved");
    assert_eq!(linked("pentet-kjli").wait().status(), "No win was proved");
}

#[test]
fn an_answer_about_the_last_puzzle_is_ignored() {
    let mut page = posed(&open_three());
    let late = page.send(Event::Move("O10".into())).work().unwrap();
    page.send(Event::Open(Destination::Puzzle(Choice::Id("pentet-kjli".into()))));
    assert_eq!(page.hear(late).status(), "Thinking…");
}

#[test]
fn hints_give_the_theme_then_an_area_then_the_move() {
    assert!(posed(&open_three()).press("#hint").tip().starts_with("Open four. Work towards"));
    for puzzle in ["pounce", "pentet"].into_iter().flat_map(set).step_by(20) {
        let (mut page, key) = (posed(&puzzle), puzzle.solution.main_line().remove(0));
        let mut hint = || page.press("#hint").view().scene.overlay.marks;
        let [theme, area, _, last] = [(); 4].map(|()| hint());
        assert!(theme.is_empty() && area.contains(&key) && area.len() <= 9);
        assert!(area.len() > 1 || puzzle.id.starts_with("pounce"));
        assert_eq!((last, grade(&page)), (vec![key], Some(Grade::Helped)));
        solve(&mut page, &puzzle.solution.main_line());
        assert!(page.tip().ends_with(if area.len() > 1 { "3 hints." } else { "2 hints." }));
    }
}

#[test]
fn giving_up_plays_the_rest_and_solves_nothing() {
    let puzzle = set("pounce").into_iter().find(|puzzle| puzzle.solution.length() == 4).unwrap();
    let (mut page, line) = (posed(&puzzle), puzzle.solution.main_line());
    page.play(&line[0]).press("Show solution").wait();
    assert_eq!(
        (played(&page), solutions(&page), grade(&page)),
        (line, vec![], Some(Grade::Failed))
    );
}

#[test]
fn analyse_opens_the_diagram_with_the_solution_first_and_the_wrong_move_beside_it() {
    let mut page = posed(&open_three());
    page.play("O10 M10 O10").press("Study it");
    let tree = &page.round().record.tree;
    let tried = tree.node(tree.cursor()).children.iter().map(|&id| &tree.node(id).notation);
    assert_eq!(tried.collect::<Vec<_>>(), ["M10", "O10"]);
    assert_eq!((page.view().mode, tree.ply()), (Mode::Analysis, 6));
    assert!(
        page.press("#redo").moves().ends_with("M10")
            && page.press("#to-end").moves().ends_with("O10")
    );
    page.press("#review-tab").wait();
    assert!(page.profile().missed_wins.ids(Game::Pentet).is_empty());
}

#[test]
fn analysing_a_puzzle_costs_neither_the_persons_game_nor_their_options() {
    for returns in [true, false] {
        let mut page = open("game=pounce");
        let own = page.choose("level", "medium").send(NEW_GAME).wait().play("c3").moves();
        page.press("#puzzles-button").wait().press("Show solution").wait().press("Study it");
        if returns {
            page.press("#puzzles-button").press("Back to my game");
            assert_eq!((page.moves(), page.view().mode), (own, Mode::Play));
        }
        assert_eq!(page.send(NEW_GAME).round().record.options().level().id, "medium");
    }
}

#[test]
fn a_host_first_hears_the_puzzle_and_its_answer_is_taken_at_once() {
    let puzzle = set("pentet").into_iter().find(|puzzle| puzzle.solution.length() == 2).unwrap();
    let mut page = open(&format!("mode=puzzle&puzzle={}&frame=board", puzzle.id));
    let moves = puzzle.diagram().unwrap().moves().to_vec();
    let first = Standing { game: Game::Pentet, moves, turn: Some("you"), result: None };
    assert_eq!(states(&page), [&first]);
    for notation in puzzle.solution.main_line().into_iter().step_by(2) {
        page.send(Event::Host(Request::Move(Some(notation)))).wait();
    }
    assert_eq!((solutions(&page), page.told.unwrap().result), (vec![true], Some("won")));
}

#[test]
fn a_host_hears_nothing_of_the_daily_puzzle_until_it_is_posed() {
    let mut page = open("game=pancet&mode=puzzle&puzzle=daily&frame=board");
    assert_eq!(page.told, None);
    let diagram = Diagram::read(&id(page.wait())).unwrap();
    assert_eq!(states(&page).iter().map(|it| &it.moves).collect::<Vec<_>>(), [diagram.moves()]);
}

#[test]
fn a_refuted_move_is_never_reported_as_a_loss() {
    // From a1, a5 is in reach of the piece on e5.
    let mut page = linked("pounce-aaee");
    assert_eq!(page.wait().play("a5").tip(), "a5 lets Red win at once, with a5. Try again.");
    let told: Vec<_> =
        states(&page).iter().map(|it| (it.moves.len(), it.turn, it.result)).collect();
    let (you, computer) = (Some("you"), Some("computer"));
    assert_eq!(told, [(2, you, None), (3, computer, None), (4, computer, None), (2, you, None)]);
}

#[test]
fn a_bad_id_gets_a_note_and_another_puzzle_whose_host_is_told_only_if_it_asked() {
    let mut page = open("game=pancet&mode=puzzle&puzzle=pounce-zz");
    assert!(page.wait().note().unwrap().contains("pounce-zz” is not a puzzle"));
    assert!(page.status().starts_with("Move and win in"));
    let mut page = open("game=pancet");
    let own = id(page.press("#puzzles-button").wait());
    let puzzle = set("pancet").into_iter().find(|puzzle| puzzle.id == own).unwrap();
    solve(&mut page, &puzzle.solution.main_line());
    assert_eq!((page.status(), solutions(&page)), ("Solved".into(), vec![]));
}
