//! Files, the library, the explorer and the backup.

use parlour_app::{
    Control, Dialog, Effect, Event,
    library::{Event as Library, TextFor},
    store::Fault,
    worker::{News, Worker},
};
use parlour_engine::record::Record;
use parlour_records::{Reader, library::DatabaseFault};
use serde_json::Value;

use super::{library_worker::Download, page::*, screen::children};

const TWO_PEOPLE: &str = "game=pounce&players=2";
pub const CLUB: &str = r#"[Player 1 Name "Ann"][Player 1 Rating "1900"] 1. K10 L9 2. N10 1-0
    [Player 1 Name "Bob"][Player 1 Rating "1500"] 1. K10 J11 2. K13 A1 0-1
    [Player 1 Name "Ann"][Player 1 Rating "1700"] 1. K10 K9 0-1"#;
const RELEASE: &str = include_str!("../../../../tests/fixtures/stored-d388aee.json");

impl Page {
    pub fn drop_file(&mut self, text: &str) -> &mut Self {
        let file = self.browser.library.file("club.pgn", text);
        self.send(Event::Library(Library::Dropped(vec![file])))
    }

    pub fn import_backup(&mut self, text: &str) -> &mut Self {
        let file = self.browser.library.file("backup.json", text);
        self.send(Event::Library(Library::Restore(vec![file]))).wait()
    }

    /// Presses a button, and gives the text that is offered as a download.
    pub fn download(&mut self, button: &str) -> String {
        self.log.clear();
        self.press(button).wait();
        let text = self.log.iter().find_map(|effect| match effect {
            Effect::Save(_, text) => Some(text.clone()),
            Effect::SaveFile(_, file) => String::from_utf8(self.browser.library.bytes(file)).ok(),
            _ => None,
        });
        text.expect("a download")
    }

    pub fn export_everything(&mut self) -> String {
        self.send(Event::OpenDialog(Dialog::Settings)).download("#export-all")
    }

    pub fn listed(&mut self) -> Vec<String> {
        let Some(list) = self.wait().find("record-list") else { return Vec::new() };
        let line = |row| {
            let parts = children(children(row)[1]).into_iter().skip(1);
            parts.map(super::screen::text).collect::<Vec<_>>().join(" | ")
        };
        children(&list).into_iter().map(line).collect()
    }

    pub fn library_games(&mut self) -> Vec<String> {
        self.press("#games-button").listed()
    }

    /// Opens the game at this index of the list.
    pub fn open_game(&mut self, index: usize) -> &mut Self {
        self.library_games();
        let row = children(&self.node("record-list"))[index].clone();
        self.press_node(children(&row)[1]).wait()
    }

    pub fn stored_games(&self) -> usize {
        self.browser.library.database.borrow().len()
    }
}

fn with_download(download: Download, query: &str) -> Page {
    let browser = Browser::default();
    browser.library.download.set(download);
    browser.visit(query)
}

#[test]
fn a_game_that_is_followed_at_once_by_rematch_is_in_games_with_its_moves() {
    let mut page = with_download(Download::Delayed, TWO_PEOPLE);
    page.play("a1 a2 a2").send(REMATCH);
    page.browser.library.download.set(Download::Prompt);
    let games = page.library_games();
    assert_eq!(games, ["1. Green v Red, 01/15/2027, 1-0, 3 moves | Pounce"]);
    assert_eq!(page.open_game(0).moves(), "a1 a2 a2");
    assert_eq!((page.view().dialog, page.stored_games()), (None, 1));
}

#[test]
fn a_game_outlasts_a_reload_while_the_worker_is_delayed_or_refused() {
    for download in [Download::Delayed, Download::Refused] {
        let mut page = with_download(download, TWO_PEOPLE);
        page.play("a1").send(RESIGN).wait().send(NEW_GAME).reload().wait();
        assert_eq!(page.stored_games(), 0);
        page.browser.library.download.set(Download::Prompt);
        assert_eq!(
            page.reload().library_games(),
            ["1. Green v Red, 01/15/2027, 1-0, 1 move | Pounce"]
        );
    }
}

