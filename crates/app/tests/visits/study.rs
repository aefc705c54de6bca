use parlour_app::{Control, Event, study::Event as Study};
use parlour_engine::game::Value;

use super::page::open;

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
    assert!(why("game=pancet").ends_with("wins in 17."));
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
