use parlour_app::{Effect, Event, host::Message, settings::Setting};
use parlour_engine::{
    game::{Game, Seat, options::Mark},
    pentet::levels,
};

use super::page::{Browser, NEW_GAME, Page, host_new, open, record};

fn theme(page: &Page) -> Option<String> {
    page.node("page").attribute("data-theme").map(String::from)
}

#[test]
fn a_link_opens_the_same_position_whatever_the_visitor_has_stored() {
    for query in [
        "level=hard&side=o&first=alternate",
        "game=pentet&size=19&tournament=off&level=smart&first=computer",
        "game=pancet&first=computer&resign=off",
    ] {
        let mut page = open(query);
        let first = page.wait().first_legal_move();
        let link = page.play(&first).view().link;
        let browser = Browser::default();
        browser.visit(&format!("game={}&players=2&size=21", page.game().id));
        let other = browser.visit(&link);
        assert_eq!((other.told.clone(), other.view().link), (page.told.clone(), link));
        assert!(other.notices().is_empty() && !other.round().record.options().two_players());
    }
}

#[test]
fn the_first_move_of_a_link_tells_the_size_or_the_starter() {
    assert_eq!(open("game=pentet&moves=k10,l11").round().record.options().get("size"), Some("19"));
    assert_eq!(open("game=pancet&moves=B").round().record.setup().starter, Seat::Red);
    assert_eq!(open("game=pentet&size=21&moves=K10").notices().len(), 1);
}

#[test]
fn each_bad_value_gets_a_note_and_the_default() {
    let page =
        open("game=go&level=master&first=me&side=y&size=20&tournament=2&seed=x&chat=no&theme=red");
    assert_eq!(page.notices().len(), 9, "{:?}", page.notices());
    assert!(
        page.notices()
            .contains(&"In the link: “y” is not a value of side, which takes x, o.".into())
    );
    assert_eq!(
        (page.game(), *page.round().record.options()),
        (Game::Pounce, Game::Pounce.default_options())
    );
    assert_eq!((page.find("chat").is_some(), theme(&page)), (true, None));
}

#[test]
fn values_are_read_in_any_case_and_strange_parameters_are_passed_over() {
    let page = open("game=Pentet&level=SMART&side=O&theme=Dark&chat=off&utm_source=x");
    let options = page.round().record.options();
    assert_eq!(
        (options.level(), options.mark(Seat::Green), page.find("chat").is_some()),
        (levels::SMART, Some(Mark::O), false)
    );
    assert_eq!((theme(&page).as_deref(), page.notices().len()), (Some("dark"), 0));
}

#[test]
fn an_illegal_move_in_a_link_is_named_and_those_before_it_are_kept() {
    let page = open("moves=a1,b3,c2,b4");
    assert_eq!(page.moves(), "a1 b3");
    assert!(page.notices()[0].starts_with("In the link: Move 3, “c2”: "), "{:?}", page.notices());
}

#[test]
fn over_two_thousand_moves_are_refused() {
    let page = open(&format!("moves={}", ["a1"; 2001].join(",")));
    assert_eq!(page.notices(), ["In the link: There are over 2,000 moves, so none was played."]);
    assert_eq!(page.moves(), "");
    assert_eq!(open(&format!("moves={}", ["a1"; 2000].join(","))).moves(), "a1");
}

#[test]
fn links_do_not_destroy_the_visitors_own_game() {
    let browser = Browser::default();
    let own = browser.visit("").play("c3").moves();
    browser.visit("moves=a1,b3").play("e1");
    assert_eq!(browser.visit("moves=e5,d3").moves(), "e5 d3");
    let mut page = browser.visit("");
    assert_eq!(page.moves(), own);
    assert_eq!(page.library_games().len(), 2);
    assert!(page.open_game(0).moves().starts_with("a1 b3 e1"));
    assert_eq!(page.press("Back to my game").moves(), own);
}

#[test]
fn a_link_does_not_destroy_a_game_that_began_with_a_link_of_options() {
    let browser = Browser::default();
    let own = browser.visit("game=pounce&level=hard&seed=1").play("c3").moves();
    browser.visit("moves=a1,b3").play("e1");
    browser.visit("moves=e5,d3");
    let mut page = browser.visit("");
    assert_eq!(page.open_game(1).moves(), own);
}

#[test]
fn many_links_never_push_the_players_own_game_off_the_board() {
    let browser = Browser::default();
    let own = browser.visit("").play("c3").moves();
    for seed in 0..20 {
        browser.visit(&format!("seed={seed}")).play("a1");
    }
    assert_eq!(browser.visit("").moves(), own);
}

#[test]
fn a_link_that_was_only_looked_at_leaves_the_visitors_options_alone() {
    let browser = Browser::default();
    let own = browser.visit("").choose("level", "hard").send(NEW_GAME).round().pending;
    browser.visit("players=2&moves=c3,a2");
    assert_eq!(browser.visit("side=o").round().pending, own.with("side", "o"));
    let page = browser.visit("");
    assert_eq!(
        (page.round().pending, page.moves().as_str(), page.offers("Back to my game")),
        (own, "", false)
    );
}