#[test]
fn a_later_ending_is_not_let_go_on_the_word_that_an_earlier_one_is_stored() {
    let mut page = open(TWO_PEOPLE);
    page.play("a1 e5").send(Event::Move("e5".into()));
    while page.stored_games() == 0 {
        page.serve();
    }
    page.browser.library.fault.set(Some(DatabaseFault::Full));
    page.press("#undo").send(Event::Move("a2".into())).send(RESIGN);
    page.wait();
    page.browser.library.fault.set(None);
    assert_eq!(
        page.reload().library_games(),
        ["1. Green v Red, 01/15/2027, 1-0, 3 moves | Pounce · With notes"]
    );
    assert!(page.download("Export games").contains("1. a1 e5 2. a2 (2. e5) 1-0"));
}

#[test]
fn a_slow_tab_does_not_put_an_earlier_ending_in_the_place_of_a_later() {
    let mut page = with_download(Download::Delayed, TWO_PEOPLE);
    page.play("a1 e5 e5");
    let mut slow = page.browser.visit("game=pancet");
    slow.send(NEW_GAME);
    page.browser.library.download.set(Download::Prompt);
    page.press("#undo").play("a2 e2 e2");
    slow.wait();
    let expected = ["1. Green v Red, 01/15/2027, 1-0, 5 moves | Pounce · With notes"];
    assert_eq!([slow.library_games(), page.reload().library_games()], [expected; 2]);
}

#[test]
fn a_tab_that_shows_games_takes_in_one_that_another_tab_could_not_hand_over() {
    let mut other = open("game=pancet");
    assert!(other.library_games().is_empty());
    other.browser.library.download.set(Download::Refused);
    other.browser.visit(TWO_PEOPLE).play("a1 e5 e5");
    assert_eq!((other.send(Event::Stored).listed().len(), other.stored_games()), (1, 1));
}

#[test]
fn a_game_that_the_database_refuses_is_in_the_backup_until_it_is_deleted() {
    let mut page = open(TWO_PEOPLE);
    page.browser.library.fault.set(Some(DatabaseFault::Denied));
    page.play("a1 e5 e5").reload();
    assert!(page.export_everything().contains("a1 e5 e5"));
    assert_eq!(page.library_games().len(), 1);
    assert!(page.text("library-trouble").contains("does not let Parlour store games"));
    page.press("Delete…").press("Delete them").wait();
    assert_eq!(page.text("record-summary"), "Deleted 1 game.");
    assert_eq!(page.reload().library_games(), [""; 0]);
}

#[test]
fn stored_games_are_loaded_only_when_they_are_wanted() {
    let mut page = open(TWO_PEOPLE);
    page.drop_file(&format!("{CLUB}\n").repeat(150)).wait().reload().wait();
    assert!(!page.log.iter().any(|effect| matches!(effect, Effect::Ask(Worker::Library, _))));
    page.play("a1 e5 e5");
    assert_eq!((page.stored_games(), page.browser.library.reads.get()), (451, 0));
    assert_eq!(page.library_games().len(), 100);
    assert_eq!(page.text("library-count"), "451 games in the library");
    page.fill("record-number", "3").wait().enter("record-number", "3").wait();
    assert_eq!(page.moves(), "K10 J11 K13 A1");
}

#[test]
fn games_are_filtered_exported_and_deleted() {
    let mut page = open("");
    assert_eq!(page.drop_file(CLUB).wait().text("record-summary"), "3 games");
    page.reload().library_games();
    assert_eq!(page.fill("filter-player", "ann").listed().len(), 2);
    assert_eq!(page.download("Export as SGF").matches("PB[Ann]").count(), 2);
    assert_eq!(
        page.fill("filter-lowest", "1800").listed(),
        ["1. Ann v ?, 1-0, 3 moves | 1900 v ?"]
    );
    assert_eq!(page.press("Clear filters").listed().len(), 3);
    assert_eq!(page.node("filter-lowest").value.as_deref(), Some(""));
    page.press("Select game 2").press("Delete…");
    assert_eq!(page.text("selection"), "Delete 1 game?");
    assert_eq!(page.log.last(), Some(&Effect::Focus("keep-games".into())));
    page.press("Delete them").wait().reload();
    assert!(page.library_games().iter().all(|game| game.contains("Ann")));
    assert_eq!(page.stored_games(), 2);
}

