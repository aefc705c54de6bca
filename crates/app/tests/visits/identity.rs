//! Copies of one game, in two tabs, a backup or a file.

use parlour_app::{Control, Event, analysis::Event as Edit, library::Event as Library};

use super::{library::CLUB, page::*};

fn two_people(moves: &str) -> Page {
    let mut page = open("");
    page.choose("players", "2").send(NEW_GAME).play(moves);
    page
}

impl Page {
    fn save(&mut self, button: &str) -> String {
        self.library_games();
        let text = self.download(button);
        self.close_games();
        text
    }

    fn drop_named(&mut self, name: &str, text: &str) -> &mut Self {
        let file = self.browser.library.file(name, text);
        self.send(Event::Library(Library::Dropped(vec![file]))).wait()
    }
}

#[test]
fn copies_that_were_played_on_differently_are_both_kept_and_both_counted() {
    let mut left = open("");
    let mut right = left.play("c3").browser.visit("");
    let old = left.export_everything();
    let hint = left.control(Control::Hint).wait().view().scene.overlay.hint.unwrap();
    left.play(&hint).comment("longer").press("Back to the game").send(RESIGN).wait();
    right.send(RESIGN).wait().import_backup(&old);
    let mut later = left.browser.visit("");
    assert_eq!(
        (
            later.library_games().len(),
            later.tally("easy", false).lost + later.tally("easy", true).lost
        ),
        (2, 2)
    );
    assert!(later.all_games().contains("{longer}"));
}

#[test]
fn copies_of_which_one_only_adds_to_the_other_are_one_game_with_all_of_both() {
    let mut left = two_people("a1 b3");
    let mut right = left.browser.visit("");
    left.comment("left").press("Back to the game").play("a2 b4");
    right.comment("right").play("d4");
    assert_eq!(right.library_games().len(), 1);
    let file = right.all_games();
    assert!(["left", "right", "d4", "b4"].iter().all(|part| file.contains(part)), "{file}");
    assert_eq!(right.open_game(0).round().record.game_line().len(), 5);
}

#[test]
fn what_was_deleted_from_a_game_is_not_brought_back_by_an_older_copy() {
    let mut page = two_people("a1 b3");
    let old = page.comment("wrong").play("a2").export_everything();
    let mut stale = page.browser.visit("");
    page.send(Event::Analysis(Edit::Delete)).comment("right").import_backup(&old);
    let file = stale.control(Control::Undo).all_games();
    assert!(file.contains("{right}") && !file.contains("wrong") && !file.contains(" a2"), "{file}");
}

#[test]
fn two_tabs_that_begin_at_no_moves_play_two_games_even_with_the_same_moves() {
    let browser = Browser::default();
    browser.visit("").send(NEW_GAME);
    for mut page in [browser.visit(""), browser.visit("")] {
        page.play("c3").send(RESIGN).wait();
    }
    let mut later = browser.visit("");
    assert_eq!((later.library_games().len(), later.tally("easy", false).lost), (2, 2));
}

#[test]
fn a_saved_file_is_the_same_game_in_either_format() {
    for button in ["Save", "Save as SGF", "Export games", "Export as SGF"] {
        let mut page = two_people("a1 b3");
        let file = page.send(RESIGN).comment("one").play("a2").comment("two").save(button);
        let tree = page.round().record.tree.clone();
        page.drop_file(&file).wait();
        assert_eq!((page.library_games().len(), &page.round().record.tree), (1, &tree), "{button}");

        let mut club = open("");
        club.drop_file(CLUB).wait().open_game(0).comment("one");
        let file = club.save(button);
        assert_eq!(club.drop_file(&file).wait().close_games().library_games().len(), 3, "{button}");
        assert_eq!(
            club.open_game(0)
                .seek(1)
                .press("#explorer-tab")
                .wait()
                .text("explorer")
                .matches("3 games")
                .count(),
            1
        );
    }
}

#[test]
fn a_file_that_a_friend_has_added_to_adds_to_the_game() {
    let mut page = two_people("a1 b3");
    let mut friend = Browser::with_entropy(100).visit("");
    let file = friend.drop_file(&page.save("Save")).wait().comment("theirs").save("Save");
    let all = page.comment("mine").drop_file(&file).wait().all_games();
    assert!(
        all.matches("[Game ").count() == 1 && all.contains("mine") && all.contains("theirs"),
        "{all}"
    );
}

#[test]
fn a_later_download_of_a_game_that_was_going_on_is_that_game() {
    let game = |moves| format!("[White \"Ann\"][Black \"Bob\"][Date \"07/20/2006\"] {moves}");
    for order in [[0, 1], [1, 0]] {
        let (mut page, files) = (open(""), [game("K10 L9 {early} ?"), game("K10 L9 N10 M9 1-0")]);
        for index in order {
            page.drop_file(&files[index]).wait();
        }
        assert_eq!(
            page.library_games(),
            ["1. Ann v Bob, 07/20/2006, 1-0, 4 moves | Pentet · With notes"]
        );
        assert_eq!(page.drop_file(&game("K10 L9 N10 A1 1-0")).wait().library_games().len(), 2);
    }
}

#[test]
fn a_game_that_came_from_two_files_stays_until_both_are_deleted() {
    let games =
        |columns: &str| columns.chars().map(|it| format!("K10 {it}1 1-0\n")).collect::<String>();
    let mut page = open("");
    page.drop_named("a.pgn", &games("ABCD")).drop_named("b.pgn", &games("CDE"));
    assert_eq!(page.library_games().len(), 5);
    assert_eq!(page.fill("filter-scope", "file:b.pgn").listed().len(), 3);
    page.press("Delete…").press("Delete them").wait();
    assert!(page.text("record-summary").starts_with("Deleted 1 game. Kept 2 games"));
    assert_eq!(page.fill("filter-scope", "file:a.pgn").listed().len(), 4);
    assert_eq!(
        page.press("Undo delete").wait().fill("filter-scope", "file:b.pgn").listed().len(),
        3
    );
}

#[test]
fn a_promoted_variation_of_two_peoples_game_is_not_credited_to_the_computer() {
    let mut page = open("");
    page.drop_file("[White \"Ann\"][Black \"Bob\"] K10 L9 N10 1-0").wait().control(Control::Undo);
    let file = page.play("A1").press("Promote").save("Save");
    assert!(
        file.contains("\"Green\"") && file.contains("Ann v Bob") && !file.contains("Parlour"),
        "{file}"
    );
}

#[test]
fn a_file_that_brings_moves_back_leaves_the_game_its_opponent_and_its_options() {
    let mut page = open("");
    let moves = page.choose("level", "medium").send(NEW_GAME).play("c3").moves();
    let file = page.save("Save");
    page.comment("shorter").send(Event::Analysis(Edit::Delete));
    page.drop_file(&file).wait().press("Back to the game");
    assert_eq!((page.moves(), page.status().as_str()), (moves, "Your turn"));
    assert_eq!(page.send(NEW_GAME).round().pending.level().id, "medium");
}

#[test]
fn a_game_that_its_own_file_has_joined_is_renamed_on_the_board() {
    let mut page = two_people("a1 b3");
    page.library_games();
    let file = page.press("Rename game 1").wait().fill("game-title", "A").save("Save");
    page.drop_file(&format!("{file}{CLUB}")).wait().close_games().reload().library_games();
    page.press("Rename game 1").wait().fill("game-title", "B").close_games().play("a2");
    assert!(page.library_games()[0].starts_with("B | "));
}
