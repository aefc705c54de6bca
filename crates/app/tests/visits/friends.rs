//! Playing a friend by link and at one table.

use parlour_app::{Dialog, Effect, Event, Visit, friends, round::Letter};
use parlour_engine::game::Seat;

use super::page::{Browser, Page, REMATCH, RESIGN, open};

impl Page {
    /// Starts a game by link under this name.
    pub fn invite(&mut self, name: &str) -> &mut Self {
        self.press("#friend-button").fill("own-name", name).press("By link")
    }

    /// Sends the link from its dialog, and gives its query and fragment.
    pub fn post(&mut self) -> String {
        if self.view().dialog != Some(Dialog::Send) {
            self.send(Event::Friend(friends::Event::Compose));
        }
        let link = self.press("Copy").node("friend-link").value.unwrap();
        self.press("Close");
        link.split_once('?').unwrap().1.into()
    }

    /// The text of each row of Games.
    pub fn rows(&mut self) -> Vec<String> {
        let rows = self.press("#games-button").wait().items("record-list");
        self.send(Event::CloseDialog(Dialog::Games));
        rows
    }
}

impl Browser {
    /// Opens a link in a new tab.
    pub fn follow(&self, link: &str) -> Page {
        let mut page = self.arrive(self.tab(), link, Visit::default());
        page.wait();
        page
    }
}

/// Ann's page once she has made this move, and Bob's browser.
fn invitation(query: &str, moves: &str) -> (Page, Browser) {
    let mut ann = open(query);
    ann.invite("Ann").play(moves);
    (ann, Browser::with_entropy(1000))
}

/// The same, after Bob has opened the link, made his move, and given his name.
fn answered(query: &str, [hers, his]: [&str; 2]) -> (Page, Page) {
    let (mut ann, bob) = invitation(query, hers);
    let mut bob = bob.follow(&ann.post());
    bob.play(his).press("Send").fill("sender", "Bob");
    (ann, bob)
}

#[test]
fn each_acts_for_their_own_side_and_only_whoever_has_moved_is_told_to_send() {
    let mut ann = open("game=pentet&size=19");
    assert!(!ann.invite("Ann").offers("Send") && !ann.offers("#hint"));
    assert_eq!(ann.play("L9").status(), "Send the link");
    assert!(ann.send(Event::Move("A1".into())).note().unwrap().contains("friend’s turn"));
    let mut bob = Browser::with_entropy(1000).follow(&ann.post());
    assert_eq!((ann.status(), ann.offers("Send")), ("Waiting for your friend".into(), false));
    assert_eq!(
        (bob.moves(), bob.status(), bob.offers("Send")),
        ("K10 L9".into(), "Your turn".into(), false)
    );
    assert!(bob.tip().starts_with("Ann plays L9."), "{}", bob.tip());

    bob.play("N10").press("Send").fill("sender", "Bob").fill("friend-message", "Your <b>go</b>");
    let mut ann = ann.browser.follow(&bob.post());
    assert_eq!(
        (ann.moves(), ann.text("quote")),
        ("K10 L9 N10".into(), "Bob: “Your <b>go</b>”".into())
    );
    assert!(
        matches!(&ann.rows()[..], [row] if row.contains("Bob v Ann") && row.contains("Your turn"))
    );
    assert!(
        matches!(&bob.rows()[..], [row] if row.contains("Bob v Ann") && row.contains("Waiting for Ann"))
    );
}

#[test]
fn a_move_can_be_taken_back_only_until_it_is_sent() {
    let (mut ann, _) = invitation("", "c3");
    assert_eq!(ann.press("#undo").play("a1").moves(), "a1");
    ann.post();
    assert!(!ann.offers("#undo"));
    ann.press("#study-button");
    assert!(!ann.offers("Delete") && !ann.play("b3").offers("Promote"));
    assert_eq!(ann.press("Back to the game").moves(), "a1");
}

#[test]
fn a_pick_that_keeps_the_turn_is_not_to_be_sent_and_names_stay_with_their_players() {
    let (mut ann, bob) = invitation("game=pentet&variant=swap2", "K10 L10 K11");
    let link = ann.post();
    assert_eq!(bob.follow(&link).press("Keep").status(), "Your turn");
    let mut bob = Browser::with_entropy(2000).follow(&link);
    bob.press("Swap").press("Send").fill("sender", "Bob");
    let ann = ann.browser.follow(&bob.post());
    assert_eq!(
        (ann.status(), ann.round().names()),
        ("Your turn".into(), ["Ann".into(), "Bob".into()])
    );
}

