//! Marks, Share, records in links and messages, and the reader's view.

use parlour_app::{Dialog, Effect, Event, Mode, host, settings::Setting};
use parlour_engine::game::Rng;
use parlour_records::link::{LARGEST, pack};

use super::page::{Browser, Page, open};

const GAME: &str = r#"[Player 1 Name "Ann <i>"][Player 2 Name "Bob"]
    1. K10 L9 {Now <b>what</b>?} 2. N10! (2. M8 {A side line.} A1) 2... A2 0-1"#;

fn reading(text: &str, more: &str) -> Page {
    Browser::default().follow(&format!("mode=view{more}#record={}", pack(text)))
}

fn shared(page: &mut Page) -> String {
    let link = page.press("#share-button").node("link").value.unwrap();
    link.strip_prefix("https://example.com/parlour/").unwrap().trim_start_matches('?').into()
}

#[test]
fn marks_and_verdicts_belong_to_their_move_and_go_with_the_link() {
    let mut page = open("game=pentet&mode=analysis&moves=K10,L9");
    page.press("Arrow")
        .touch("K10 N13")
        .press("Letter")
        .touch("A1 A2 A1 A3")
        .press("Ring")
        .touch("L9");
    page.fill("glyph", "?!");
    let marks = "Marks: an arrow from K10 to N13, a ring on L9, “B” on A2, “A” on A3.";
    assert!(page.text("position").ends_with(marks), "{}", page.text("position"));
    assert!(!page.press("Ring").play("B2").text("position").contains("Marks"));
    assert!(page.press("#undo").reload().text("position").ends_with(marks));

    let link = shared(&mut page);
    let mut other = Browser::default().follow(&link);
    assert!(link.starts_with("#record=") && other.text("position").ends_with(marks));
    assert!(other.text("moves").contains("L9?!") && other.rows().is_empty());
    assert_eq!(other.press("Clear the marks").rows().len(), 1);
}

#[test]
fn ones_own_shared_link_does_not_take_the_place_of_the_game() {
    let mut page = open("");
    page.play("c3").press("#study-button").fill("comment", "Mine");
    let (link, game) = (shared(&mut page), page.moves());
    let mut again = page.browser.follow(&link);
    again.press("Back to my game").press("Back to the game");
    assert_eq!((again.moves(), again.status(), again.rows().len()), (game, "Your turn".into(), 1));
}

#[test]
fn a_reader_starts_where_the_author_chose_and_is_told_no_result_before_the_end() {
    let mut page = reading(GAME, "");
    let all = |page: &Page| page.text("lesson") + &page.status() + &page.text("counter");
    assert_eq!((page.moves(), all(&page)), ("K10".into(), "Ann <i>BobRed to move".into()));
    assert!(
        page.press("#redo").text("reader-comment") == "Now <b>what</b>?" && page.offers("2. N10!")
    );
    assert_eq!(page.press("2. M8").text("reader-comment"), "A side line.");
    assert_eq!(page.press("#redo").press("Back to the game").moves(), "K10 L9");
    assert_eq!(page.press("2. N10!").press("#redo").status(), "Bob wins");
    assert_eq!(reading(GAME, "&ply=3").reload().wait().moves(), "K10 L9 N10");
    assert!(reading(GAME, "&ply=x").notices()[0].contains("ply"));

    let mut plain = open("mode=view&moves=a1,b3,b1,b1");
    assert_eq!((plain.moves(), plain.view().mode), (String::new(), Mode::Reader));
    assert_eq!(plain.press("#to-end").status(), "Red wins");
}

#[test]
fn a_reader_tries_moves_and_nothing_is_stored() {
    let mut page = reading(GAME, "&ply=2");
    assert_eq!(page.play("T19 T18").press("Back to the game").moves(), "K10 L9");
    assert!(!page.text("lesson").contains("T19"));
    assert_eq!(page.play("T19").press("#undo").press("#redo").moves(), "K10 L9 N10");
    assert_eq!(page.browser.items().len() + page.browser.library.database.borrow().len(), 0);
}

#[test]
fn a_host_sends_a_record_and_a_bad_one_changes_nothing() {
    let sent = |text: &str| Event::Host(host::Request::Open(Some(text.into())));
    for (query, mode, moves) in
        [("mode=view", Mode::Reader, "K10"), ("", Mode::Analysis, "K10 L9 N10 A2")]
    {
        let mut page = open(query);
        page.send(sent(GAME)).wait();
        assert_eq!(
            (page.view().mode, page.told.take().unwrap().moves.join(" ")),
            (mode, moves.into())
        );
        assert!(page.send(sent(GAME)).wait().told.take().is_some());
        page.send(sent("1. K10 K10")).wait();
        let is_refusal = |it: &Effect| matches!(it, Effect::Tell(host::Message::Error { message }) if message.contains("K10 is taken"));
        assert!(page.log.iter().any(is_refusal) && page.told.is_none() && page.moves() == moves);
    }
}

