//! Lessons, and their list.

use parlour_app::{Control, Effect, Event, Mode};

use super::page::{Page, open};

fn lesson(id: &str) -> Page {
    open(&format!("mode=lesson&lesson={id}"))
}

fn feedback(page: &Page) -> String {
    page.items("lesson").remove(2)
}

#[test]
fn hints_alone_lead_through_every_course_and_tick_each_lesson() {
    for (game, lessons) in [("pounce", 4), ("pentet", 8), ("pancet", 3)] {
        let mut page = open(&format!("game={game}&mode=lesson"));
        for _ in 0..lessons {
            while page.status() != "Lesson complete" {
                assert_ne!(feedback(page.press("#hint")), "");
                let right = page.press("#hint").view().scene.overlay.marks.remove(0);
                assert_eq!(feedback(&page), format!("Try {right}."));
                assert_ne!(page.play(&right).status(), "Not quite");
                if page.offers("Next") {
                    page.press("Next");
                }
            }
            page.press("#lesson-onward");
        }
        let list = page.press("#learn-button").items("lessons");
        assert!(list[1].contains(&format!("{lessons} of ")), "{list:?}");
        assert_eq!(list.concat().matches("(done)").count(), lessons);
    }
}

#[test]
fn a_wrong_move_late_in_a_challenge_goes_back_one_move_only() {
    let mut page = lesson("open-four");
    let turn = page.play("M12").moves();
    let other_end = if turn.ends_with("H8") { "N13" } else { "H8" };
    let expected = format!("That does not win yet, and Red has time for {other_end}.");
    assert_eq!(feedback(page.play("A1")), expected);
    assert_eq!(page.send(Event::Move("B1".into())).moves(), format!("{turn} A1 {other_end}"));
    assert_eq!(page.press("Try again").wait().moves(), turn);
    assert_eq!(page.play(other_end).status(), "Well done");
}

#[test]
fn a_refutation_stops_at_try_again_and_is_never_reported_as_a_loss() {
    let mut page = lesson("safe-square");
    assert_eq!(page.send(Event::Move("c4".into())).press("Try again").wait().moves(), "c3");
    assert_eq!(feedback(page.play("c4")), "Red plays c4 and wins by a pounce.");
    let told = page.told.as_ref().unwrap();
    assert_eq!((told.moves.join(" "), told.result), ("c3 c4 c4".into(), None));
}

#[test]
fn a_lesson_gives_the_game_back_unharmed_and_its_tick_is_kept() {
    let mut page = open("game=pounce&first=you");
    let own = page.play("c3").moves();
    page.press("#learn-button");
    assert_eq!(page.log.last(), Some(&Effect::Focus("lesson-queen-move".into())));
    assert_eq!(page.press("#lesson-pounce").view().dialog, None);
    page.play("b5").control(Control::Undo).press("Next").play("a1").press("Back to my game");
    assert_eq!((page.moves(), page.view().mode), (own.clone(), Mode::Play));
    assert_eq!(page.reload().moves(), own);
    assert_eq!(page.press("#learn-button").text("lesson-pounce"), "✓Pounce(done)");
    assert_eq!(page.browser.item("parlour.score"), None);
}

#[test]
fn a_link_to_no_lesson_says_so_and_opens_the_first_to_do() {
    let page = open("game=pentet&mode=lesson&lesson=<b>");
    assert_eq!(
        [&page.items("lesson")[0], &page.items("lesson")[3]],
        ["Five in line", "Pentet lesson 1 of 8All lessons"]
    );
    assert_eq!(page.note().unwrap(), "There is no lesson “<b>”.");
}

#[test]
fn the_four_games_are_watched() {
    assert!(lesson("four-games").status().contains("Game 1 of 4"));
}

#[test]
fn an_id_is_read_in_either_case_and_a_reload_keeps_the_step() {
    let mut page = lesson("POUNCE");
    let second = page.play("b5").press("Next").text("lesson");
    assert_eq!((page.reload().text("lesson"), page.note()), (second, None));
    assert_eq!(lesson("pounce&step=99").view().link, "game=pounce&mode=lesson&lesson=pounce");
}

#[test]
fn show_me_how_starts_the_first_lesson() {
    let mut page = open("game=pentet");
    page.press("Show me how");
    assert_eq!((&*page.items("lesson")[0], page.view().dialog), ("Five in line", None));
}
