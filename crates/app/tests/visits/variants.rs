//! Variants, as the frame sees them.

use parlour_engine::event::{Event, Play};

use crate::page::{Browser, open};

#[test]
fn each_variant_has_its_own_score_and_its_own_place_on_the_ladder() {
    let browser = Browser::default();
    let link =
        |variant| format!("game=pentet&variant={variant}&level=adaptive&first=computer&moves=");
    let mut page = browser.visit(&link("poof"));
    page.send(Event::Move("A1".into())).send(Event::Play(Play::Resign));
    assert_eq!(page.view().score, "Adaptive picked Rung 2: 0 won, 1 lost");
    assert!(browser.visit(&link("poof")).view().score.starts_with("Adaptive picked Rung 1"));
    assert_eq!(browser.visit(&link("pente")).view().score, "Adaptive picked Rung 2: 0 won, 0 lost");
}

#[test]
fn a_swap_is_a_move_in_links_and_for_undo() {
    let mut page = open("game=pentet&variant=d&players=2&moves=A1,C3,K10,D4");
    let offers = page.view().offers;
    assert_eq!([offers[0].label, offers[1].label], ["Keep", "Swap"]);
    page.send(offers[1].event.clone());
    let link = page.view().link;
    assert!(link.contains("&variant=d&size=19&") && link.ends_with("D4,swap"), "{link}");
    assert_eq!(open(&link).view().status.text, "Red’s turn");
    assert!(page.view().scene.description.contains("Red: A1, K10."));
    page.send(Event::Play(Play::Undo));
    assert!(page.view().scene.description.contains("Green: A1, K10."));
}

#[test]
fn a_link_of_plain_pente_names_no_variant() {
    assert!(!open("game=pentet").view().link.contains("variant"));
}