#[test]
fn a_link_that_is_cut_too_large_or_no_game_is_refused_by_its_cause() {
    let (whole, bomb) = (pack(GAME), pack(&" ".repeat(LARGEST + 1)));
    for (fragment, cause) in [
        (format!("record={}", &whole[..whole.len() / 2]), "cut short"),
        ("reco".into(), "cut short"),
        (format!("record={bomb}"), "over 1 MB"),
        (format!("record={}", pack("1. K10 K10")), "K10 is taken"),
    ] {
        for (query, mode) in [("", Mode::Play), ("mode=view", Mode::Reader)] {
            let page = Browser::default().follow(&format!("{query}#{fragment}"));
            assert!(
                page.notices()[0].contains(cause) && page.view().mode == mode,
                "{:?}",
                page.notices()
            );
        }
    }
}

#[test]
fn share_warns_of_a_long_link_and_offers_the_file() {
    let (mut page, mut rng) = (open("mode=analysis&moves=c3"), Rng::new(1));
    assert!(!shared(&mut page).contains("record") && page.find("link-warning").is_none());
    let noise: String = (0..300).map(|_| format!("{:x} ", rng.bits())).collect();
    page.press("Close").fill("comment", &noise).press("#share-button");
    assert!(
        page.text("link-warning").contains("Send the file")
            && page.download("Save file").contains(&noise[..16])
    );
    assert!(page.fill("whole-game", "false").find("link-warning").is_none());
}

#[test]
fn the_embed_code_has_no_text_of_the_game_and_its_preview_opens_that_game() {
    let mut page = open("");
    page.drop_file(&GAME.replace("Bob", r#"\"><script>"#))
        .wait()
        .seek(2)
        .press("#share-button")
        .press("Put it on your site");
    page.fill("start-here", "true")
        .fill("recolour", "true")
        .fill("background", "#102030")
        .fill("accent", "\"><b>");
    let code = page.node("embed-code").value.unwrap();
    assert_eq!((code.matches('<').count(), code.matches('"').count()), (2, 10));
    let preview = page.nodes().into_iter().find(|node| node.tag == "iframe").unwrap();
    let source = preview.attribute("src").unwrap();
    assert!(
        code.contains(&source.replace('&', "&amp;")) && page.view().dialog == Some(Dialog::Share)
    );
    let embed = Browser::default().follow(source.split_once('?').unwrap().1);
    assert_eq!(
        (embed.moves(), embed.node("page").attribute("data-theme")),
        ("K10 L9".into(), Some("dark"))
    );
    assert!(open("accent=red").notices()[0].contains("six hex digits"));
}

#[test]
fn black_and_white_stones_keep_their_colours_through_a_swap_and_name_the_sides() {
    let mut page = open("game=pentet&variant=swap2&mode=analysis&moves=K10,L10,K11");
    assert_eq!(page.send(Event::Set(Setting::Monochrome(true))).reload().status(), "Black to move");
    assert_eq!(page.press("Swap").status(), "Black to move");
    assert_eq!(
        open("game=pentet&variant=gomoku&stones=black-white&mode=view&moves=K10,A1&ply=1").status(),
        "White to move"
    );
    assert_eq!(open("game=pounce&stones=black-white&mode=analysis").status(), "Green to move");
}

#[test]
fn no_text_in_the_new_parameters_breaks_the_page() {
    let seeds = [
        "game=pentet&size=19&position=K10L10-K9-2-0&moves=A1&ply=1&clock=5+3&resigned=red&players=2",
        "mode=setup&game=pentet&variant=keryo&taken=3,14&pieces=K10.g,L10.r,A1.b&accent=a0b1c2",
        "mode=setup&game=pancet&pieces=A.7,B.3,C.255&background=777777",
        "mode=puzzle&puzzle=pentet-size.19-position.k10l10m10_a1a3a5_0_0",
        "mode=view&game=pounce&position=c3-a1-b2b3&moves=c4&ply=99999999999",
    ];
    let (mut rng, mut refused) = (Rng::new(3), 0);
    for _ in 0..600 {
        let mut chars: Vec<_> = rng.pick(&seeds).unwrap().chars().collect();
        for _ in 0..rng.below(4) {
            let (at, from) = (rng.below(chars.len()), rng.below(chars.len()));
            chars[at] = if rng.below(4) == 0 {
                *rng.pick(&['é', '-', '.', '9', '#']).unwrap()
            } else {
                chars[from]
            };
        }
        let mut page = open(&format!("chat=off&{}", String::from_iter(chars)));
        refused += usize::from(!page.notices().is_empty());
        page.press("#share-button").reload().view();
    }
    assert!((50..550).contains(&refused), "{refused}");
}
