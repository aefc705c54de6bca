//! Every game is in Games, from the first thing put into it until it is deleted.

use parlour_app::{
    Control, Dialog, Effect, Event, analysis::Event as Edit, library::Event as Library,
    store::Fault,
};
use parlour_engine::{game::Rng, tree::FlatTree};
use parlour_records::library::DatabaseFault;
use serde_json::Value;

use super::{library::CLUB, library_worker::Download, page::*};

impl Page {
    /// Types a comment on the move shown.
    pub fn comment(&mut self, text: &str) -> &mut Self {
        if !self.round().is_analysed() {
            self.send(Event::Analysis(Edit::Open));
        }
        self.fill("comment", text)
    }

    pub fn close_games(&mut self) -> &mut Self {
        self.send(Event::CloseDialog(Dialog::Games))
    }

    /// Every game of the library, as one file.
    pub fn all_games(&mut self) -> String {
        let is_empty = self.library_games().is_empty();
        let text = if is_empty { String::new() } else { self.download("Export games") };
        self.close_games();
        text
    }

    fn working_copies(&self) -> usize {
        self.browser.items().keys().filter(|key| key.starts_with("parlour.board.")).count()
    }
}

#[test]
fn a_game_is_there_from_its_first_move_and_not_before() {
    let mut page = open("first=computer");
    assert_eq!(page.wait().library_games(), [""; 0]);
    let first = page.first_legal_move();
    page.close_games().send(Event::Move(first));
    let games = page.browser.visit("game=pancet").library_games();
    assert_eq!(
        games,
        ["1. Parlour Easy v You, 01/15/2027, unfinished, 2 moves | Pounce · Going on"]
    );
}

#[test]
fn a_comment_on_a_library_game_is_there_when_it_is_opened_again_and_exported() {
    let mut page = open("");
    page.drop_file(CLUB).wait().open_game(1).comment("too slow").send(NEW_GAME);
    assert_eq!(page.library_games().len(), 3);
    assert_eq!(page.open_game(0).node("comment").value.as_deref(), Some("too slow"));
    assert!(page.all_games().contains("A1 {too slow}"));
}

#[test]
fn comments_on_any_number_of_games_are_kept_even_while_the_library_cannot_start() {
    for download in [Download::Prompt, Download::Refused] {
        let browser = Browser::default();
        browser.library.download.set(download);
        for number in 0..20 {
            browser.visit("moves=a1,b3&players=2").comment(&format!("note {number}.")).wait();
        }
        browser.library.download.set(Download::Prompt);
        let mut page = browser.visit("");
        let file = page.all_games();
        assert!((0..20).all(|number| file.contains(&format!("note {number}."))), "{file}");
        assert!(page.send(NEW_GAME).wait().working_copies() <= 5);
    }
}

#[test]
fn new_game_costs_no_comment_and_no_move() {
    let mut page = open("");
    page.play("c3").comment("mine").press("Back to the game").send(NEW_GAME);
    assert_eq!(page.note().unwrap(), "Your last game is kept, in Games.");
    let waiting = page.play("a1").moves();
    page.press("#puzzles-button").wait().send(NEW_GAME);
    assert!(page.all_games().contains("{mine}"));
    assert_eq!((page.open_game(0).moves(), page.status().as_str()), (waiting.clone(), "Your turn"));
    assert_eq!(page.browser.visit("").moves(), waiting);
}

#[test]
fn two_backups_of_six_annotated_games_make_twelve() {
    let backup = |mark: &str| {
        let mut page = Browser::with_entropy(mark.len() as u64 * 100).visit("");
        for number in 0..6 {
            page.send(NEW_GAME).play("c3").comment(&format!("{mark}{number}"));
        }
        page.export_everything()
    };
    let mut page = open("");
    page.import_backup(&backup("x")).import_backup(&backup("yy")).close_games().send(NEW_GAME);
    let file = page.reload().all_games();
    assert_eq!([file.matches("{x").count(), file.matches("{yy").count()], [6, 6]);
}

#[test]
fn games_are_listed_by_kind_and_by_variant() {
    let mut page = open("");
    page.drop_file(CLUB).wait().close_games().play("c3").send(RESIGN).send(NEW_GAME).play("a1");
    page.send(host_new("game=pentet&variant=keryo")).comment("an idea").library_games();
    for (kind, count) in
        [("Going on", 1), ("Finished", 1), ("Studies", 1), ("Files", 3), ("All", 6)]
    {
        assert_eq!(page.press(kind).listed().len(), count, "{kind}");
    }
    assert!(
        matches!(&page.fill("filter-variant", "keryo").listed()[..], [it] if it.contains("Study"))
    );
    assert_eq!(
        page.fill("filter-game", "pentet").fill("filter-variant", "plain").listed().len(),
        3
    );
}

