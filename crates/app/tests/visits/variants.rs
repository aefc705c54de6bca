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
    assert_eq!(page.text("tally"), "Level 2 of 16: 0 won, 1 lost");
    assert!(browser.visit(&link("poof")).text("tally").starts_with("Level 1 of 16"));
    assert_eq!(browser.visit(&link("pente")).text("tally"), "Level 2 of 16: 0 won, 0 lost");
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

#[test]
fn the_other_sides_swap_is_said_on_screen_until_you_have_moved() {
    let mut page = open("game=pentet&variant=d&moves=A1,C3,K10,D4,swap,E5");
    assert!(page.tip().starts_with("Computer swaps colours"), "{}", page.tip());
    assert!(!page.play("T19").tip().contains("swaps"));
}

#[test]
fn help_has_the_variants_own_rules_in_the_place_of_plain_pentes() {
    for (variant, rule, lacks) in [
        ("poof", "it poofs", "safe to move in between"),
        ("d", "lays four stones anywhere", "goes on the centre"),
        ("gomoku", "Nothing is ever captured", "wins too"),
        ("keryo", "two or three enemy stones", "exactly two"),
    ] {
        let mut page = open(&format!("game=pentet&variant={variant}"));
        let text = page.press("#help-button").text("help-variant");
        assert!(text.contains(rule) && !text.contains(lacks), "{text}");
        assert_eq!(page.node("help").attribute("data-section"), None);
    }
}
