//! Talking to Eliza, who answers from a worker.

use parlour_app::{
    Control, Dialog, Effect, Event,
    chat::{self, Edit},
    library::{self, TextFor},
    settings::Setting,
    worker::{File, News, Request, Worker},
};
use parlour_engine::game::Game;

use super::{
    page::{Browser, NEW_GAME, Page, RESIGN, open, show},
    screen::children,
};

pub const PIRATE: &str = "(AHOY) (NONE ((0) (ARR)))";

impl Page {
    /// Lets the workers answer, but for the search. No timer runs out.
    pub fn listen(&mut self) -> &mut Self {
        while self.serve() {}
        self
    }

    /// Sends a line, and returns her reply.
    pub fn say(&mut self, line: &str) -> String {
        self.enter("message", line).listen().text("latest")
    }

    fn lines(&self) -> Vec<String> {
        self.items("transcript")
    }

    pub fn value(&self, id: &str) -> String {
        self.node(id).value.unwrap()
    }

    pub fn open_editor(&mut self) -> &mut Self {
        self.listen().press("#voice-button").listen()
    }

    pub fn close_editor(&mut self) -> &mut Self {
        self.send(Event::CloseDialog(Dialog::Script)).listen()
    }

    fn remarks_asked_for(&self) -> usize {
        let is_remark = |effect: &&Effect| {
            matches!(effect, Effect::Ask(_, Request::Chat(chat::Request::Remark(..))))
        };
        self.log.iter().filter(is_remark).count()
    }

    /// Her worker fails, and the person has it tried again.
    fn restart_chat(&mut self) -> &mut Self {
        self.send(Event::Worker(Worker::Chat, News::Failed)).send(Event::Retry).listen()
    }
}

#[test]
fn lines_typed_before_she_has_loaded_are_answered_in_order_after_her_greeting() {
    let mut page = open("");
    page.enter("message", "whose turn is it").enter("message", " ").enter("message", "who won");
    assert_eq!(page.text("chat-note"), "Eliza will answer as soon as she has loaded.");
    assert_eq!(page.value("message"), "");
    let lines = page.listen().lines();
    assert_eq!(
        lines[1..],
        ["whose turn is it", ">> It's your turn.", "who won", ">> This game isn't over yet."]
    );
    assert_eq!(page.text("chat-note"), "");
}

#[test]
fn with_no_chat_her_worker_is_never_started() {
    for query in ["chat=off", "frame=board"] {
        let mut page = open(query);
        page.play("a1").send(RESIGN);
        let is_hers = |effect: &Effect| {
            matches!(effect, Effect::Start(Worker::Chat) | Effect::Ask(Worker::Chat, _))
        };
        assert!(!page.log.iter().any(is_hers), "{query}");
    }
}

#[test]
fn a_line_that_is_too_long_is_refused_and_stays_in_the_box() {
    let (mut page, line) = (open(""), "a".repeat(1001));
    page.say(&line);
    assert!(page.text("chat-note").contains("1,000"));
    assert_eq!((page.value("message"), page.lines().len()), (line, 1));
    assert_eq!(page.fill("message", "a").text("chat-note"), "");
}

#[test]
fn the_transcript_keeps_its_last_500_lines_and_none_is_stored() {
    let mut page = open("");
    for number in 0..260 {
        page.send(Event::Chat(chat::Event::Send(format!("axolotl {number}"))));
    }
    let lines = page.listen().play("a1").lines();
    assert_eq!((lines.len(), &*lines[0]), (500, "axolotl 10"));
    assert_eq!(children(&page.node("transcript"))[0].attribute("data-key"), Some("21"));
    assert!(page.browser.items().values().all(|item| !item.contains("axolotl")));
}

#[test]
fn an_offer_is_sent_as_if_it_were_typed() {
    let mut page = open("game=pentet");
    page.listen().press("How do I win?").listen();
    assert_eq!(page.lines()[1], "How do I win?");
    assert_eq!(page.items("chat-offers"), ["Why did she say that?"]);
    page.say("is capturing polite?");
    assert!(page.press("How do captures work?").listen().text("latest").contains("exactly two"));
}

#[test]
fn typing_to_her_leaves_the_refusal_that_she_is_asked_about() {
    let mut page = open("");
    let refusal = page.send(Event::Move("z9".into())).note().unwrap();
    assert_eq!(page.fill("message", "why").say("why was that refused"), format!(">> {refusal}"));
}

#[test]
fn help_marks_the_game_that_it_was_asked_about_and_no_other() {
    let mut page = open("players=2");
    page.play("a1 a2").enter("message", "why did you go there");
    assert!(!page.round().progress.helped);
    assert!(!page.send(show(Game::Pentet)).listen().round().progress.helped);
    assert!(page.send(show(Game::Pounce)).round().progress.helped);

    page.send(NEW_GAME).play("a1 a2").enter("message", "why did you go there");
    assert!(!page.send(NEW_GAME).listen().round().progress.helped);
    page.play("a1 a2").say("why did you go there");
    assert!(page.round().progress.helped);
}

#[test]
fn she_states_the_score_with_help_included_and_the_rating() {
    let mut page = open("level=easy&first=you");
    page.play("a1").send(RESIGN).send(NEW_GAME);
    page.play("a1").control(Control::Undo).play("a1").send(RESIGN);
    assert_eq!(
        page.say("score"),
        ">> In Pounce at Easy, you have won 0 games and I have won 1. Besides those, with help, you have won 0 games and I have won 1."
    );
    let shown = page.press("#score-button").rating().unwrap();
    assert!(page.say("what is my rating").contains(&format!("in Pounce is {shown},")));
}