#[test]
fn the_explorer_follows_the_board_and_opens_a_game_at_its_position() {
    let mut page = open("");
    page.drop_file(CLUB).wait().send(Event::Library(Library::Pasted("K10".into()))).wait();
    page.press("#explorer-tab").wait().press("L92 games: Green won 1, Red won 1250%50%").wait();
    assert_eq!(page.moves(), "K10 L9");
    assert!(page.text("explorer").contains("N102 games"));
    page.press("2 games").wait();
    assert_eq!(page.text("library-count"), "2 games reached the position shown");
    page.send(Event::CloseDialog(Dialog::Games)).press("Bob v ?, 0-1, 4 moves").wait();
    assert_eq!(page.moves(), "K10 J11");
}

#[test]
fn the_explorer_leads_to_the_board_that_the_games_are_on_and_keeps_to_one_player() {
    let mut page = open("game=pentet&first=computer");
    page.drop_file(CLUB).wait().close_games().press("#study-button").press("#explorer-tab").wait();
    page.press("Explore Pentet on 19×19 (3 games)").wait();
    assert!(page.moves() == "K10" && page.offers("3 games"));
    assert!(page.fill("explorer-player", "bob").fill("explorer-side", "1").wait().offers("1 game"));
    assert!(
        page.fill("explorer-rating", "3000")
            .wait()
            .text("explorer")
            .contains("No game with that player")
    );
    assert_eq!(page.press("Back to my game").status(), "Your turn");
}

#[test]
fn moves_tried_after_a_record_are_saved_as_a_variation_and_can_be_left_out() {
    let mut page = open("");
    page.drop_file("[White \"Ann\"] 1. K10 N11 {hm} 2. N10 0-1").wait().play("A1");
    page.library_games();
    assert!(page.download("Save").ends_with("N11 {hm} 2. N10 (2. N10 A1) 0-1\r\n\r\n"));
    assert!(page.text("record-summary").contains("Saved, but pente.org reads no "));
    assert!(page.download("Save the main line").ends_with("\n1. K10 N11 2. N10 0-1\r\n\r\n"));
}

#[test]
fn a_file_waits_for_a_worker_that_could_not_start() {
    let mut page = with_download(Download::Refused, "");
    assert!(page.drop_file(CLUB).wait().text("library-trouble").contains("could not be started"));
    page.browser.library.download.set(Download::Prompt);
    assert_eq!(page.press("Try again").listed().len(), 3);
    assert_eq!((page.text("record-summary"), page.notices()), ("3 games".into(), vec![]));
}

#[test]
fn a_file_that_a_worker_died_reading_is_not_given_to_the_next() {
    let mut page = open("");
    page.drop_file(CLUB).serve();
    page.log.clear();
    page.send(Event::Worker(Worker::Library, News::Restarted));
    assert_eq!(
        page.text("record-faults"),
        "The library stopped before it had finished. Try again."
    );
    assert!(!format!("{:?}", page.log).contains("Import"));
}

#[test]
fn another_panels_file_is_decoded_without_loading_any_game() {
    let mut page = open("game=pancet");
    page.drop_file(CLUB).wait().reload();
    let file = page.browser.library.file("memory.json", b"\0\0\0x");
    page.send(Event::Library(Library::ReadText(TextFor::Memory, file))).wait();
    let shown: String = page.nodes().iter().map(super::screen::text).collect();
    assert!(shown.contains("not text at all"), "{shown}");
    assert_eq!(page.browser.library.reads.get(), 0);
}

#[test]
fn an_imported_backup_shows_its_rating_at_once() {
    let mut page = Browser::default().visit_plainly();
    page.play_carelessly();
    let backup = page.export_everything();
    let mut other = Browser::default().visit_plainly();
    let shows_rating = |page: &mut Page| page.press("#score-button").rating();
    assert_eq!(shows_rating(&mut other), None);
    other.import_backup(&backup);
    assert!(other.text("record-summary").ends_with("and 1 game new to the library."));
    assert_eq!(other.text("tally"), page.text("tally"));
    assert!(shows_rating(&mut other).is_some() && other.rating() == shows_rating(&mut page));
}

