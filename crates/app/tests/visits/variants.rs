//! Variants, as the frame sees them.

use parlour_app::{Control, Event};

use crate::page::{Browser, RESIGN, open};

#[test]
fn each_variant_has_its_own_score_and_its_own_place_on_the_ladder() {
    let browser = Browser::default();
    let link =
        |variant| format!("game=pentet&variant={variant}&level=adaptive&first=computer&moves=");
    let mut page = browser.visit(&link("poof"));
    page.send(Event::Move("A1".into())).send(RESIGN);
    assert_eq!(page.text("tally"), "Adaptive picked Rung 2: 0 won, 1 lost");
    assert!(browser.visit(&link("poof")).text("tally").starts_with("Adaptive picked Rung 1"));
    assert_eq!(
        browser.visit(&link("pente")).text("tally"),
        "Adaptive picked Rung 2: 0 won, 0 lost"
    );
}

#[test]
fn a_swap_is_a_move_in_links_and_for_undo() {
    let mut page = open("game=pentet&variant=d&players=2&moves=A1,C3,K10,D4");
    assert_eq!(page.items("offers")[..2], ["Keep", "Swap"]);
    page.press("Swap");
    let link = page.view().link;
    assert!(link.contains("&variant=d&size=19&") && link.ends_with("D4,swap"), "{link}");
    assert_eq!(open(&link).status(), "Red’s turn");
    assert!(page.text("position").contains("Red: A1, K10."));
    page.send(Event::Control(Control::Undo));
    assert!(page.text("position").contains("Green: A1, K10."));
}

#[test]
fn a_link_of_plain_pente_names_no_variant() {
    assert!(!open("game=pentet").view().link.contains("variant"));
}