#[test]
fn resigning_out_of_turn_loses_and_the_rematch_is_one_game_for_both() {
    let (ann, mut bob) = answered("", ["a1", "b3"]);
    bob.press("Close").send(RESIGN).send(REMATCH);
    assert_eq!(bob.status(), "Ann wins by resignation");
    let mut ann = ann.browser.follow(&bob.post());
    assert_eq!(
        (ann.status(), ann.tip()),
        ("You win by resignation".into(), "Bob asks for a rematch.".into())
    );
    assert_eq!(ann.countdown(), None);

    // Bob starts the next, so Ann has only the invitation to send. He does not wait for it.
    assert_eq!(ann.press("Rematch").wait().status(), "Send the link");
    let moved = bob.press("Rematch").wait().play("c3").post();
    assert_eq!(bob.browser.follow(&ann.post()).moves(), "c3");
    let mut ann = ann.browser.follow(&moved);
    assert_eq!((ann.moves(), ann.rows().len()), ("c3".into(), 2));
    assert_eq!(
        ann.press("#games-button").wait().items("friend-scores"),
        ["Bob1 won, 0 lost1 game waits for you"]
    );
}

#[test]
fn a_draw_is_offered_and_taken_or_declined_by_a_move() {
    let (ann, mut bob) = answered("game=pentet", ["A1", "A2"]);
    let offer = bob.press("Offer a draw").post();
    let mut declining = Browser::with_entropy(3000).follow(&offer);
    assert!(declining.offers("Accept the draw") && !declining.play("A3").offers("Accept the draw"));
    let mut ann = ann.browser.follow(&offer);
    let taken = ann.press("Accept the draw").post();
    let bob = bob.browser.follow(&taken);
    assert_eq!([ann.status(), bob.status()], ["Draw by agreement"; 2]);
    assert_eq!(bob.notices(), [""; 0]);
}

#[test]
fn an_old_link_or_ones_own_opens_the_game_as_it_stands_in_every_tab() {
    let (mut ann, bob) = invitation("", "a1");
    let first = ann.post();
    let mut bob = bob.follow(&first);
    let second = bob.play("b3").post();
    let third = ann.browser.follow(&second).play("d1").post();
    assert_eq!(ann.send(Event::Stored).moves(), "a1 b3 d1");
    for (link, words) in
        [(&first, "your own link"), (&third, "your own link"), (&second, "nothing new")]
    {
        let mut page = ann.browser.follow(link);
        assert!(page.note().unwrap().contains(words));
        assert_eq!((page.moves(), page.rows().len()), ("a1 b3 d1".into(), 1));
    }
}

#[test]
fn a_game_that_only_the_library_still_has_goes_on() {
    let (mut ann, mut bob) = answered("", ["a1", "b3"]);
    for _ in 0..6 {
        ann.press("#new-game").wait().play("c3").wait();
    }
    let id = format!("{:x}", bob.round().id);
    let mut later = ann.browser.visit("");
    later.press("#new-game").wait().play("c3").press("#new-game").wait();
    assert!(ann.browser.items().keys().all(|key| !key.contains(&id)));
    let mut ann = ann.browser.follow(&bob.post());
    assert_eq!(
        (ann.notices(), ann.rows().iter().filter(|row| row.contains("Ann")).count()),
        (vec![], 1)
    );
    assert_eq!(ann.round().correspondence.as_ref().unwrap().seat, Seat::Green);
}

#[test]
fn a_link_that_rewrites_a_move_or_acts_for_the_person_is_pointed_out() {
    let (ann, mut bob) = answered("", ["a1", "b3"]);
    let honest = bob.post();
    let forged = |moves: &str| {
        let mut letter = Letter::unpack(honest.split_once('#').unwrap().1).unwrap();
        letter.tree.seek(0);
        moves.split(' ').for_each(|text| drop(letter.tree.play(text).unwrap()));
        format!("mode=friend#{}", letter.pack())
    };
    ann.browser.follow(&honest);
    let mut page = ann.browser.follow(&forged("a1 c4"));
    assert!(page.notices()[0].contains("1… c4"), "{:?}", page.notices());
    assert_eq!((page.moves(), page.rows().len()), ("a1 c4".into(), 2));
    assert_eq!(ann.browser.follow(&honest).moves(), "a1 b3");
    assert!(ann.browser.follow(&forged("a1 b3 d1 b5")).notices()[0].contains("you did not do"));
}