#[test]
fn a_host_that_starts_game_after_game_leaves_no_game_waiting() {
    let mut page = open("");
    for _ in 0..3 {
        assert!(!page.send(host_new("level=hard")).play("c3").offers("Back to my game"));
    }
}

#[test]
fn a_reload_goes_on_with_a_linked_game_and_a_new_visit_starts_it_again() {
    let (browser, link) = (Browser::default(), "players=2&moves=a1,b3");
    let mut page = browser.visit(link);
    page.play("d1");
    browser.visit("game=pancet&level=perfect");
    assert_eq!(page.reload().moves(), "a1 b3 d1");
    assert_eq!(browser.visit(link).moves(), "a1 b3");
}

#[test]
fn an_embed_of_options_goes_on_with_the_game_that_fits_it() {
    let (browser, embed) = (Browser::default(), "game=pounce&level=hard");
    let moves = browser.visit(embed).play("c3").moves();
    assert_eq!(browser.visit(embed).moves(), moves);
}

#[test]
fn a_host_message_with_any_fault_changes_nothing() {
    let mut page = open("moves=a1,b3");
    let before = page.told.clone();
    for query in ["game=go", "game=pentet&level=easy", "moves=a1,a1", "colour=red", "seed=-1"] {
        page.log.clear();
        page.send(host_new(query));
        assert!(
            matches!(page.log[..], [Effect::Tell(Message::Error { .. })]),
            "{query}: {:?}",
            page.log
        );
        assert_eq!((page.told.clone(), page.note()), (before.clone(), None));
    }
    assert_eq!(page.send(host_new("game=pentet&size=19")).moves(), "K10");
}

#[test]
fn a_links_theme_is_not_stored() {
    let browser = Browser::default();
    let mut page = browser.visit("theme=dark");
    page.send(Event::Set(Setting::Sound(false)));
    assert_eq!((page.view().has_sound, theme(&page).as_deref()), (false, Some("dark")));
    let later = browser.visit("");
    assert_eq!((later.view().has_sound, theme(&later)), (false, None));
}

#[test]
fn punctuation_that_mail_leaves_after_a_link_costs_no_move() {
    for end in [".", ")", ").", ">"] {
        let page = open(&format!("players=2&moves=a1,b3{end}"));
        assert_eq!((page.moves().as_str(), page.notices().len()), ("a1 b3", 0));
    }
}

#[test]
fn a_link_to_the_computers_turn_opens_on_that_position_and_waits() {
    let link = open("moves=a1,b3").seek(1).view().link;
    assert_eq!(open(&link).wait().moves(), "a1");
    assert_eq!(open("moves=a1").wait().round().record.tree.ply(), 2);
}

#[test]
fn an_opened_record_is_analysed_and_your_own_game_is_kept() {
    let mut page = open("game=pentet");
    let own = page.wait().play("A1").choose("level", "smart").moves();
    page.send(record("K10 K9 K12", false, &[("Result", "0-1"), ("Site", "<b>")]));
    assert_eq!(
        (page.round().record.turn(), page.round().pending.get("tournament")),
        (Some(Seat::Red), Some("off"))
    );
    assert_eq!(page.round().record.options().level(), levels::SMART);
    assert_eq!(
        page.note().unwrap(),
        "Opened: Ann v Bob. Your own game is kept, and waits for you."
    );
    assert_eq!(page.play("A1").moves(), "K10 K9 K12 A1");
    assert_eq!(page.round().record.headers.len(), 2);
    assert_eq!(page.press("Back to my game").moves(), own);
}

#[test]
fn a_record_that_was_only_looked_at_gives_way_to_your_own_game() {
    let browser = Browser::default();
    let mut page = browser.visit("game=pentet");
    let own = page.wait().play("A1").moves();
    page.send(record("K10 K9 K12", false, &[])).seek(2);
    assert_eq!(browser.visit("").moves(), own);
}

#[test]
fn no_link_panics_or_gives_a_position_that_its_own_link_does_not() {
    let words = "game level first side size tournament players resign moves seed mode frame pounce pentet \
        pancet 19 on 2 a1 b3 K10 L11 A D analysis -1 é \u{0} % , , , = = & & .";
    let (words, mut rng) =
        (words.split(' ').collect::<Vec<_>>(), parlour_engine::game::Rng::new(12));
    let mut with_moves = 0;
    for round in 0..1500 {
        let start = ["", "moves=a1,", "game=pentet&moves=K10,", "game=pancet&moves="][round % 4];
        let noise: String = (0..rng.below(14)).map(|_| *rng.pick(&words).unwrap()).collect();
        let page = open(&format!("chat=off&{start}{noise}"));
        let again = open(&page.view().link);
        assert_eq!(
            (again.told.clone(), again.notices().len()),
            (page.told.clone(), 0),
            "{start}{noise}"
        );
        assert!(page.notices().iter().all(|notice| notice.len() < 400));
        with_moves += usize::from(page.round().record.tree.ply() > 0);
    }
    assert!(with_moves > 500, "{with_moves}");
}
