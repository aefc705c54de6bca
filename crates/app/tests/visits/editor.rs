//! Setting a position up, and making a puzzle of one.

use parlour_app::{Event, Mode, puzzles::Diagram};

use super::page::{Page, open};

impl Page {
    /// Presses these places on the board.
    pub fn touch(&mut self, places: &str) -> &mut Self {
        for place in places.split(' ') {
            assert_eq!(self.send(Event::Move(place.into())).note(), None, "{place}");
        }
        self
    }
}

fn editor(query: &str) -> Page {
    let mut page = open(query);
    page.press("#study-button").press("Set up a position").press("Clear the board");
    page
}

#[test]
fn an_impossible_position_is_named_survives_a_reload_and_cannot_be_used() {
    let mut page = editor("game=pentet&size=19");
    page.touch("A1 A2 A3 A4 A5")
        .press("Red")
        .touch("B1")
        .fill("red-taken", "4")
        .fill("to-move", "1");
    let (position, tip) = (page.text("position"), page.tip());
    assert!(tip.starts_with("Five already stand in line"), "{tip}");
    assert!(!page.offers("Study it") && !page.offers("Save file") && !page.offers("Play as Red"));
    assert_eq!((page.reload().text("position"), page.tip()), (position, tip));
    assert!(page.send(Event::Move("Z99".into())).note().unwrap().contains("not on the board"));
    assert!(page.touch("A5").offers("Study it") && !page.press("#undo").offers("Study it"));
}

#[test]
fn a_position_goes_through_study_games_a_file_and_a_link() {
    let mut page = editor("game=pentet&size=19");
    page.touch("K10 L10")
        .press("Red")
        .touch("K9")
        .fill("green-taken", "2")
        .fill("to-move", "0")
        .press("Study it");
    assert_eq!(page.view().mode, Mode::Analysis);
    assert!(page.view().link.contains("position=K10L10-K9-2-0"), "{}", page.view().link);
    assert!(matches!(&page.rows()[..], [row] if row.contains("set-up position")));
    let (position, link) = (page.play("A1").text("position"), page.view().link);
    assert_eq!(open(&link).text("position"), position);
    let file = page.press("#games-button").download("Save as SGF");
    assert_eq!(open("").drop_file(&file).wait().text("position"), position);
}

#[test]
fn either_side_of_a_position_can_be_played_in_each_game() {
    let mut pounce = editor("game=pounce");
    assert!(pounce.touch("a1").tip().contains("cat is missing"));
    pounce.press("Red").touch("a5").press("Block").touch("c3").press("Play as Red").wait();
    assert_eq!(
        (pounce.moves(), pounce.status()),
        ("a5".into(), "Computer wins by a pounce".into())
    );

    let mut pancet = editor("game=pancet");
    pancet.touch("A A C C C D").press("Take one out").touch("C").press("Play as Green").wait();
    assert!(pancet.view().link.contains("position="));
    pancet.play_carelessly();
    assert_eq!(
        (pancet.tally("perfect", true).games(), pancet.tally("learner", true).games()),
        (1, 0)
    );
}

#[test]
fn leaving_the_editor_loses_neither_the_game_nor_the_position() {
    let mut page = open("seed=1");
    let game = page.play("c3").moves();
    page.press("#study-button").press("Set up a position").press("Block").touch("e5 e4");
    let position = page.text("position");
    assert_eq!(page.press("Back to my game").moves(), game);
    assert_eq!(page.press("Set up a position").press("My last set-up").text("position"), position);
}

#[test]
fn a_bad_position_in_a_link_is_named_and_its_moves_are_not_played() {
    let page = open("game=pentet&position=K10-K10&moves=A1");
    assert!(page.notices()[0].contains("K10 twice") && !page.moves().contains("A1"));
    assert!(open("game=pentet&size=15").notices()[0].contains("“15”"));
    assert_eq!(open("game=pentet&variant=gomoku&size=15&players=2&moves=A15").notices(), [""; 0]);
}

#[test]
fn a_won_position_becomes_a_puzzle_that_another_person_solves() {
    for (query, solution) in [
        ("game=pentet&size=19&first=computer&position=K10L10M10-A1A3A5", "N10"),
        ("game=pentet&variant=swap2-keryo&position=K10L10M10-A1A3A5-3-0", "N10"),
        ("game=pentet&variant=gomoku&size=15&moves=H8,A1,J8,A3,K8,A5", "L8"),
        ("game=pounce&moves=c3,b1,b3", "b3"),
    ] {
        let mut author = open(&format!("{query}&mode=analysis"));
        let link = author.press("Make a puzzle").wait().node("link").value.unwrap();
        let id = link.split_once("puzzle=").unwrap().1;
        assert_eq!(Diagram::read(id).unwrap().id(), id);
        let mut solver = open(link.split_once('?').unwrap().1);
        solver.wait().play(solution);
        while solver.status() != "Solved" {
            let ends = |it: &String| {
                let mut position = solver.view().scene.position;
                position.play_written(it).is_ok() && position.outcome().is_some()
            };
            let last = solver.view().scene.position.legal_moves().into_iter().find(ends);
            solver.play(&last.unwrap_or_else(|| panic!("{query}: {}", solver.status())));
        }
    }
    let mut lost = open("game=pounce&mode=analysis&moves=c3,b1");
    lost.play("c2").press("#undo").press("#undo");
    assert!(lost.press("Make a puzzle").wait().note().unwrap().contains("no certain win"));
}
