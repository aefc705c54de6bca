//! Lessons, puzzles, links and files borrow the board.

use parlour_app::{Destination, Event, Mode};
use parlour_engine::game::Game;

use super::{library::CLUB, page::*};

const BACK: &str = "Back to my game";

/// A game of Pounce at Medium, and its moves.
fn own_game() -> (Page, String) {
    let mut page = open("");
    let moves = page.choose("level", "medium").send(NEW_GAME).play("c3").moves();
    (page, moves)
}

#[test]
fn one_press_goes_back_from_each_of_them_and_a_later_visit_finds_the_game_too() {
    let lesson =
        |page: &mut Page| _ = page.send(Event::Open(Destination::Lesson(Some("fork".into()), 0)));
    let borrowers: [fn(&mut Page); 7] = [
        lesson,
        |page| *page = page.browser.visit("game=pentet&mode=lesson"),
        |page| *page = page.browser.visit("game=pentet&mode=puzzle"),
        |page| {
            _ = page.press("#puzzles-button").wait().press("Show solution").wait().press("Study it")
        },
        |page| _ = page.drop_file(CLUB).wait().open_game(1).comment("seen"),
        |page| *page = page.browser.visit("game=pentet&players=2&moves=L11,B2"),
        |page| _ = page.send(host_new("level=hard&first=you")).play("a1").send(NEW_GAME),
    ];
    for (number, borrow) in borrowers.into_iter().enumerate() {
        for reloads in [false, true] {
            let (mut page, moves) = own_game();
            borrow(&mut page);
            if page.wait().view().mode == Mode::Play {
                page.play(&page.first_legal_move());
            }
            assert_ne!(page.moves(), moves);
            assert_eq!(page.browser.visit("").moves(), moves, "{number}");
            if reloads {
                page.reload().wait();
            }
            assert_eq!((page.press(BACK).moves(), page.game()), (moves, Game::Pounce), "{number}");
            assert!(!page.offers(BACK));
            assert_eq!(page.send(NEW_GAME).round().record.options().level().id, "medium");
        }
    }
}

#[test]
fn a_puzzle_from_a_links_game_goes_back_to_that_game() {
    let (page, own) = own_game();
    let mut page = page.browser.visit("game=pentet&players=2&moves=L11,B2");
    assert_eq!(page.press("#puzzles-button").wait().press(BACK).moves(), "L11 B2");
    assert_eq!(page.press(BACK).moves(), own);
}

#[test]
fn to_choose_an_option_and_start_a_game_on_a_borrowed_board_makes_it_the_persons_own() {
    let mut page = own_game().0.browser.visit("side=o&level=hard");
    assert!(!page.choose("level", "easy").send(NEW_GAME).offers(BACK));
    assert_eq!(page.browser.visit("").round().pending.level().id, "easy");
    assert_eq!(page.library_games().len(), 1);
}

#[test]
fn an_embed_goes_on_with_its_own_game_beside_the_persons() {
    let (page, own) = own_game();
    let embedded = page.browser.visit("level=hard").play("a1").moves();
    for square in ["a1", "a2", "a3", "a4", "a5"] {
        page.browser.visit(&format!("players=2&moves={square}")).wait();
    }
    assert_eq!(
        [page.browser.visit("").moves(), page.browser.visit("level=hard").moves()],
        [own, embedded]
    );
}