#[test]
fn a_backup_with_a_bad_game_or_a_bad_score_changes_nothing() {
    let mut page = open("");
    let backup = page.drop_file(CLUB).wait().export_everything();
    for (bad, cause) in [
        (CLUB.into(), "it is not a Parlour backup"),
        (backup.replace("K10 K9", "K10 K10"), "K10 is taken"),
        (backup.replace("\"parlour-score\"", "\"other\""), "it is not"),
    ] {
        let mut other = open("");
        let before = other.browser.items();
        let said = other.import_backup(&bad).text("record-faults");
        assert!(said.starts_with("Nothing was imported") && said.contains(cause), "{said}");
        assert_eq!((other.stored_games(), other.browser.items()), (0, before));
    }
}

#[test]
fn a_backup_that_storage_has_no_room_for_is_not_called_kept() {
    let backup = open("").play_carelessly().export_everything();
    let mut other = open("");
    other.browser.fail(Some(Fault::Full));
    let said = other.import_backup(&backup).text("record-summary");
    assert!(
        said.contains("would not store all") && said.contains("the score and the rating"),
        "{said}"
    );
    assert!(!said.contains("lessons"), "{said}");
}

/// Checks that one of the games of `file` has all the headers, moves and comments of `record`.
fn assert_has(file: &str, record: &str) {
    let read = |text: &str| Reader::new(text.into()).unwrap().map(|game| game.unwrap().record);
    let wanted = read(record).next().unwrap();
    let has_all = |game: Record| {
        let has_node = |id| {
            let found = game.tree.find(&wanted.tree.moves_to(id));
            found.is_some_and(|own| {
                game.tree.node(own).comment.contains(&wanted.tree.node(id).comment)
            })
        };
        let mut headers = wanted.headers.iter().filter(|(name, _)| !name.starts_with("Shown"));
        headers.all(|header| game.headers.contains(header)) && wanted.tree.walk().all(has_node)
    };
    assert!(read(file).any(has_all), "{record}");
}

#[test]
fn the_backups_of_the_release_open_whole() {
    let release: Value = serde_json::from_str(RELEASE).unwrap();
    let small = include_str!("../../../records/tests/fixtures/backup-v1.json");
    for backup in [small, release["backup"].as_str().unwrap()] {
        let file: Value = serde_json::from_str(backup).unwrap();
        let mut page = open("");
        let exported = page.import_backup(backup).download("Export games");
        for game in file["data"]["games"].as_array().unwrap() {
            assert_has(&exported, game["record"].as_str().unwrap());
        }
        let again = page.reload().export_everything();
        assert!(page.import_backup(&again).text("record-summary").contains("and 0 games new"));
    }
}

#[test]
fn the_library_of_the_release_opens_whole_and_its_files_add_nothing() {
    let (release, mut page): (Value, _) = (serde_json::from_str(RELEASE).unwrap(), open(""));
    let items = release["indexedDb"][0]["stores"][0]["items"].clone();
    let items: Vec<(String, String)> = serde_json::from_value(items).unwrap();
    page.browser.library.earlier.borrow_mut().extend(items.clone());
    assert_eq!((page.library_games().len(), page.find("library-trouble").is_none()), (17, true));
    let exported = page.download("Export games");
    for (_, text) in &items {
        let item: Value = serde_json::from_str(text).unwrap();
        assert_has(&exported, item["data"]["record"].as_str().unwrap());
    }
    assert!(page.browser.library.earlier.borrow().is_empty());
    assert_eq!(page.drop_file(&exported).wait().text("record-summary"), "17 games");
    assert_eq!(page.stored_games(), items.len());
}

#[test]
fn the_explorer_says_who_wins_a_proved_position_and_nothing_of_another() {
    let mut page = open("game=pentet&size=19&tournament=off&mode=analysis&chat=off&moves=K10");
    let proved =
        |moves| format!("Proved: with best play, Green wins from here in at most {moves} moves.");
    assert_eq!(page.press("#explorer-tab").wait().text("proved"), proved(29));
    assert_eq!(page.play("L10").wait().text("proved"), proved(29));
    assert_eq!(page.play("K8").wait().text("proved"), proved(28));
    assert_eq!(page.control(Control::Undo).play("A1").wait().text("proved"), "");
}