#[test]
fn a_link_cut_at_any_place_is_named_as_cut_short() {
    let (mut ann, bob) = invitation("game=pentet", "A1");
    let link = ann.post();
    // Its last digit may be all padding.
    for end in "mode=friend".len()..link.len() - 1 {
        let page = bob.follow(&link[..end]);
        assert!(
            page.notices()[0].contains("cut short") && page.round().correspondence.is_none(),
            "{end}"
        );
    }
    assert_eq!(bob.follow(&format!("{link}.")).moves(), "L11 A1");
}

#[test]
fn send_goes_straight_to_a_share_sheet_and_counts_only_once_that_has_taken_it() {
    let browser = Browser::default();
    let mut ann = browser.arrive(browser.tab(), "", Visit { can_share: true, ..Visit::default() });
    ann.invite("Ann").play("c3").press("Send");
    let is_offer = |it: &Effect| matches!(it, Effect::ShareSheet { text, url } if text.contains("against Ann") && url.contains("?mode=friend#"));
    assert!(ann.log.iter().any(is_offer) && ann.view().dialog.is_none());
    assert_eq!(ann.status(), "Send the link");
    assert_eq!(
        ann.send(Event::Friend(friends::Event::Sent)).reload().status(),
        "Waiting for your friend"
    );
}

#[test]
fn two_at_one_table_keep_their_names_from_game_to_game() {
    let mut page = open("");
    page.press("#friend-button")
        .fill("own-name", "Ann")
        .fill("friends-name", "Bob")
        .fill("table-clock", "5+3");
    assert_eq!(page.press("On this device").play("a1").status(), "Bob’s turn");
    assert_eq!(page.send(RESIGN).status(), "Ann wins by resignation");
    assert_eq!(page.press("Rematch").items("clocks")[..2], ["Ann5:00", "Bob5:00"]);
}

const PLAIN: &str = "game=pentet&size=19&players=2&moves=K10,L9";

#[test]
fn after_a_plain_link_of_moves_resign_is_for_the_side_that_was_moved_and_the_link_says_so() {
    let mut page = Browser::default().follow(&format!("first=you&{PLAIN}"));
    assert_eq!(page.play("N10").send(RESIGN).status(), "Red wins by resignation");
    assert!(page.offers("Send link"));
    let mut other = Browser::default().follow(&page.view().link);
    assert_eq!(
        (other.status(), other.offers("Send link")),
        ("Red wins by resignation".into(), false)
    );
    assert_eq!(other.rows().len(), 1);
}

#[test]
fn after_a_plain_link_a_pick_that_keeps_the_turn_is_not_to_be_sent() {
    let mut page = open("game=pentet&variant=swap2&players=2&moves=K10,L10,K11");
    assert!(page.press("Keep").tip().starts_with("Your move") && !page.offers("Send link"));
    assert!(page.play("A1").offers("Send link"));
}

#[test]
fn a_second_plain_link_is_the_same_game_one_move_on() {
    let browser = Browser::default();
    browser.visit("").play("c3");
    browser.follow(PLAIN).play("N10");
    let mut page = browser.follow(&format!("{PLAIN},N10,A1"));
    assert_eq!((page.moves(), page.note()), ("K10 L9 N10 A1".into(), None));
    assert!(page.tip().contains("plays A1"));
    assert_eq!(page.rows().iter().filter(|row| row.contains("Pentet")).count(), 1);
}

#[test]
fn a_link_of_version_1_opens_whole() {
    let page = Browser::default().follow(include_str!("../fixtures/link-v1.txt"));
    assert_eq!((page.round().id, page.moves()), (0x2a, "K10 L9".into()));
    assert!(page.text("quote") == "Zoë: “Hello”" && page.offers("Accept the draw"));
}
