//! What a game gets from the frame, shown with one in which a player can move twice running.

use parlour_app::{Control, Event, analysis};
use parlour_engine::game::{Game, Seat};

use super::{
    page::{Browser, NEW_GAME, REVIEW, host_new, open},
    screen::{children, text},
};

#[test]
fn whoever_fills_a_line_moves_again_and_undo_follows_the_turns() {
    let mut page = open("game=rows&moves=a1,b1");
    assert_eq!(page.play("c1").status(), "Your turn");
    assert_eq!(page.moves(), "a1 b1 c1");
    assert!(page.play("a2").round().record.tree.ply() > 4);
    assert_eq!(page.control(Control::Undo).moves(), "a1 b1 c1");
    assert_eq!(page.control(Control::Undo).moves(), "a1 b1");
    assert_eq!(page.control(Control::Redo).moves(), "a1 b1 c1");
}

#[test]
fn the_computer_takes_its_second_move_unasked() {
    let mut page = open("game=rows&moves=a1,b1,a2,b2,c3");
    let round = &page.wait().round().record;
    let replies: Vec<_> = round.tree.line()[6..].iter().map(|&id| round.mover(id)).collect();
    assert!(replies.len() >= 2 && replies.iter().all(|&seat| seat == Seat::Red), "{replies:?}");
}

#[test]
fn its_own_option_is_on_the_panel_in_links_in_messages_and_in_saves() {
    let browser = Browser::default();
    let mut page = browser.visit("game=rows&players=2");
    let labels: Vec<_> = children(&page.press("#more-options").node("fields"))
        .iter()
        .map(|it| text(children(it)[0]))
        .collect();
    assert_eq!(
        labels,
        ["Who moves first", "Play as", "Difficulty", "Diagonals", "Players", "Clock"]
    );
    page.choose("diagonals", "on").send(NEW_GAME).play("a1 b2 c3");
    assert_eq!(page.status(), "Green’s turn");
    let link = page.view().link;
    assert!(link.ends_with("&diagonals=on&players=2&moves=a1,b2,c3"), "{link}");
    assert_eq!(open(&link).told.clone(), page.told.clone());
    assert_eq!((page.reload().game(), page.view().link), (Game::Rows, link));
    page.send(host_new("game=rows&diagonals=false&players=2&moves=a1,b2,c3"));
    assert_eq!(page.status(), "Red’s turn");
}

#[test]
fn a_review_credits_each_move_to_whoever_made_it() {
    let mut page = open("game=rows&players=2");
    page.play_carelessly().send(REVIEW).wait();
    let record = page.round().record.clone();
    let chance = |&id| {
        page.send(Event::Analysis(analysis::Event::GoTo(id)))
            .view()
            .scene
            .overlay
            .evaluation
            .unwrap()
    };
    let chances: Vec<_> = record.game_line().iter().map(chance).collect();
    let winner = record.finish().unwrap().winner;
    assert_eq!(chances.last(), Some(&winner.map_or(0.5, |seat| f32::from(seat == Seat::Green))));
    // With best play no move raises its maker's chance, whoever moves next.
    for (pair, &id) in chances.windows(2).zip(&record.game_line()[1..]) {
        let gain = pair[1] - pair[0];
        assert!(if record.mover(id) == Seat::Green { gain <= 0.0 } else { gain >= 0.0 });
    }
}