#[test]
fn she_is_told_of_a_move_only_when_she_could_remark_on_it() {
    let mut page = open("players=2");
    for _ in 0..12 {
        page.listen().play("a1 a2 a2").send(NEW_GAME);
    }
    assert_eq!(page.remarks_asked_for(), 36);
    assert!((2..=13).contains(&page.lines().len()));

    page.send(Event::Set(Setting::Remarks(false)))
        .play("a1")
        .send(Event::Set(Setting::Remarks(true)));
    page.open_editor().fill("voice", "classic").close_editor().play("b3");
    page.open_editor().fill("voice", "parlour").close_editor();
    page.press("#study-button").play("a2");
    assert_eq!(page.remarks_asked_for(), 36);
}

#[test]
fn a_worker_that_takes_anothers_place_goes_on_in_the_same_voice_with_no_second_greeting() {
    let mut page = open("");
    page.open_editor().fill("script-text", PIRATE).fill("voice", "custom").close_editor();
    page.enter("message", "one").restart_chat().restart_chat().say("two");
    assert_eq!(page.lines()[1..], [">> AHOY", "one", ">> ARR", "two", ">> ARR"]);
}

#[test]
fn a_worker_that_fails_is_reported_and_a_line_has_it_tried_again() {
    let mut page = open("");
    page.send(Event::Worker(Worker::Chat, News::Failed));
    assert!(page.notices()[0].contains("Eliza could not be downloaded."));
    assert_eq!(page.say("whose turn is it"), ">> It's your turn.");
    assert_eq!((page.notices().len(), page.lines().len()), (0, 3));
}

#[test]
fn any_reply_opens_to_show_why_she_said_it() {
    let mut page = open("");
    for line in ["I like otters", "whose turn is it"] {
        page.say(line);
    }
    page.press("Why did she say that?");
    assert_eq!(page.items("why-exchange"), ["whose turn is it", ">> It's your turn."]);
    assert!(page.text("why-reason").contains("Whose turn is it?whose turn"));
    let reason = page.press("Earlier reply").text("why-reason");
    assert!(reason.contains("Template: What do you like best about 4"), "{reason}");
    page.press("Earlier reply").press("Earlier reply");
    assert_eq!(page.text("why-reason"), "It is the opening line of her script.");
}

#[test]
fn the_classic_voice_is_kept_and_other_tabs_follow_it() {
    let browser = Browser::default();
    let (mut page, mut other) = (browser.visit(""), browser.visit(""));
    assert_eq!(page.open_editor().fill("voice", "classic").listen().lines().len(), 2);
    for page in [page.reload(), other.listen().send(Event::Stored)] {
        assert_eq!(page.say("I can't sleep"), ">> WHAT HAPPENS WHEN YOU TRY TO SLEEP?");
    }
    assert_eq!(page.lines().len(), 3);
}

#[test]
fn a_script_is_checked_after_a_pause_and_is_not_spoken_from_until_it_is_mended() {
    let mut page = open("");
    assert!(page.open_editor().value("script-text").contains("LIGHTHOUSE"));
    assert_eq!(
        page.fill("script-text", "(HI)\n(A (=B))").listen().text("script-state"),
        "No faults."
    );
    page.fill("voice", "custom").listen();
    assert_eq!(page.value("voice"), "parlour");
    assert_eq!(page.text("voice-about"), "Mend the script’s faults first.");
    assert_eq!(page.wait().text("script-state"), "1 fault:");
    page.press("line 2: a link to “B”, which is not a keyword with rules");
    assert_eq!(page.log.last(), Some(&Effect::SelectLine("script-text", 2)));

    page.fill("script-text", PIRATE).fill("trial-line", "hi").press("Try it").listen();
    assert_eq!(
        (page.text("trial-reply"), page.value("trial-line")),
        ("hi>> ARR".into(), "".into())
    );
    page.fill("voice", "custom").listen().fill("script-text", "(").close_editor();
    assert!(page.text("chat-note").starts_with("Your script has faults"));
    assert_eq!(page.say("hello"), ">> ARR");
    assert_eq!(
        page.open_editor().fill("script-text", "(MINE)").close_editor().text("latest"),
        ">> MINE"
    );
}

#[test]
fn what_is_typed_before_the_example_has_come_stays() {
    let mut page = open("");
    page.press("#voice-button").fill("script-text", "(MINE)").wait();
    assert_eq!(page.value("script-text"), "(MINE)");
}

#[test]
fn a_file_that_cannot_be_opened_says_why_and_leaves_the_script() {
    let mut page = open("");
    let read =
        |text| Event::Library(library::Event::TextRead(TextFor::Script, "a.txt".into(), text));
    let large = File { name: "a.txt".into(), size: 2 << 20, handle: 0 };
    page.open_editor().fill("script-text", "(MINE)");
    page.send(Event::Chat(chat::Event::Edit(Edit::Picked(vec![large]))));
    assert!(page.text("script-note").ends_with("the limit is 1 MB."));
    page.send(read(Err("It is not text.".into())));
    assert_eq!(page.text("script-note"), "“a.txt” was not opened: It is not text.");
    assert_eq!(page.value("script-text"), "(MINE)");
    assert_eq!(page.send(read(Ok(PIRATE.into()))).value("script-text"), PIRATE);
    assert_eq!(page.items("script-note"), ["Opened “a.txt”.", "Put my text back"]);
}