#[test]
fn a_title_and_names_are_kept_at_each_key_and_name_the_file() {
    for is_on_board in [true, false] {
        let mut page = open("");
        page.choose("players", "2").send(NEW_GAME).play("a1 b3");
        if !is_on_board {
            page.send(NEW_GAME);
        }
        page.library_games();
        assert_eq!(page.press("Rename game 1").wait().node("first-name").value.unwrap(), "Green");
        page.fill("first-name", "Zoë")
            .fill("game-title", "Old")
            .wait()
            .fill("game-title", "A/B <c>");
        let mut later = page.browser.visit("");
        let expected =
            "A/B <c> | 1. Zoë v Red, 01/15/2027, unfinished, 2 moves | Pounce · Going on";
        assert_eq!(later.library_games(), [expected]);
        assert_eq!(later.open_game(0).status(), "Zoë’s turn");
        later.library_games();
        later.press("Save");
        assert!(matches!(later.log.last(), Some(Effect::Save(name, _)) if name == "a-b-c.pgn"));
    }
}

#[test]
fn a_file_is_named_after_its_game_its_players_and_its_day() {
    let mut page = open("");
    page.play("c3").library_games();
    page.press("Save as SGF");
    let expected = "pounce-you-v-parlour-easy-01-15-2027.sgf";
    assert!(matches!(page.log.last(), Some(Effect::Save(name, _)) if name == expected));
}

#[test]
fn a_deleted_game_leaves_the_board_and_stays_deleted_until_that_is_undone() {
    let mut page = open("");
    let moves = page.choose("level", "hard").send(NEW_GAME).play("c3").moves();
    let mut other = page.browser.visit("");
    page.library_games();
    page.press("Delete…").press("Delete them").wait();
    assert_eq!((page.moves().as_str(), page.round().pending.level().id), ("", "hard"));
    assert_eq!(other.send(Event::Stored).library_games(), [""; 0]);
    assert_eq!(page.press("Undo delete").wait().text("record-summary"), "Brought back 1 game.");
    assert_eq!(page.reload().open_game(0).moves(), moves);
}

#[test]
fn a_move_in_another_tab_brings_a_deleted_game_back_whole() {
    let mut page = open("players=2");
    let mut other = page.play("a1 b3").browser.visit("");
    page.library_games();
    page.press("Delete…").press("Delete them").wait();
    other.play("a2");
    assert_eq!(page.send(Event::Stored).open_game(0).moves(), "a1 b3 a2");
}

#[test]
fn a_library_that_is_full_is_reported_at_once_and_catches_up() {
    let mut page = open("players=2");
    page.browser.library.fault.set(Some(DatabaseFault::Full));
    page.play("a1 e5 e5");
    assert!(matches!(&page.notices()[..], [notice] if notice.contains("full")));
    assert!(page.download("#rescue").contains("a1 e5 e5"));
    page.browser.library.fault.set(None);
    page.send(NEW_GAME).play("a1 a2 a2");
    assert_eq!((page.notices().len(), page.stored_games()), (0, 2));
}

#[test]
fn with_the_pages_storage_full_each_move_goes_to_the_library_and_the_last_copy_stays() {
    let mut page = open("players=2");
    page.play("a1").browser.fail(Some(Fault::Full));
    assert!(page.play("b3 a2").offers("#rescue"));
    let mut later = page.browser.visit("");
    assert_eq!(later.moves(), "a1");
    assert_eq!(later.open_game(0).moves(), "a1 b3 a2");
}

#[test]
fn a_library_that_is_erased_is_reported_and_gets_the_latest_games_again() {
    let mut page = open("players=2");
    page.play("a1 e5 e5").browser.library.erase();
    assert!(matches!(&page.wait().notices()[..], [notice] if notice.contains("erased Games")));
    assert_eq!(page.send(NEW_GAME).play("a1 a2 a2").stored_games(), 2);
}

#[test]
fn lasting_storage_is_asked_for_once_with_a_reason() {
    let mut page = open("players=2");
    assert!(page.play("a1 e5 e5").log.contains(&Effect::Persist));
    assert!(page.send(Event::Persisting(true)).notices()[0].contains("will not erase them"));
    assert_eq!(page.send(Event::Persisting(false)).notices(), [""; 0]);
    assert!(!page.reload().send(NEW_GAME).play("a1 e5 e5").log.contains(&Effect::Persist));
}

