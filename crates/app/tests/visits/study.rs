//! Undo, hints and the screen of Study.

use parlour_app::{Control, Event, Mode, analysis::Event as Edit, study::Event as Study};
use parlour_engine::game::Value;

use super::page::{Page, RESIGN, open};

#[test]
fn undo_and_redo_go_from_one_of_your_turns_to_the_next() {
    let mut page = open("level=perfect");
    let two = page.play("c3").moves();
    assert_eq!(page.control(Control::Undo).wait().moves(), "");
    assert_eq!(page.round().undo_ply(), None);
    assert_eq!(page.control(Control::Redo).wait().moves(), two);
    assert_eq!(page.round().redo_ply(), None);
}

#[test]
fn undo_while_the_computer_thinks_takes_back_your_move_and_stops_it() {
    let mut page = open("");
    page.send(Event::Move("c3".into()));
    let late = page.work().unwrap();
    page.control(Control::Undo).hear(late).wait();
    assert_eq!((page.moves().as_str(), page.status().as_str()), ("", "Your turn"));
}

#[test]
fn the_centre_stone_cannot_be_taken_back() {
    let mut page = open("game=pentet&players=2");
    assert_eq!(page.control(Control::Undo).seek(0).moves(), "L11");
}

#[test]
fn undo_gives_a_captured_pair_back() {
    let mut page = open("game=pentet&players=2&tournament=off&moves=K10,L10,A1,M10");
    let before = page.text("position");
    assert!(page.play("N10").text("position").contains("Pairs taken: 1"));
    assert_eq!(page.control(Control::Undo).text("position"), before);
}

#[test]
fn playing_from_an_earlier_move_goes_on_from_there() {
    let mut page = open("players=2&moves=a1,b3,d1,b5");
    page.seek(2).play("a4");
    assert_eq!(page.round().record.tree.moves(), ["a1", "b3", "a4"]);
}

#[test]
fn the_computer_waits_while_you_look_at_an_earlier_turn_of_its_own() {
    let mut page = open("moves=a1,b3,d1,b5");
    page.seek(1).wait().send(Event::Move("c2".into()));
    assert_eq!((page.round().record.tree.length(), page.note().is_some()), (4, true));
    assert_eq!(page.control(Control::AskComputer).wait().round().record.tree.length(), 2);
}

#[test]
fn a_hint_says_why() {
    let why = |query| open(query).control(Control::Hint).wait().tip();
    assert_eq!(why("moves=a1,a2"), "Hint: a2 pounces.");
    assert!(why("game=pancet").ends_with("It wins in 9 moves."));
    assert!(why("game=pentet&moves=K10,A1,N10,A2,L10,A3,M10,A4").contains("five in line"));
}

#[test]
fn analysis_values_every_move_of_a_solved_game() {
    let mut page = open("");
    let lines = page.study(Study::Analyse(true)).wait().view().scene.overlay.analysis.unwrap();
    let winners = lines.iter().filter(|line| matches!(line.value, Value::Win(_)));
    let mut winners: Vec<_> = winners.map(|line| line.moves[0].as_str()).collect();
    winners.sort_unstable();
    assert_eq!((lines.len(), winners), (25, vec!["a3", "c1", "c3", "c5", "e3"]));
}

#[test]
fn nothing_makes_a_game_unrated_without_saying_so_first() {
    let begun = || {
        let mut page = open("level=medium");
        page.play("c3");
        page
    };
    assert_eq!(begun().text("stakes"), "Undo or Hint makes this game unrated.");
    assert_eq!(begun().press("#hint").text("stakes"), "This game is unrated.");

    let mut page = begun();
    page.press("#study-button")
        .press("#undo")
        .press("#to-end")
        .fill("comment", "hm")
        .press("#turn-board");
    page.press("#review-tab").wait().press("#explorer-tab").wait().press("Back to the game");
    assert!(!page.round().progress.helped, "to look back is free");

    let helps: [fn(&mut Page) -> &mut Page; 8] = [
        |page| page.play(&page.first_legal_move()),
        |page| page.press("#hint"),
        |page| page.press("Best moves"),
        |page| page.press("Computer plays"),
        |page| page.press("How it thinks"),
        |page| page.press("Delete"),
        |page| page.press("#review-tab").press("Review this game"),
        |page| page.press("#explorer-tab").press("Show the explorer"),
    ];
    for (index, help) in helps.into_iter().enumerate() {
        let mut page = begun();
        assert!(page.press("#study-button").tip().contains("counts as help"));
        assert!(help(&mut page).round().progress.helped, "{index}");
    }
}

#[test]
fn eliza_warns_before_she_says_who_is_winning_in_play_and_in_study() {
    for is_studying in [false, true] {
        let mut page = open("level=medium");
        page.play("c3");
        if is_studying {
            page.press("#study-button");
        }
        page.wait().press("Who is winning?").wait();
        assert!(!page.round().progress.helped && !page.text("transcript").contains("forced win"));
        page.press("Tell me anyway").wait();
        assert!(page.round().progress.helped && page.text("transcript").contains("forced win"));
    }
}

#[test]
fn moves_are_numbered_as_in_the_saved_file() {
    for (query, last, counter) in [
        ("game=pentet&moves=K10,A1,N10,A2,L10,A3,M10,A5,O10", "5. O10", "Move 5"),
        ("game=pentet&variant=d&players=2&moves=A1,C3,K10,D4,swap,E5", "3. E5", "Move 3"),
        ("moves=a1,b3,d1", "2. d1", "Move 2"),
    ] {
        let mut page = open(&format!("{query}&mode=analysis"));
        assert_eq!(
            (page.items("moves").pop().unwrap(), page.text("counter")),
            (last.into(), counter.into())
        );
        let saved =
            page.send(Event::Library(parlour_app::library::Event::Save)).log.iter().rev().find_map(
                |it| match it {
                    parlour_app::Effect::Save(_, text) => Some(text.clone()),
                    _ => None,
                },
            );
        assert!(saved.unwrap().contains(last));
    }
}

#[test]
fn the_board_turns_and_mirrors_and_is_upright_again_in_play() {
    let mut page = open("game=pentet");
    let top = |page: &Page| {
        page.view().scene.overlay.symmetry.map_or([1, 9], |it| it.about_centre([1, 9]))
    };
    assert_eq!(top(page.press("#study-button").press("#turn-board")), [9, -1]);
    assert_eq!(top(page.press("#mirror-board")), [-9, -1]);
    assert_eq!(top(page.press("#turn-board")), [-1, 9]);
    assert_eq!(top(page.press("Back to the game")), [1, 9]);
}

#[test]
fn play_from_here_names_the_colour_to_move_and_lets_you_choose_the_opponent() {
    let mut page = open("game=pentet&mode=analysis");
    assert_eq!(page.status(), "Red to move");
    page.fill("opponent", "smart").press("Play from here as Red");
    assert_eq!(
        (page.view().mode, page.round().record.seats.level_ids()),
        (Mode::Play, [Some("smart".into()), None])
    );
}

#[test]
fn after_a_review_and_a_rematch_the_next_game_starts_by_itself() {
    let mut page = open("");
    page.play("c3").send(RESIGN).press("Review").wait().press("Rematch");
    assert_eq!(page.play("c3").send(RESIGN).countdown(), Some(6));
    assert_eq!(page.edit(Edit::Open).countdown(), None);
}
