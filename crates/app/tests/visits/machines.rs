//! How machines play.

use parlour_app::{Dialog, Mode};
use parlour_engine::game::Game;

use super::page::{Page, open};

/// The words of every step, from the one shown to the last.
fn steps(page: &mut Page) -> Vec<String> {
    let mut told = vec![page.items("lesson").remove(1)];
    while page.node("search-next").attribute("aria-disabled") == Some("false") {
        told.push(page.press("Next").items("lesson").remove(1));
    }
    told
}

#[test]
fn each_piece_opens_from_learn_and_from_its_link() {
    for (title, dialog, game) in [
        ("Looking ahead", None, Game::Pounce),
        ("Learning from losses", Some(Dialog::EnlargedTree), Game::Pancet),
        ("Talking by rules", Some(Dialog::Script), Game::Pentet),
    ] {
        let mut page = open("game=pentet");
        let name = format!("Link for a class: {title}");
        let nodes = page.press("#learn-button").nodes();
        let link = nodes.iter().find(|it| it.attribute("aria-label") == Some(&name)).unwrap();
        let linked = open(link.attribute("href").unwrap().split_once('?').unwrap().1);
        assert_eq!((page.press(title).view().dialog, page.game()), (dialog, game));
        assert_eq!((linked.view().dialog, linked.view().mode), (dialog, page.view().mode));
    }
}

#[test]
fn the_usual_search_has_a_cut_off_at_each_depth_and_ends_with_a_choice() {
    let mut page = open("mode=lesson&lesson=search-tree");
    for depth in ["2", "3"] {
        let told = steps(page.fill("look-ahead", depth));
        assert!(told.iter().any(|step| step.starts_with("A cut-off!")), "{told:?}");
        assert!(told.last().unwrap().starts_with("Green chooses"));
    }
    assert!(page.notices().is_empty());
}

#[test]
fn a_move_on_the_board_chooses_the_position_and_the_link_keeps_it() {
    let mut page = open("game=pentet");
    let own = page.wait().play("A1").moves();
    page.press("#learn-button").press("Looking ahead").press("Take a move back");
    let (moves, told) = (page.moves(), steps(&mut page));
    assert!(told[0].contains("choosing a move for Red"));
    assert_eq!(steps(&mut open(&page.view().link)), told);
    assert_ne!(page.play(&page.first_legal_move()).moves(), moves);
    assert_eq!((page.press("Back to my game").moves(), page.view().mode), (own, Mode::Play));
    assert!(open("mode=lesson&lesson=search-tree&moves=a1,zz").notices()[0].contains("zz"));
}