/// A study with a variation at each point of a column, and some more after each.
fn large_study() -> Page {
    let line =
        |row| (1..=19).map(move |other| format!("(A{row} T{other} {{a long enough comment}})"));
    let variations: String = (1..=19).flat_map(line).collect();
    let mut page = open("");
    page.send(Event::Library(Library::Pasted(format!("[Event \"x\"] K10 L9 {variations} N10"))))
        .wait();
    page
}

#[test]
fn a_large_game_stores_only_its_changes_and_is_whole_after_any_of_them() {
    let (mut rng, mut small_writes) = (Rng::new(1), 0);
    let mut page = open("game=pentet&mode=analysis");
    for _ in 0..40 {
        page.play(&rng.pick(&page.view().scene.position.legal_moves()).unwrap().clone());
        page.comment(&"long ".repeat(200)).control(Control::Undo);
    }
    for mut page in [page, large_study()] {
        for step in 0..120 {
            let (before, tree) = (page.browser.items(), &page.round().record.tree);
            let event = match rng.below(20) {
                0 => Event::Analysis(
                    [Edit::Promote, Edit::Delete, Edit::Restore][rng.below(3)].clone(),
                ),
                1..=5 => {
                    Event::Analysis(Edit::GoTo(*rng.pick(&Vec::from_iter(tree.walk())).unwrap()))
                }
                6..=12 => Event::Analysis(Edit::Comment(format!("note {step}"))),
                _ => Event::Move(rng.pick(&tree.position().legal_moves()).unwrap().clone()),
            };
            let after = page.send(event).browser.items();
            let written = after.iter().filter(|(key, _)| !before.contains_key(*key));
            small_writes +=
                written.filter(|(key, text)| key.contains('+') && text.len() < 4000).count();
            let later = page.browser.load(page.browser.tab(), "", Some(page.view().bookmark));
            let flat = |page: &Page| FlatTree::of(&page.round().record.tree);
            assert_eq!(flat(&later), flat(&page), "step {step}");
        }
    }
    assert!(small_writes > 60, "{small_writes}");
}

#[test]
fn every_game_that_the_release_had_put_aside_is_in_games() {
    let release = include_str!("../../../../tests/fixtures/stored-d388aee.json");
    let (release, browser): (Value, _) =
        (serde_json::from_str(release).unwrap(), Browser::default());
    let mut played = Vec::new();
    for (key, text) in release["localStorage"].as_object().unwrap() {
        browser.put(key, text.as_str().unwrap());
        let item: Value = serde_json::from_str(text.as_str().unwrap()).unwrap_or_default();
        if item["format"] == "parlour-game" && item["data"]["game"]["played"] == true {
            played.push(item["data"]["game"].clone());
        }
    }
    assert!(played.len() >= 4);
    let mut page = browser.visit("");
    page.send(NEW_GAME).wait().send(NEW_GAME).wait();
    let backup: Value = serde_json::from_str(&page.reload().export_everything()).unwrap();
    for old in played {
        let mut games = backup["data"]["games"].as_array().unwrap().iter();
        let new = &games.find(|game| game["id"] == old["id"]).unwrap()["copies"][0]["round"];
        let moves: Vec<String> = serde_json::from_value(old["moves"].clone()).unwrap();
        assert!(new["moves"].as_str().unwrap().starts_with(&moves.join(" ")), "{old}");
        assert_eq!((&new["comments"], &new["headers"]), (&old["comments"], &old["headers"]));
    }
}

#[test]
fn a_tab_of_the_release_can_go_on_with_a_game_that_is_in_games() {
    let (browser, old) = (Browser::default(), include_str!("../fixtures/game-v1.json"));
    browser.put("parlour.game.pancet.1f", old);
    let mut page = browser.visit("game=pounce");
    assert_eq!(page.library_games().len(), 1);
    let mut later: Value = serde_json::from_str(old).unwrap();
    later["data"]["touched"] = (later["data"]["touched"].as_u64().unwrap() + 1).into();
    later["data"]["game"]["comments"][0][1] = "Changed".into();
    browser.put("parlour.game.pancet.1f", &later.to_string());
    assert_eq!(page.send(Event::Stored).listed().len(), 1);
    assert!(page.download("Export games").contains("{Changed}"));
}

#[test]
fn moves_that_were_only_tried_are_no_finished_game() {
    let mut page = open("");
    page.send(Event::Analysis(Edit::Open)).play("a1 a2 a2").press("Back to the game");
    assert!(page.library_games()[0].ends_with("Study"));
}

#[test]
fn last_game_is_not_offered_as_it_was_once_it_has_been_changed_from_games() {
    let mut page = open("");
    assert!(page.play("c3").send(RESIGN).send(REMATCH).offers("Last game"));
    assert!(!page.open_game(0).comment("since").press("Back to my game").offers("Last game"));
}
