//! What a game gets from the frame, shown with one in which a player can move twice running.

use parlour_engine::{
    event::{Event, Play, Study},
    game::{Game, Seat},
};

use super::page::{Browser, open, params};

#[test]
fn whoever_fills_a_line_moves_again_and_undo_follows_the_turns() {
    let mut page = open("game=rows&moves=a1,b1");
    assert_eq!(page.play("c1").status(), "Your turn");
    assert_eq!(page.moves(), "a1 b1 c1");
    assert!(page.play("a2").round().tree.place() > 4);
    assert_eq!(page.press(Play::Undo).moves(), "a1 b1 c1");
    assert_eq!(page.press(Play::Undo).moves(), "a1 b1");
    assert_eq!(page.press(Play::Redo).moves(), "a1 b1 c1");
}

#[test]
fn the_computer_takes_its_second_move_unasked() {
    let mut page = open("game=rows&moves=a1,b1,a2,b2,c3");
    let round = page.wait().round();
    let replies: Vec<_> = round.tree.line()[6..].iter().map(|&id| round.mover(id)).collect();
    assert!(replies.len() >= 2 && replies.iter().all(|&seat| seat == Seat::Red), "{replies:?}");
}

#[test]
fn its_own_option_is_on_the_panel_in_links_in_messages_and_in_saves() {
    let browser = Browser::default();
    let mut page = browser.visit("game=rows&players=2");
    let labels: Vec<_> = page.view().fields.iter().map(|field| field.label).collect();
    assert_eq!(labels, ["Who moves first", "Play as", "Difficulty", "Diagonals", "Players"]);
    page.choose("diagonals", "on").send(Event::NewGame).play("a1 b2 c3");
    assert_eq!(page.status(), "Green’s turn");
    let link = page.view().link;
    assert!(link.ends_with("&diagonals=on&players=2&moves=a1,b2,c3"), "{link}");
    assert_eq!(open(&link).host_state(), page.host_state());
    assert_eq!((page.reload().game(), page.view().link), (Game::Rows, link));
    page.send(Event::HostNew(params("game=rows&diagonals=false&players=2&moves=a1,b2,c3")));
    assert_eq!(page.status(), "Red’s turn");
}

#[test]
fn a_review_credits_each_move_to_whoever_made_it() {
    let mut page = open("game=rows&players=2");
    let review =
        page.play_carelessly().study(Study::Review).wait().view().study.unwrap().review.unwrap();
    let winner = page.round().finish().unwrap().winner;
    let last = review.standings.last().unwrap().chance.unwrap();
    assert_eq!(last, winner.map_or(0.5, |seat| f32::from(seat == Seat::Green)));
    // With best play no move raises its maker's chance, whoever moves next.
    for (pair, &id) in review.standings.windows(2).zip(&page.round().tree.line()[1..]) {
        let gain = pair[1].chance.unwrap() - pair[0].chance.unwrap();
        assert!(if page.round().mover(id) == Seat::Green { gain <= 0.0 } else { gain >= 0.0 });
    }
}
